import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Pod } from 'kubernetes-types/core/v1';
import { type Client, TYPES } from '../cluster/client';
import { canRunScripts, KEY_READERS, keystore, rollDeployments, statefulPods } from '../cluster/keys';
import { isReady } from '../cluster/pods';
import { LABELS, NAMES } from '../names';
import { awaitReady } from './await-ready';
import type { ClusterOptions } from './cluster-options';
import { withClient, withInstallation } from './connect';
import { CommandError } from './errors';
import { seal, unseal } from './key-file';
import { readPassphrase } from './passphrase';

export interface KeysOptions extends ClusterOptions {
  readonly passphraseFile?: string;
  readonly timeout: number;
}

/** By a label that zuul-operator's schedulers have too. */
async function findScheduler(client: Client): Promise<Pod> {
  const pods = (await client.list<Pod>(TYPES.Pod, { labelSelector: `${LABELS.component}=${NAMES.scheduler}` })).items.filter(canRunScripts);
  const pod = pods.find(isReady) ?? pods[0];
  if (!pod) throw new CommandError(`no scheduler runs in namespace ${client.namespace}.`);
  return pod;
}

export async function exportKeys(file: string, options: KeysOptions): Promise<void> {
  if (existsSync(file)) throw new CommandError(`${file} exists, and may be the only copy of older keys. Choose another name.`);
  const passphrase = await readPassphrase(options.passphraseFile, true);
  const { keys } = await withClient(options, async (client) => keystore(client, await findScheduler(client), 'export', {}));
  const count = Object.keys(keys).length;
  if (count === 0) throw new CommandError('this Zuul has no keys yet, so nothing was written.');
  try {
    writeFileSync(file, seal(keys, passphrase), { flag: 'wx', mode: 0o600, flush: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall !== 'open') rmSync(file, { force: true });
    throw error;
  }
  console.log(`Wrote ${count} keys to ${file}.`);
}

export async function importKeys(file: string, options: KeysOptions): Promise<void> {
  const open = unseal(new TextDecoder().decode(readFileSync(file)));
  const keys = open(await readPassphrase(options.passphraseFile, false));
  await withInstallation(options, async (installation) => {
    const { client } = installation;
    if (!installation.synced || !installation.exists)
      throw new CommandError(
        installation.errors[0]?.message ?? `namespace ${client.namespace} has no cdk8s-zuul installation to import into.`,
      );
    await keystore(client, await findScheduler(client), 'import', { keys });
    console.log(`Imported ${Object.keys(keys).length} keys. Restarting what has cached the old ones. Executors finish their builds first.`);
    // All at once: an executor that waited for its turn would start new builds with the old keys.
    for (const pod of statefulPods(installation, KEY_READERS)) await client.delete(TYPES.Pod, pod);
    await rollDeployments(installation, KEY_READERS, randomUUID());
    await awaitReady(installation, options.timeout);
  });
  console.log('Zuul is ready.');
}
