import type { SeenObservation } from '../cluster/await-look';
import { sourceVersion } from '../cluster/backup-jobs';
import { backupStateOf, moveStart, saveBackupState, saveBackupStateIf, startOf } from '../cluster/backup-state';
import { ClusterError, messageOf } from '../cluster/errors';
import type { Installation } from '../cluster/installation';
import { chooseSnapshot, describeDamage, type Entry, lastGood, type Life, rivalOf } from './catalog';
import { compareKeys } from './contents';
import { askScheduler } from './in-zuul';
import { DUMP_FILE, type Repository } from './repository';
import { restore } from './restore';
import { describeContents, takeAsItIs, type Taken, takeSnapshot } from './take';

/** What the backup's Job does, once it is its turn. */

export interface Job {
  readonly installation: Installation;
  readonly repository: Repository;
  readonly life: Life;
}

/**
 * Holds a new snapshot against the last good one, which knows of a loss that all else has forgotten. Throws if the
 * new one has lost keys or history. Returns whether the earlier one has something that the new one lacks.
 */
async function hasMoreThan({ installation, repository }: Job, earlier: Entry, taken: Taken): Promise<boolean> {
  const refusal = (cause: string) =>
    new ClusterError(
      `no snapshot was taken: ${cause} Bring it back with "cdk8s-zuul restore", ` +
        'or go on without it with "cdk8s-zuul backup --accept".',
    );
  const { keys, dump } = await repository.fetchContents(earlier.id).catch((error: unknown) => {
    const fix = 'If that lasts, run "cdk8s-zuul backup --accept".';
    throw new ClusterError(
      `no snapshot was taken, since it cannot be held against the last. ${fix} ${messageOf(error)}`,
    );
  });
  const { replaced, lacking } = compareKeys(keys, taken.contents.keys);
  if (replaced.length > 0) throw refusal(`snapshot ${earlier.id} has another key for ${replaced[0]}.`);
  if (lacking.length > 0 && lacking.length === Object.keys(keys).length) {
    throw refusal(`Zuul has none of the keys of snapshot ${earlier.id}.`);
  }
  if (!dump) return lacking.length > 0;
  if (!taken.contents.dump) return true;
  if (await askScheduler(installation, taken.pod, 'is_history_gone', { memory: dump.newest })) {
    throw refusal(`the database has none of the builds of snapshot ${earlier.id}.`);
  }
  return lacking.length > 0;
}

/** @param isAccepted Whether someone has just said to go on, whatever the last snapshot has. */
export async function backUp(job: Job, isAccepted = false): Promise<void> {
  const { installation, repository, life } = job;
  const { acceptedAt } = backupStateOf(installation);
  // Before anything is read, so that a change meanwhile calls for another snapshot.
  const source = sourceVersion(installation);
  const catalog = await repository.readOrCreate();
  const taken = await takeSnapshot(installation, DUMP_FILE);

  const earlier = lastGood(catalog, life);
  const isWorthKeeping =
    earlier && (isAccepted || acceptedAt !== undefined || (await hasMoreThan(job, earlier, taken)));
  if (isWorthKeeping && earlier.host === life.host && !earlier.isKept) await repository.keepForGood(earlier.id);

  const { contents } = taken;
  const id = await repository.save(contents, life, 'good');
  console.log(`Snapshot ${id} has ${describeContents(contents)}.`);
  const hasRival = rivalOf(catalog, { ...life, at: contents.at }) !== undefined;
  const last = { id, at: contents.at, hasDump: contents.dump !== null, source, hasRival };
  await saveBackupState(installation, { last, problem: undefined });
  await saveBackupStateIf(installation, (state) => state.acceptedAt === acceptedAt, { acceptedAt: undefined });

  if (catalog.damaged.length > 0) {
    throw new ClusterError(
      `${describeDamage(catalog)} An installation would not restore itself beside them. ` +
        'Remove them with "restic repair snapshots --forget ID".',
    );
  }
  await repository.forgetOld(life, installation.inventory.backup!.keep);
}

/** Restores a snapshot over what is there, which it saves first. */
export async function replaceWith({ installation, repository, life }: Job, id: string): Promise<void> {
  async function keep(observation: SeenObservation): Promise<void> {
    const { contents } = await takeAsItIs(installation, observation, DUMP_FILE);
    console.log(`What was there is kept as snapshot ${await repository.save(contents, life, 'replaced')}.`);
  }
  await restore(installation, await repository.fetch(id), { id, replaces: true, keep });
  console.log(`Restored snapshot ${id}.`);
}

async function finishRestore({ installation, repository }: Job, id: string, replaces: boolean): Promise<void> {
  const snapshot = await repository.fetch(id).catch((error: unknown) => {
    const fix = 'If that lasts, choose another with "cdk8s-zuul restore --list" and "--snapshot ID".';
    throw new ClusterError(`${messageOf(error)} ${fix}`);
  });
  await restore(installation, snapshot, { id, replaces });
  console.log(`Restored snapshot ${id} of ${snapshot.contents.at}: ${describeContents(snapshot.contents)}.`);
}

/** What the schedule and the watcher run. */
export async function doWhatIsDue(job: Job): Promise<void> {
  const { installation, repository, life } = job;
  const start = startOf(installation);
  if (start.phase === 'open') return backUp(job);
  if (start.phase === 'restoring' && start.snapshot) return finishRestore(job, start.snapshot, start.replaces);
  if (start.phase !== 'undecided') return console.log('Zuul waits for a command, so there is nothing to do.');

  const chosen = chooseSnapshot(await repository.readOrCreate(), life.name);
  if (chosen) return finishRestore(job, chosen.id, false);
  console.log('The repository has no snapshot, so this is a first install.');
  return moveStart(installation, start, { start: { phase: 'open' } });
}
