import { readFileSync } from 'node:fs';
import type { Pod } from 'kubernetes-types/core/v1';
import { isLoss, markerOf, phaseOfKeys, restartKeyReaders, storeKeys } from '../backup/project-keys';
import { awaitLook, type SeenObservation } from '../cluster/await-look';
import { acceptLoss, moveStart, startOf } from '../cluster/backup-state';
import { keysVerdict } from '../cluster/checks/keys';
import { type Client, TYPES } from '../cluster/client';
import { seen } from '../cluster/facts';
import { canRunScripts, inScheduler, type Keys } from '../cluster/in-scheduler';
import type { Installation } from '../cluster/installation';
import type { KeysPhase } from '../cluster/keys-phase';
import { observe } from '../cluster/observation';
import { isReady, nameOf, runningContainer } from '../cluster/pods';
import { pause } from '../cluster/time';
import { LABELS, NAMES, SECRETS } from '../names';
import { awaitReady } from './await-ready';
import type { ClusterOptions, WaitOptions } from './cluster-options';
import { requireInstallation, withInstallation } from './connect';
import { CommandError } from './errors';
import { seal, unseal } from './key-file';
import { refuseExisting, writeNewFile } from './new-file';
import { readPassphrase } from './passphrase';

export interface KeysOptions extends WaitOptions {
  readonly passphraseFile?: string;
}

export interface ExportOptions extends KeysOptions {
  readonly pod?: string;
  readonly container?: string;
}

interface KeysSeen {
  readonly phase?: KeysPhase;
  readonly observation: SeenObservation;
  /** What `status` says of them. */
  readonly detail: string;
}

/** It goes by a label that zuul-operator's schedulers have too. */
async function findScheduler(client: Client): Promise<Pod> {
  const { items } = await client.list<Pod>(TYPES.Pod, { labelSelector: `${LABELS.component}=${NAMES.scheduler}` });
  const running = items.filter(canRunScripts);
  const pod = running.find(isReady) ?? running[0];
  if (pod) return pod;
  throw new CommandError(`no scheduler runs in namespace ${client.namespace}. Name one of another make with --pod.`);
}

/** The scheduler to export from, which need be neither ours nor zuul-operator's. */
async function chooseScheduler(client: Client, options: ExportOptions): Promise<{ pod: Pod; container: string }> {
  const pod = options.pod ? await client.get<Pod>(TYPES.Pod, options.pod) : await findScheduler(client);
  if (!pod) throw new CommandError(`namespace ${client.namespace} has no pod ${options.pod}.`);
  const names = pod.spec!.containers.map(({ name }) => name);
  const container = options.container ?? (names.length === 1 ? names[0]! : 'scheduler');
  if (runningContainer(pod, container)) return { pod, container };
  const fix = `It has ${names.join(', ')}. Name the scheduler's with --container.`;
  throw new CommandError(`no container ${container} runs in pod ${nameOf(pod)}. ${fix}`);
}

/** Throws if the keys cannot be seen. */
async function lookAtKeys(installation: Installation): Promise<KeysSeen> {
  requireInstallation(installation);
  const observation = await observe(installation);
  const { detail } = keysVerdict(installation, observation);
  const phase = phaseOfKeys(installation, observation);
  if (observation.kind === 'seen' && phase?.name !== 'unseen') return { phase, observation, detail };
  throw new CommandError(`nothing was done. The keys: ${phase ? detail : 'no scheduler answers'}`);
}

async function readRealKeys(installation: Installation, options: ExportOptions): Promise<Keys> {
  const { client } = installation;
  const { pod, container } = await chooseScheduler(client, options);
  const isOurs = LABELS.workload in (pod.metadata!.labels ?? {});
  const { phase, detail } = isOurs ? await lookAtKeys(installation) : {};
  if (isLoss(phase)) throw new CommandError(`this installation has lost the keys, so nothing was written. ${detail}`);
  return inScheduler(client, pod, 'actions.export_keys', { marker: markerOf(phase) }, container);
}

