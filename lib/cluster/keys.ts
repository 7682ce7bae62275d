import { createHash } from 'node:crypto';
import type { Pod } from 'kubernetes-types/core/v1';
import type { Inventory } from '../inventory';
import { ANNOTATIONS, type Component, DAEMONS } from '../names';
import { type Client, TYPES } from './client';
import { ClusterError } from './errors';
import { runInScheduler } from './exec';
import type { Installation } from './installation';
import script from './keys.py';
import { isReady, isTerminating, nameOf, roll } from './pods';

/** Zuul's keys by their path in ZooKeeper. */
export type Keys = Record<string, unknown>;

interface Actions {
  inspect: [object, { marker: string; shape: string } | { marker?: undefined; backup: { digest: string; at: number } | null }];
  backup: [{ marker: string; generations: number }, { digest: string; at: number; shape: string; count: number }];
  restore: [object, { marker: string }];
  export: [object, { keys: Keys }];
  import: [{ keys: Keys }, { marker: string }];
}

export class ZooKeeperUnreachable extends ClusterError {}

export async function keystore<Action extends keyof Actions>(
  client: Client,
  pod: Pod,
  action: Action,
  input: Actions[Action][0],
): Promise<Actions[Action][1]> {
  const answer = await runInScheduler<Actions[Action][1] & { unreachable?: boolean }>(
    client,
    nameOf(pod),
    script,
    { action, ...input },
    action === 'inspect' ? 60_000 : 900_000,
  );
  if (answer.unreachable) throw new ZooKeeperUnreachable(`${nameOf(pod)} cannot reach ZooKeeper`);
  return answer;
}

/** A scheduler need not be ready for this, and without its keys it may never be. */
export const canRunScripts = (pod: Pod): boolean =>
  !isTerminating(pod) && (pod.status?.containerStatuses ?? []).some(({ name, state }) => name === 'scheduler' && state?.running);

/** Changes whenever keys may have appeared or been lost, or a scheduler may lack their backup. */
export function keysVersion(installation: Installation): string {
  const { tenants } = installation.state;
  const pods = [...installation.pods(installation.entry('zookeeper')), ...installation.pods(installation.entry('scheduler'))];
  const facts = [pods.map((pod) => [pod.metadata!.uid, isReady(pod), canRunScripts(pod)]), tenants?.liveAt];
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16);
}

/** Each of these keeps the keys that it has read in memory. */
export const KEY_READERS: readonly Component[] = ['scheduler', 'web', 'executor'];
export const ZOOKEEPER_CLIENTS: readonly Component[] = [...DAEMONS, 'nodepool'];

const workloadsOf = ({ workloads }: Inventory, components: readonly Component[], kind: string) =>
  workloads.filter((entry) => entry.kind === kind && components.includes(entry.component));

export const statefulPods = (installation: Installation, components: readonly Component[]): Pod[] =>
  workloadsOf(installation.inventory, components, 'StatefulSet').flatMap((entry) => installation.pods(entry));

/** Rolls the Deployments among `components`, once for each `id`. */
export async function rollDeployments(installation: Installation, components: readonly Component[], id: string): Promise<void> {
  for (const entry of workloadsOf(installation.inventory, components, 'Deployment').filter((candidate) =>
    installation.workload(candidate),
  )) {
    installation.put(TYPES.Deployment, await roll(installation.client, entry, ANNOTATIONS.keystore, id));
  }
}
