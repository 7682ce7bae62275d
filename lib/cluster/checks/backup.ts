import type { CronJob } from 'kubernetes-types/batch/v1';
import { JOBS } from '../../names';
import { allBackupJobs, sourceVersion } from '../backup-jobs';
import { backupStateOf, type LastSnapshot, startOf } from '../backup-state';
import { blocked, type Check, ready, type Verdict, waiting } from '../check';
import { TYPES } from '../client';
import type { Installation } from '../installation';
import { cronJobVerdict, endOf } from './jobs';

/** Zuul may be waiting for the Job, so a pod that cannot be scheduled or pulled is named soon. */
const START_MS = 2 * 60_000;

/** Why the Job that is to do the work does not get it done, if anything shows that. */
function trouble(installation: Installation): string | undefined {
  const { problem, holder } = backupStateOf(installation);
  const stuck = allBackupJobs(installation).find((job) => {
    const { name, creationTimestamp } = job.metadata!;
    const hasRun = endOf(job) || job.status?.ready || holder?.startsWith(`${name}-`);
    return !hasRun && Date.now() - Date.parse(creationTimestamp!) > START_MS;
  });
  if (!stuck) return problem;
  const name = stuck.metadata!.name!;
  return (
    `Job ${name} has not started. See why with: kubectl describe pods -l job-name=${name}. ` +
    'If you mend that in the spec, delete the Job too.'
  );
}

function restoreVerdict(installation: Installation): Verdict | undefined {
  const start = startOf(installation);
  const underWay = (detail: string) => {
    const isSuspended = installation.get<CronJob>(TYPES.CronJob, JOBS.backup)?.spec?.suspend;
    if (isSuspended) return blocked(`Zuul waits for CronJob ${JOBS.backup}, and it is suspended.`);
    const reason = trouble(installation);
    return reason ? blocked(`Zuul waits for its backup, which is tried again and again: ${reason}`) : waiting(detail);
  };
  switch (start.phase) {
    case 'open':
      return undefined;
    case 'awaiting-keys':
      return blocked('Zuul waits for its keys. Run "cdk8s-zuul keys import" or "cdk8s-zuul restore FILE".');
    case 'undecided':
      return underWay('Zuul starts once the repository has been searched for its backup');
    case 'restoring':
      if (start.snapshot && installation.inventory.backup) return underWay(`restoring snapshot ${start.snapshot}`);
      return waiting('a restore is under way. If "cdk8s-zuul restore" has ended before its time, run it again.');
  }
}

/** There is one only while the scheduler and web may not start. */
export function restoreChecks(installation: Installation): Check[] {
  const verdict = restoreVerdict(installation);
  return verdict ? [{ name: 'restore', ...verdict }] : [];
}

function describeAge(ms: number): string {
  const hours = Math.floor(ms / 3600_000);
  if (hours >= 48) return `${Math.floor(hours / 24)} days`;
  return hours > 0 ? `${hours} h` : `${Math.max(0, Math.floor(ms / 60_000))} min`;
}

const NO_DUMP = 'It has no dump of the database, which you must back up yourself.';
const RIVAL =
  'Another installation writes under the same name, so neither would restore itself. Give one a backup.name.';

function describeLast(installation: Installation, { id, at, hasDump, hasRival, source }: LastSnapshot): string {
  const sentences = [`the last good snapshot, ${id}, is ${describeAge(Date.now() - Date.parse(at))} old.`];
  if (source !== sourceVersion(installation)) sentences.push('A newer one is due.');
  if (!hasDump) sentences.push(NO_DUMP);
  if (hasRival) sentences.push(RIVAL);
  return sentences.join(' ');
}

export function backupVerdict(installation: Installation): Verdict {
  const { last } = backupStateOf(installation);
  const summary = last ? describeLast(installation, last) : 'there is no snapshot yet.';
  const reason = trouble(installation);
  if (reason) return blocked(`${summary} The backup is failing: ${reason}`);
  const { state, detail } = cronJobVerdict(installation, JOBS.backup, last?.at);
  if (state !== 'ready') return { state, detail: `${summary} CronJob ${JOBS.backup}: ${detail}` };
  return last ? ready(summary) : waiting(summary);
}

export function backupChecks(installation: Installation): Check[] {
  if (!installation.inventory.backup || startOf(installation).phase !== 'open') return [];
  return [{ name: 'backup', follows: true, ...backupVerdict(installation) }];
}
