import { createPrivateKey, randomUUID } from 'node:crypto';
import type { Pod } from 'kubernetes-types/core/v1';
import type { SeenObservation } from '../cluster/await-look';
import { isPasswordWrong } from '../cluster/checks/secrets';
import { TYPES } from '../cluster/client';
import { ClusterError } from '../cluster/errors';
import type { Marker } from '../cluster/facts';
import { inScheduler, type Keys } from '../cluster/in-scheduler';
import type { Installation } from '../cluster/installation';
import { judgeKeys, type KeysPhase, observeKeys } from '../cluster/keys-phase';
import type { Observation } from '../cluster/observation';
import { podsToDelete, rollDeploymentsWith } from '../cluster/restart-all';
import { SECRETS } from '../names';

/** Getting the project keys out of an installation and into one, for the snapshots and for the `keys` commands. */

/** Undefined where `keyBackup` is turned off, since nothing then marks the keys. */
export function phaseOfKeys(installation: Installation, observation: Observation): KeysPhase | undefined {
  if (!installation.inventory.keyBackup) return undefined;
  // A restart that is under way says nothing about the keys themselves.
  return judgeKeys(observeKeys(installation, observation), { ...installation.state.keys, stalePods: undefined });
}

export const isLoss = (phase: KeysPhase | undefined) => phase?.name === 'lost' || phase?.name === 'unrecoverable';

/** With it, a reader of the keys notices a loss that happens meanwhile. */
export function markerOf(phase: KeysPhase | undefined): Marker | null {
  const isMarked = phase?.name === 'safe' || phase?.name === 'backup-due' || phase?.name === 'restored';
  return isMarked ? phase.marker : null;
}

/** Decrypts keys as Zuul stores them. Throws unless the password opens every one. */
export function openKeys(stored: Keys, password: string): Keys {
  function open(path: string, key: string): string {
    try {
      return createPrivateKey({ key, passphrase: password }).export({ type: 'pkcs8', format: 'pem' }).toString();
    } catch {
      throw new ClusterError(`the keystore password does not open ${path}, or it is damaged. Nothing was changed.`);
    }
  }
  const entries = Object.entries(stored).map(([path, value]) => {
    const keys = value.keys.map((key) => ({ ...key, private_key: open(path, key.private_key) }));
    return [path, { ...value, keys }];
  });
  return Object.fromEntries(entries);
}

/** Throws unless new keys can be stored beside those that are there. */
export function requirePassword(installation: Installation, { facts }: SeenObservation): string {
  const password = installation.secretValue(SECRETS.keystore, 'password');
  if (password && !isPasswordWrong(facts)) return password.toString();
  const fault = password ? 'does not open the stored keys' : 'is missing';
  throw new ClusterError(`the keystore password ${fault}, so no keys were stored. See "cdk8s-zuul status".`);
}

/** Stores decrypted keys under the installation's own password. */
export async function storeKeys(
  installation: Installation,
  observation: SeenObservation,
  keys: Keys,
  { overwrite }: { overwrite: boolean },
): Promise<void> {
  const password = requirePassword(installation, observation);
  const phase = phaseOfKeys(installation, observation);
  // After a loss, the scheduler with the backup restores that first, for the keys that these lack.
  const pod = installation.get<Pod>(TYPES.Pod, phase?.name === 'lost' ? phase.pod : observation.pod)!;
  const lostSince = isLoss(phase) ? phase.seenAt : null;
  const args = { plain_keys: keys, password, lost_since: lostSince, overwrite };
  await inScheduler(installation.client, pod, 'actions.import_keys', args);
}

/** All at once: an executor that waited for its turn would start new builds with the old keys. */
export async function restartKeyReaders(installation: Installation): Promise<void> {
  for (const reader of podsToDelete(installation, 'cachesKeys')) {
    await installation.client.delete(TYPES.Pod, reader);
  }
  await rollDeploymentsWith(installation, 'cachesKeys', randomUUID());
}
