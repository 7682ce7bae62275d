import type { CronJob } from 'kubernetes-types/batch/v1';
import { allBackupJobs, sourceVersion, startBackupJob } from '../cluster/backup-jobs';
import { backupStateOf, moveStart, startOf } from '../cluster/backup-state';
import { backupVerdict } from '../cluster/checks/backup';
import { endOf } from '../cluster/checks/jobs';
import { TYPES } from '../cluster/client';
import { seen } from '../cluster/facts';
import { judgeKeys, observeKeys } from '../cluster/keys-phase';
import { factsOf, pickScheduler } from '../cluster/observation';
import { backoff } from '../cluster/time';
import { JOBS } from '../names';
import { decide, type ObservedBackup } from './backup-step';
import type { Context, Duty } from './context';

/** While many projects are being added, their keys change for a long time. */
const BETWEEN_SNAPSHOTS_MS = 60_000;

/** Starts the backup's Job outside its schedule: before Zuul's first start, for new keys, and after a failure. */
export function backupDuty(context: Context): Duty {
  const { installation, metrics } = context;

  function hasOwnData(): ObservedBackup['hasOwnData'] {
    const lasting = installation.inventory.generated.filter(({ type }) => type === 'keystore' || type === 'sshkey');
    if (!lasting.every(({ name }) => installation.secret(name))) return false;
    const facts = factsOf(context.observation);
    const [password, history] = [seen(facts?.password), seen(facts?.history)];
    return password && history ? password.stored && history.hasTables : 'unseen';
  }

  function canRun(secretName: string): boolean {
    const cronJob = installation.get<CronJob>(TYPES.CronJob, JOBS.backup);
    const hasParts = cronJob && !cronJob.spec!.suspend && installation.secret(secretName);
    return Boolean(hasParts) && allBackupJobs(installation).every(endOf);
  }

  function isSnapshotDue(): boolean {
    const keys = judgeKeys(observeKeys(installation, context.observation), installation.state.keys);
    const history = seen(factsOf(context.observation)?.history);
    // A scheduler is ready once it has loaded its tenants, and so has made their keys.
    if (keys.name !== 'safe' || history?.isGone || !pickScheduler(installation)) return false;
    const isCurrent = backupStateOf(installation).last?.source === sourceVersion(installation);
    return !isCurrent || backupVerdict(installation).state !== 'ready';
  }

  /** The runs since the last change that could give another outcome. */
  let tries = { since: '', count: 0, nextAt: 0 };

  async function run(isOpen: boolean): Promise<number | undefined> {
    const { last, acceptedAt } = backupStateOf(installation);
    const since = JSON.stringify([isOpen, last?.id, acceptedAt, sourceVersion(installation)]);
    if (tries.since !== since) tries = { since, count: 0, nextAt: 0 };
    const notBefore = isOpen && last ? Date.parse(last.at) + BETWEEN_SNAPSHOTS_MS : 0;
    const waitMs = Math.max(tries.nextAt, notBefore) - Date.now();
    if (waitMs > 0) return waitMs;
    await startBackupJob(installation);
    // Zuul is down for as long as a restore fails.
    tries.nextAt = Date.now() + backoff(++tries.count, 10_000, isOpen ? 600_000 : 30_000);
    return undefined;
  }

  return async () => {
    const { backup } = installation.inventory;
    if (!backup) return undefined;
    const { last } = backupStateOf(installation);
    if (last) metrics.set('backup_timestamp_seconds', Date.parse(last.at) / 1000);
    const start = startOf(installation);
    const observed = { start, hasOwnData: hasOwnData(), canRun: canRun(backup.secretName) };
    const step = decide({ ...observed, isSnapshotDue: isSnapshotDue() });
    if (step === 'open') await moveStart(installation, start, { start: { phase: 'open' } });
    return step === 'run' ? run(start.phase === 'open') : undefined;
  };
}
