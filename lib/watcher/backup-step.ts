import type { Start } from '../cluster/backup-state';

export interface ObservedBackup {
  readonly start: Start;
  /** Whether Zuul has run here before, and has its keys, its tables and its Secrets. */
  readonly hasOwnData: boolean | 'unseen';
  /** Whether a Job could start now: it has its CronJob and its Secret, and no other is at work. */
  readonly canRun: boolean;
  /** Whether Zuul is up and its data whole, and a snapshot is called for. */
  readonly isSnapshotDue: boolean;
}

/** `open` lets Zuul start, and `run` starts a Job, which sees for itself whether to restore or to back up. */
export type BackupStep = 'nothing' | 'open' | 'run';

export function decide({ start, hasOwnData, canRun, isSnapshotDue }: ObservedBackup): BackupStep {
  const run = canRun ? 'run' : 'nothing';
  switch (start.phase) {
    case 'undecided':
      if (hasOwnData === 'unseen') return 'nothing';
      // A site that has only now turned the backup on must not depend on the repository.
      return hasOwnData ? 'open' : run;
    case 'restoring':
      return start.snapshot ? run : 'nothing';
    case 'awaiting-keys':
      return 'nothing';
    case 'open':
      return isSnapshotDue ? run : 'nothing';
  }
}
