import type { Pod } from 'kubernetes-types/core/v1';
import { TYPES } from '../cluster/client';
import { messageOf } from '../cluster/errors';
import {
  canRunScripts,
  keystore,
  keysVersion,
  rollDeployments,
  statefulPods,
  ZOOKEEPER_CLIENTS,
  ZooKeeperUnreachable,
} from '../cluster/keys';
import { isReady, isTerminating } from '../cluster/pods';
import type { KeysState } from '../cluster/state';
import type { Context, Duty } from './context';

const INSPECT_MS = 60_000;
const RETRY_MS = 10_000;
const DAY_SECONDS = 24 * 3600;

/**
 * Keeps a backup of Zuul's keys on every scheduler's volume, and puts it back when ZooKeeper has lost them.
 * No health check notices that, so the watcher marks the keystore, and looks for its marker.
 */
export function keyBackupDuty(context: Context): Duty {
  const { installation, client, metrics } = context;
  const save = (change: Partial<KeysState>) => context.save('keys', { ...installation.state.keys, ...change });

  /** Returns the new marker, or undefined if the last good backup is out of reach. */
  async function restore(schedulers: Pod[]): Promise<string | undefined> {
    const known = installation.state.keys;
    const found = [];
    for (const pod of schedulers) {
      const answer = await keystore(client, pod, 'inspect', {});
      if (answer.marker !== undefined) return answer.marker;
      if (answer.backup) found.push({ pod, ...answer.backup });
    }
    // An older backup would bring back deleted keys, and lack new ones.
    const usable = found.filter(({ digest, at }) => !known?.backup || digest === known.backup.digest || at > known.backup.at);
    const best = usable.sort((a, b) => a.at - b.at).at(-1);
    if (!best && known?.backup?.count) {
      await save({
        problem:
          'ZooKeeper has lost the keys, and no running scheduler has the last backup. Bring back the volume that has it, or run "cdk8s-zuul keys import".',
      });
      return undefined;
    }
    if (best) {
      // Saved first, so that the restarts follow even if this watcher does not live to see it.
      await save({ marker: known?.marker ?? 'unknown', problem: undefined, seen: undefined });
      context.report('Warning', 'KeysLost', `ZooKeeper has lost its data. Restoring the keys from ${best.pod.metadata!.name}.`);
    }
    return (await keystore(client, best?.pod ?? schedulers[0]!, 'restore', {})).marker;
  }

  /** Every process has state from the old ZooKeeper, and may have cached keys that were made since. No build can finish, so none is waited for. */
  async function restartAll({ marker, stalePods }: KeysState): Promise<boolean> {
    const left = statefulPods(installation, ZOOKEEPER_CLIENTS).filter((pod) => stalePods!.includes(pod.metadata!.uid!));
    await rollDeployments(installation, ZOOKEEPER_CLIENTS, marker!);
    // The kubelet ignores a shorter grace period for a pod that is already stopping, so such a pod is abandoned.
    for (const pod of left.filter(({ metadata }) => (metadata!.deletionGracePeriodSeconds ?? Infinity) > 1))
      await client.delete(TYPES.Pod, pod, isTerminating(pod) ? 0 : 1);
    return left.length === 0;
  }

  async function look(schedulers: Pod[], generations: number, version: string): Promise<void> {
    const answer = await keystore(client, schedulers[0]!, 'inspect', {});
    const marker = answer.marker ?? (await restore(schedulers));
    const known = installation.state.keys;
    if (!marker) return;
    if (known?.marker && known.marker !== marker) {
      await save({
        marker,
        problem: undefined,
        seen: undefined,
        stalePods: statefulPods(installation, ZOOKEEPER_CLIENTS).map((pod) => pod.metadata!.uid!),
      });
      context.report('Warning', 'KeysRestored', 'the keys are back in ZooKeeper. Restarting all of Zuul and Nodepool.');
      return;
    }
    let backup = known?.backup;
    if (
      known?.seen !== version ||
      known.problem ||
      answer.marker === undefined ||
      backup?.shape !== answer.shape ||
      Date.now() / 1000 - backup.at > DAY_SECONDS
    ) {
      await save({ marker });
      // One scheduler's full disk must not keep the backup from the others.
      const results = await Promise.allSettled(schedulers.map((pod) => keystore(client, pod, 'backup', { marker, generations })));
      backup = results.find((result) => result.status === 'fulfilled')?.value ?? backup;
      await save({ backup });
      const failure = results.find((result) => result.status === 'rejected');
      if (failure) throw failure.reason;
    }
    if (backup?.digest !== known?.backup?.digest) context.report('Normal', 'KeysBackedUp', `backed up ${backup?.count} keys`);
    await save({ seen: version, problem: undefined });
  }

  let last = { version: '', nextAt: 0 };

  return async () => {
    const settings = installation.inventory.keyBackup;
    const { keys } = installation.state;
    if (!settings) return undefined;
    metrics.set('key_backup_timestamp_seconds', Math.floor(keys?.backup?.at ?? 0));
    if (keys?.stalePods) return (await restartAll(keys)) ? save({ stalePods: undefined }).then(() => 0) : undefined;

    const version = keysVersion(installation);
    const schedulers = installation.pods(installation.entry('scheduler')).filter(canRunScripts);
    const zookeeper = installation.entry('zookeeper');
    if (schedulers.length === 0 || (zookeeper && !installation.pods(zookeeper).some(isReady))) return undefined;
    if (last.version === version && Date.now() < last.nextAt) return last.nextAt - Date.now();
    try {
      await look(schedulers, settings.generations, version);
    } catch (error) {
      // An outage is no loss, and the workloads' own checks tell of it.
      if (error instanceof ZooKeeperUnreachable || keysVersion(installation) !== version) return 1000;
      await save({ problem: `the keys could not be backed up or restored: ${messageOf(error)}` });
    }
    const state = installation.state.keys;
    last = { version, nextAt: Date.now() + (state?.problem ? RETRY_MS : state?.seen === version ? INSPECT_MS : 0) };
    return 0;
  };
}
