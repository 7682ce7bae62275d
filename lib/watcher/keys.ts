import type { Pod } from 'kubernetes-types/core/v1';
import { TYPES } from '../cluster/client';
import { messageOf } from '../cluster/errors';
import type { Marker } from '../cluster/facts';
import { inScheduler } from '../cluster/in-scheduler';
import { observeKeys } from '../cluster/keys-phase';
import { isTerminating } from '../cluster/pods';
import { podsToDelete, rollDeploymentsWith } from '../cluster/restart-all';
import type { KeysState } from '../cluster/state';
import { backoff } from '../cluster/time';
import type { Context, Duty } from './context';
import { decide, type KeysStep } from './keys-step';

/** The steps that run in a scheduler's pod. They can fail for a while, and they change what a look would see. */
const IN_POD: readonly KeysStep['do'][] = ['mark', 'restore', 'back-up'];

/** A reconfigure with many new projects makes keys for minutes, and each backup would at once be due again. */
const WHILE_RECONFIGURING_MS = 60_000;

const uidOf = (pod: Pod) => pod.metadata!.uid!;

/** Keeps a backup of Zuul's keys on every scheduler's volume, and puts it back when ZooKeeper has lost any. */
export function keysDuty(context: Context): Duty {
  const { installation, client, metrics } = context;
  const save = (change: KeysState) => context.save('keys', { ...installation.state.keys, ...change });
  const scheduler = (name: string) => installation.get<Pod>(TYPES.Pod, name)!;

  async function kill(pod: Pod): Promise<void> {
    const isKilledAlready = (pod.metadata!.deletionGracePeriodSeconds ?? Infinity) <= 1;
    // The kubelet ignores a shorter grace period for a pod that is stopping already. With none, its object just goes.
    const graceSeconds = isTerminating(pod) ? 0 : 1;
    if (!isKilledAlready) await client.delete(TYPES.Pod, pod, graceSeconds);
  }

  /**
   * Every client has state from the old ZooKeeper, and may have cached keys that were made since.
   * No build can finish, so none is waited for.
   */
  async function restart(marker: string, stalePods: string[]): Promise<void> {
    const stale = podsToDelete(installation, 'usesZooKeeper').filter((pod) => stalePods.includes(uidOf(pod)));
    for (const pod of stale) await kill(pod);
    await rollDeploymentsWith(installation, 'usesZooKeeper', marker);
    await save({ stalePods: stale.length > 0 ? stale.map(uidOf) : undefined });
  }

  async function backUp(pods: string[], marker: Marker): Promise<void> {
    const { generations } = installation.inventory.keyBackup!;
    // One scheduler's full disk must not keep the backup from the others.
    const results = await Promise.allSettled(
      pods.map((pod) => inScheduler(client, scheduler(pod), 'actions.back_up_keys', { marker, generations })),
    );
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) throw failure.reason;
  }

  async function act(step: KeysStep): Promise<unknown> {
    switch (step.do) {
      case 'nothing':
        return undefined;
      case 'remember':
        if (step.state.backup?.digest !== installation.state.keys?.backup?.digest) {
          context.report('Normal', 'KeysBackedUp', `backed up ${step.state.backup?.count} keys`);
        }
        return context.save('keys', step.state);
      case 'mark':
        return inScheduler(client, scheduler(step.pod), 'actions.mark_keys', { seen_at: step.seenAt, restart: false });
      case 'restore':
        context.report('Warning', 'KeysLost', `ZooKeeper ${step.how}. Restoring the keys from ${step.pod}.`);
        return inScheduler(client, scheduler(step.pod), 'actions.restore_keys', {
          digest: step.digest,
          seen_at: step.seenAt,
        });
      case 'begin-restart':
        context.report('Warning', 'KeysRestored', 'ZooKeeper has its keys again. Restarting all of Zuul and Nodepool.');
        return save({
          marker: step.marker,
          problem: undefined,
          stalePods: podsToDelete(installation, 'usesZooKeeper').map(uidOf),
        });
      case 'restart':
        return restart(step.marker, step.stalePods);
      case 'back-up':
        return backUp(step.pods, step.marker);
    }
  }

  let failures = 0;
  let retryAt = 0;
  let backedUpAt = 0;

  function dueAt(step: KeysStep): number {
    const isPaced = step.do === 'back-up' && installation.state.tenants?.outcome === 'pending';
    return Math.max(retryAt, isPaced ? backedUpAt + WHILE_RECONFIGURING_MS : 0);
  }

  return async () => {
    if (!installation.inventory.keyBackup) return undefined;
    metrics.set('key_backup_timestamp_seconds', Math.floor(installation.state.keys?.backup?.at ?? 0));
    const step = decide(observeKeys(installation, context.observation), installation.state.keys);
    if (!IN_POD.includes(step.do)) {
      await act(step);
      return undefined;
    }

    const waitMs = dueAt(step) - Date.now();
    if (waitMs > 0) return waitMs;
    try {
      await act(step);
      failures = 0;
      if (step.do === 'back-up') backedUpAt = Date.now();
    } catch (error) {
      retryAt = Date.now() + backoff(++failures, 1000, 10_000);
      // One failure may only be a pod or a ZooKeeper server that has just gone.
      if (failures > 1) await save({ problem: `the keys could not be backed up or restored: ${messageOf(error)}` });
    }
    context.lookAgain();
    return undefined;
  };
}
