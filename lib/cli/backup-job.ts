import type { Job } from 'kubernetes-types/batch/v1';
import type { Pod } from 'kubernetes-types/core/v1';
import type { Catalog } from '../backup/catalog';
import { startBackupJob } from '../cluster/backup-jobs';
import { endOf } from '../cluster/checks/jobs';
import { TYPES } from '../cluster/client';
import type { Installation } from '../cluster/installation';
import { containersOf, nameOf, troubleOf } from '../cluster/pods';
import { pause } from '../cluster/time';
import { BACKUP_CONTAINER } from '../names';
import { CommandError } from './errors';

/** Only a Job has restic and the repository's Secret, so a command starts one and reads its log. */

export function requireRepository(installation: Installation): void {
  const { backup } = installation.inventory;
  if (!backup) throw new CommandError('the spec has no "backup", so there is no repository. Name a file.');
  if (!installation.secret(backup.secretName)) throw new CommandError(`Secret ${backup.secretName} does not exist.`);
}

const programEnd = (pod: Pod) => containersOf(pod).find(({ name }) => name === BACKUP_CONTAINER)?.state?.terminated;

async function awaitEnd(installation: Installation, job: string, timeoutMs: number): Promise<Pod> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const hasEnded = endOf(installation.get<Job>(TYPES.Job, job) ?? {});
    const [pod] = (await installation.client.list<Pod>(TYPES.Pod, { labelSelector: `job-name=${job}` })).items;
    if (pod && programEnd(pod)) return pod;
    if (hasEnded) throw new CommandError(`Job ${job} was stopped before its end. See "cdk8s-zuul status".`);
    if (Date.now() > deadline) {
      const trouble = pod && troubleOf(pod);
      const state = trouble ? `is stuck: ${trouble.message}` : 'has not ended yet';
      throw new CommandError(`Job ${job} ${state}. It goes on by itself, unless you delete it.`);
    }
    await pause(500);
  }
}

/** Returns the lines that the Job printed. If it fails, it prints them and throws the cause. */
export async function runBackupJob(
  installation: Installation,
  request: string[],
  timeoutMs: number,
): Promise<string[]> {
  const job = (await startBackupJob(installation, request)).metadata!.name!;
  const pod = await awaitEnd(installation, job, timeoutMs);
  const lines = [];
  const log = { name: `${nameOf(pod)}/log`, query: { container: BACKUP_CONTAINER } };
  for await (const line of installation.client.lines(TYPES.Pod, log)) lines.push(line);
  const { exitCode, reason } = programEnd(pod)!;
  if (exitCode === 0) return lines;

  const cause = lines.at(-1)?.startsWith('error: ') ? lines.pop()!.slice('error: '.length) : undefined;
  for (const line of lines) console.log(line);
  throw new CommandError(cause ?? `Job ${job} failed (${reason}, exit code ${exitCode}). See "cdk8s-zuul status".`);
}

export async function readCatalog(installation: Installation, timeoutMs: number): Promise<Catalog> {
  const answer = (await runBackupJob(installation, ['list'], timeoutMs)).findLast((line) => line.endsWith('}'));
  if (!answer) throw new CommandError("the Job's answer was cut short. Try again.");
  return JSON.parse(answer) as Catalog;
}