export async function exportKeys(file: string, options: ExportOptions): Promise<void> {
  refuseExisting(file);
  const passphrase = await readPassphrase(options.passphraseFile, true);
  const keys = await withInstallation(options, (installation) => readRealKeys(installation, options));
  const count = Object.keys(keys).length;
  if (count === 0) throw new CommandError('this Zuul has no keys yet, so nothing was written.');
  await writeNewFile(file, [seal(keys, passphrase)]);
  console.log(`Wrote ${count} keys to ${file}.`);
}

export function awaitKeys(options: ClusterOptions): Promise<void> {
  return withInstallation(options, async (installation) => {
    if (!installation.synced) requireInstallation(installation);
    const from = startOf(installation);
    const isInTime = !installation.exists || from.phase === 'undecided' || from.phase === 'awaiting-keys';
    if (!isInTime) {
      throw new CommandError('the output is applied already. "cdk8s-zuul keys import" works on a running Zuul too.');
    }
    await moveStart(installation, from, { start: { phase: 'awaiting-keys' } });
    console.log(
      `Zuul will not start in namespace ${installation.client.namespace} before it has its keys. ` +
        'Apply the output, and then run "cdk8s-zuul keys import" or "cdk8s-zuul restore FILE".',
    );
  });
}

/** The apply may have only just ended. The watcher makes the password once it has seen that no key needs another. */
async function awaitPassword(installation: Installation, timeoutMs: number): Promise<void> {
  console.log("Waiting for ZooKeeper and a scheduler's pod.");
  const deadline = Date.now() + timeoutMs;
  const { facts } = await awaitLook(installation, ['keystore', 'password'], timeoutMs);
  if (seen(facts.password)!.stored) return;
  while (!installation.secret(SECRETS.keystore) && Date.now() < deadline) await pause(250);
}

export async function importKeys(file: string, options: KeysOptions): Promise<void> {
  const { secret, open } = unseal(new TextDecoder().decode(readFileSync(file)));
  const keys = open(await readPassphrase(options.passphraseFile, false, secret));
  await withInstallation(options, async (installation) => {
    requireInstallation(installation);
    const start = startOf(installation);
    if (start.phase === 'undecided' || start.phase === 'restoring') {
      throw new CommandError('Zuul waits for its backup, so nothing was imported. See "cdk8s-zuul status".');
    }
    if (start.phase === 'awaiting-keys') await awaitPassword(installation, options.timeout);
    const { observation } = await lookAtKeys(installation);
    await storeKeys(installation, observation, keys, { overwrite: true });
    await acceptLoss(installation);
    console.log(`Imported ${Object.keys(keys).length} keys.`);
    if (start.phase === 'awaiting-keys') {
      await moveStart(installation, start, { start: { phase: 'open' } });
    } else {
      console.log('Restarting what has cached the old ones. Executors finish their builds first.');
      await restartKeyReaders(installation);
    }
    await awaitReady(installation, options.timeout);
  });
  console.log('Zuul is ready.');
}

export async function acceptKeys(options: KeysOptions): Promise<void> {
  await withInstallation(options, async (installation) => {
    const { client } = installation;
    const { phase } = await lookAtKeys(installation);
    if (phase?.name === 'lost') {
      throw new CommandError(
        `${phase.pod} has a backup of the real keys, which the watcher will restore. Nothing was changed.`,
      );
    }
    if (phase?.name !== 'unrecoverable') {
      throw new CommandError('no keys are known to be lost, so there is nothing to accept.');
    }
    await inScheduler(client, await findScheduler(client), 'actions.mark_keys', {
      seen_at: phase.seenAt,
      restart: true,
    });
    await acceptLoss(installation);
    console.log(
      'The new keys now count as the real ones. ' +
        "Encrypt each project's secrets again, and replace its SSH key where it is trusted.",
    );
    await awaitReady(installation, options.timeout);
  });
  console.log('Zuul is ready.');
}
