import { createHash } from 'node:crypto';
import type { CronJob, Job } from 'kubernetes-types/batch/v1';
import { BACKUP_CONTAINER, JOBS, LABELS } from '../names';
import { TYPES } from './client';
import { ClusterError } from './errors';
import type { Installation } from './installation';

/** The label of the Jobs that a command starts. Their failure is for that command to report, and not for `status`. */
const BY_COMMAND = `${JOBS.backup}-command`;

const KEPT_SECONDS = 900;

/** Changes with whatever calls for a snapshot before the schedule does: the keys, a Secret, the name. */
export function sourceVersion(installation: Installation): string {
  const { generated, backup } = installation.inventory;
  const names = [...generated.map(({ name }) => name), backup!.secretName];
  const versions = names.map((name) => installation.secret(name)?.metadata!.resourceVersion);
  const parts = [installation.state.keys?.backup?.digest, backup!.name, ...versions];
  return createHash('sha256').update(parts.join()).digest('hex').slice(0, 16);
}

export const allBackupJobs = (installation: Installation): Job[] =>
  [JOBS.backup, BY_COMMAND].flatMap((label) => installation.labelledAs<Job>(TYPES.Job, label));

/**
 * Runs the backup's CronJob now.
 *
 * @param request What a command asks of lib/backup/main.ts. With none, it does what is due.
 */
export async function startBackupJob(installation: Installation, request?: readonly string[]): Promise<Job> {
  const cronJob = installation.get<CronJob>(TYPES.CronJob, JOBS.backup);
  if (!cronJob) throw new ClusterError(`CronJob ${JOBS.backup} does not exist. Apply the output again.`);
  const { metadata, spec } = structuredClone(cronJob.spec!.jobTemplate);
  const program = spec!.template.spec!.containers.find(({ name }) => name === BACKUP_CONTAINER)!;
  program.args = request && [...request];
  const label = request ? BY_COMMAND : JOBS.backup;
  const job = await installation.client.create<Job>(TYPES.Job, {
    metadata: { ...metadata, generateName: `${label}-`, labels: { ...metadata?.labels, [LABELS.workload]: label } },
    spec: { ...spec!, ttlSecondsAfterFinished: KEPT_SECONDS },
  });
  installation.put(TYPES.Job, job);
  return job;
}
