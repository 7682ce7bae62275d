import type { Pod, Secret } from 'kubernetes-types/core/v1';
import { awaitLook, type SeenObservation } from '../cluster/await-look';
import { acceptance, moveStart, type Start, startOf } from '../cluster/backup-state';
import { hasStatus, TYPES } from '../cluster/client';
import { seen } from '../cluster/facts';
import { inScheduler } from '../cluster/in-scheduler';
import type { Installation } from '../cluster/installation';
import { pause } from '../cluster/time';
import type { GeneratedSecret } from '../inventory';
import { SECRETS } from '../names';
import { type Contents, requireFit, type Snapshot } from './contents';
import { canDump, isServerReady, loadDatabase, ScriptError } from './database';
import { askScheduler } from './in-zuul';
import { openKeys, requirePassword, restartKeyReaders, storeKeys } from './project-keys';
import { neededParts } from './take';

/** At a first start, images are still being pulled and volumes made. */
const LOOK_MS = 600_000;

export interface RestoreOptions {
  /** The snapshot's id in the repository, by which a Job takes up a restore that was cut short. */
  readonly id?: string;
  /** Whether it goes over what is there. If not, it only fills what is empty. */
  readonly replaces: boolean;
  /** Saves what is about to be replaced. */
  readonly keep?: (observation: SeenObservation) => Promise<void>;
}

/** The snapshot's URI leads to the database of the namespace that it was taken in, which may be alive. */
function asNeededHere(secret: GeneratedSecret, saved: Contents['secrets'][string]): Secret {
  if (secret.type !== 'database') return saved;
  const password = encodeURIComponent(Buffer.from(saved.data?.password ?? '', 'base64').toString());
  return { ...saved, stringData: { dburi: `${secret.scheme}://zuul:${password}@${secret.address}/zuul` } };
}

async function createMissingSecrets(installation: Installation, { secrets }: Contents): Promise<void> {
  for (const secret of installation.inventory.generated) {
    const { name } = secret;
    if (installation.secret(name) || !secrets[name]) continue;
    try {
      await installation.client.create(TYPES.Secret, { metadata: { name }, ...asNeededHere(secret, secrets[name]) });
    } catch (error) {
      if (!hasStatus(error, 409)) throw error;
    }
  }
  await installation.refresh();
}

/** The passwords stay, since what is stored here opens with them. The watcher restarts what reads the others. */
async function replaceSecrets(installation: Installation, { secrets }: Contents): Promise<void> {
  for (const { name, type } of installation.inventory.generated) {
    const isReplaced = (type === 'sshkey' || type === 'token') && name !== SECRETS.fingerprintKey;
    if (isReplaced && secrets[name]) await installation.client.patch(TYPES.Secret, name, { data: secrets[name].data });
  }
}

async function restoreHistory(installation: Installation, snapshot: Snapshot, mayOverwrite: boolean): Promise<void> {
  if (!snapshot.contents.dump) return console.log('The snapshot has no dump, so the database stays as it is.');
  if (!canDump(installation)) return console.log('The dump is not loaded, since the database is not one of ours.');
  if (!mayOverwrite) return console.log('The database has its tables, so it stays as it is.');
  // Zuul can log in a moment before the pod's probe has passed.
  const deadline = Date.now() + LOOK_MS;
  while (!(await isServerReady(installation)) && Date.now() < deadline) await pause(500);
  await loadDatabase(installation, snapshot.dumpFile);
  const { pod } = await awaitLook(installation, ['keystore', 'history'], LOOK_MS);
  await inScheduler(installation.client, installation.get<Pod>(TYPES.Pod, pod)!, 'actions.accept_history', {});
}

/**
 * Puts a snapshot into an installation. No scheduler or web starts while it is at work, and every step can be done
 * again, so one that is cut short loses nothing.
 */
export async function restore(installation: Installation, snapshot: Snapshot, options: RestoreOptions): Promise<void> {
  const { contents } = snapshot;
  const { id, replaces, keep } = options;
  const from = startOf(installation);
  const keys = openKeys(contents.keys, contents.keystorePassword);
  // First, because pods wait for them, and the kubelet looks ever less often for a Secret that is missing.
  await createMissingSecrets(installation, contents);

  const before = await awaitLook(installation, neededParts(installation), LOOK_MS);
  requireFit(contents, await askScheduler(installation, before.pod, 'describe', {}));
  requirePassword(installation, before);
  const hasTables = seen(before.facts.history)?.hasTables;
  const hasRun = from.phase === 'open' || seen(before.facts.password)!.stored;
  if (hasRun || hasTables) await keep?.(before);

  const restoring: Start = { phase: 'restoring', snapshot: id, replaces };
  await moveStart(installation, from, { start: restoring });
  try {
    await restoreHistory(installation, snapshot, replaces || !hasTables);
  } catch (error) {
    // The database has turned the dump down, so nothing has changed, and a Zuul that ran can go on as it is.
    if (error instanceof ScriptError && from.phase === 'open') {
      await moveStart(installation, restoring, { start: from });
    }
    throw error;
  }
  if (replaces) await replaceSecrets(installation, contents);
  const observation = await awaitLook(installation, ['keystore', 'password'], LOOK_MS);
  await storeKeys(installation, observation, keys, { overwrite: replaces });
  if (replaces && hasRun) await restartKeyReaders(installation);
  await moveStart(installation, restoring, { start: { phase: 'open' }, ...(replaces && acceptance()) });
}
