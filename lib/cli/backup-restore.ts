import { createInterface } from 'node:readline/promises';
import { type Catalog, chooseSnapshot, type Entry, lastGood, lifeOf } from '../backup/catalog';
import { canDump } from '../backup/database';
import { restore } from '../backup/restore';
import { takeAsItIs } from '../backup/take';
import type { SeenObservation } from '../cluster/await-look';
import { allBackupJobs } from '../cluster/backup-jobs';
import { acceptance, moveStart, startOf } from '../cluster/backup-state';
import { endOf } from '../cluster/checks/jobs';
import type { Installation } from '../cluster/installation';
import { timestamp } from '../cluster/time';
import { awaitReady } from './await-ready';
import { readCatalog, requireRepository, runBackupJob } from './backup-job';
import type { WaitOptions } from './cluster-options';
import { requireInstallation, withInstallation } from './connect';
import { CommandError } from './errors';
import { withScratchFiles } from './new-file';
import { readPassphrase } from './passphrase';
import { readSnapshotFile, requireSnapshotFile, writeSnapshotFile } from './snapshot-file';

export interface RestoreOptions extends WaitOptions {
  readonly passphraseFile?: string;
  readonly snapshot?: string;
  readonly yes?: boolean;
}

async function confirm(lines: string[], { yes }: RestoreOptions): Promise<void> {
  console.log(lines.join('\n'));
  if (yes) return;
  if (!process.stdin.isTTY) throw new CommandError('nothing was changed. To go on without a terminal, pass --yes.');
  const reader = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await reader.question('Type "yes" to go on: ').catch(() => '');
  reader.close();
  if (answer.trim().toLowerCase() !== 'yes') throw new CommandError('nothing was changed.');
}

type Summary = Pick<Entry, 'name' | 'at' | 'zuulVersion' | 'keys' | 'hasDump'>;

function describeRestore(installation: Installation, what: string, summary: Summary, keptAs: string): string[] {
  const { name, at, zuulVersion, keys, hasDump } = summary;
  const noHistory = hasDump ? 'it is not one that we run' : 'the snapshot has no dump';
  return [
    `${what} was taken of ${name} at ${at}, with Zuul ${zuulVersion}.`,
    `In namespace ${installation.client.namespace} it will replace:`,
    `  - ${keys} project keys. Keys that it does not have stay.`,
    "  - the executor's generated SSH key and the generated tokens.",
    hasDump && canDump(installation)
      ? '  - the build history. Every later build leaves it.'
      : `The database stays as it is, because ${noHistory}.`,
    `What is there now is first kept as ${keptAs}.`,
    'The scheduler, web and the executors restart. Executors finish their builds first.',
  ];
}

/** Runs `action`, and then waits for Zuul. */
async function untilReady(options: WaitOptions, action: (installation: Installation) => Promise<void>): Promise<void> {
  await withInstallation(options, async (installation) => {
    requireInstallation(installation);
    await action(installation);
    await installation.refresh();
    await awaitReady(installation, options.timeout);
  });
  console.log('Zuul is ready.');
}

/** A Job that has only got as far as reading the repository notices the change of phase, and stops. */
function requireNoRestore(installation: Installation): void {
  if (startOf(installation).phase !== 'restoring' || allBackupJobs(installation).every(endOf)) return;
  throw new CommandError('a Job is restoring a snapshot just now. See "cdk8s-zuul status", and try again.');
}

export async function restoreFile(file: string, options: RestoreOptions): Promise<void> {
  await requireSnapshotFile(file);
  const passphrase = await readPassphrase(options.passphraseFile, false);
  await withScratchFiles(async (scratch) => {
    const snapshot = await readSnapshotFile(file, passphrase, scratch('zuul.dump'));
    const { namespace, at, zuulVersion, keys, dump } = snapshot.contents;
    const summary = { name: namespace, at, zuulVersion, keys: Object.keys(keys).length, hasDump: dump !== null };
    const kept = `${file}.replaced-${timestamp(Date.now()).replace(/[-:]/g, '')}`;

    await untilReady(options, async (installation) => {
      async function keep(observation: SeenObservation): Promise<void> {
        await writeSnapshotFile(kept, await takeAsItIs(installation, observation, scratch('kept.dump')), passphrase);
        console.log(`What was there is kept as ${kept}.`);
      }
      await confirm(describeRestore(installation, file, summary, `${kept}, under the same passphrase`), options);
      requireNoRestore(installation);
      await restore(installation, snapshot, { replaces: true, keep });
    });
  });
}

/** With no id, it is the last good snapshot of this life, or else the one that a new installation would take. */
async function findSnapshot(installation: Installation, catalog: Catalog, id: string | undefined): Promise<Entry> {
  if (id !== undefined) {
    const named = catalog.entries.find((entry) => id.startsWith(entry.id));
    if (named) return named;
    throw new CommandError(`the repository has no snapshot ${id} that can be read. See "cdk8s-zuul restore --list".`);
  }
  const life = await lifeOf(installation);
  const last = lastGood(catalog, life);
  const isClear = last?.host === life.host && catalog.damaged.length === 0;
  const chosen = isClear ? last : chooseSnapshot(catalog, life.name);
  if (!chosen) throw new CommandError('the repository has no snapshot.');
  return chosen;
}

export function restoreSnapshot(options: RestoreOptions): Promise<void> {
  return untilReady(options, async (installation) => {
    requireRepository(installation);
    const entry = await findSnapshot(installation, await readCatalog(installation, options.timeout), options.snapshot);
    await confirm(describeRestore(installation, `Snapshot ${entry.id}`, entry, 'a snapshot of its own'), options);
    console.log((await runBackupJob(installation, ['restore', entry.id], options.timeout)).join('\n'));
  });
}

export function startEmpty(options: RestoreOptions): Promise<void> {
  return untilReady(options, async (installation) => {
    const from = startOf(installation);
    if (from.phase === 'open') throw new CommandError('Zuul waits for no restore, so nothing was changed.');
    const warning = [
      `Zuul will start in namespace ${installation.client.namespace} as it is, and make every key that it lacks.`,
      'Secrets that were encrypted for earlier keys will not work. The snapshots stay in the repository.',
    ];
    await confirm(warning, options);
    requireNoRestore(installation);
    await moveStart(installation, from, { start: { phase: 'open' }, ...acceptance() });
  });
}
