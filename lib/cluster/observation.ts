import { createHash } from 'node:crypto';
import { isIPv6 } from 'node:net';
import type { StatefulSet } from 'kubernetes-types/apps/v1';
import type { Pod } from 'kubernetes-types/core/v1';
import { SECRETS } from '../names';
import type { Role } from '../roles';
import { hasStatus } from './client';
import { messageOf } from './errors';
import type { BacklogFacts, Facts, RemoteFacts, Volume } from './facts';
import { canRunScripts, inScheduler } from './in-scheduler';
import type { Installation } from './installation';
import { isReady, isTerminating, nameOf, revisionOf } from './pods';
import { lookAround, pickWitness, WITNESSES } from './remote-site';

/** What Zuul and its stored data were seen to be, from inside a scheduler's pod, or any of Zuul's at a remote site. */
export type Observation =
  | { readonly kind: 'no-scheduler' }
  | { readonly kind: 'failed'; readonly reason: string; readonly isDenied: boolean }
  | {
      readonly kind: 'seen';
      readonly pod: string;
      readonly facts: Facts & Partial<BacklogFacts & RemoteFacts>;
      /** The volumes of the other schedulers that run, by pod. */
      readonly others: Record<string, Volume>;
      /** The latest time of the marker that they or the watcher had seen, before this look read it. */
      readonly rememberedAt: number;
    };

export const factsOf = (observation: Observation | undefined): Facts | undefined =>
  observation?.kind === 'seen' ? observation.facts : undefined;

/** A ready scheduler. It stores its own zuul.conf settings for all, so one at the applied revision comes first. */
export function pickScheduler(installation: Installation): Pod | undefined {
  const workloads = installation.workloadsOf('scheduler').map((entry) => installation.workload<StatefulSet>(entry));
  const applied = workloads.map((workload) => workload?.status?.updateRevision);
  const ready = installation.podsOf('scheduler').filter(isReady);
  return ready.find((pod) => applied.includes(revisionOf(pod))) ?? ready[0];
}

/** Those that can be asked something, the best first. */
export function runningSchedulers(installation: Installation): Pod[] {
  const best = pickScheduler(installation);
  const running = installation.podsOf('scheduler').filter(canRunScripts);
  return [...running.filter((pod) => pod === best), ...running.filter((pod) => pod !== best)];
}

/** The roles whose pods a look talks to, or hears of. */
const OBSERVED: readonly Role[] = ['zookeeper', 'database', 'scheduler', 'web', 'nodepool', 'builder'];

/** What changes when a pod is replaced, restarts, or starts or stops serving. */
function lifeOf(pod: Pod): unknown[] {
  const starts = pod.status?.containerStatuses?.map(({ state }) => state?.running);
  return [pod.metadata!.uid, isReady(pod), isTerminating(pod), starts];
}

/** Changes whenever the cluster shows a reason to look again. */
export function observationVersion(installation: Installation): string {
  const passwords = [SECRETS.keystore, installation.databaseSecret ?? ''];
  const roles = installation.inventory.isRemote ? [...OBSERVED, ...WITNESSES] : OBSERVED;
  const readersOfNodepoolFiles = ['nodepool', 'builder'].flatMap((role) => installation.workloadsOf(role));
  const reasons = [
    roles.flatMap((role) => installation.podsOf(role)).map(lifeOf),
    pickScheduler(installation)?.metadata!.uid,
    passwords.map((name) => installation.secret(name)?.metadata!.resourceVersion),
    readersOfNodepoolFiles.map(({ file }) => file && installation.file(file)?.version),
  ];
  return createHash('sha256').update(JSON.stringify(reasons)).digest('hex');
}

function webAddress(pod: Pod): string {
  const ports = pod.spec!.containers.flatMap((container) => container.ports ?? []);
  const port = ports.find(({ name }) => name === 'zuul-web')?.containerPort;
  const address = pod.status!.podIP!;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

interface Options {
  /** Whether to leave the traces by which a later look can tell a loss. Only the watcher does. */
  readonly mark?: boolean;
  /** Whether to find out why jobs wait, too. */
  readonly withBacklog?: boolean;
  /** The other schedulers' volumes, if they cannot have changed since they were read. */
  readonly others?: Record<string, Volume>;
}

async function readVolumes({ client }: Installation, pods: Pod[]): Promise<Record<string, Volume>> {
  const read = async (pod: Pod) => [nameOf(pod), await inScheduler(client, pod, 'key_backups.describe', {})] as const;
  return Object.fromEntries(await Promise.all(pods.map(read)));
}

const failure = (error: unknown): Observation => ({
  kind: 'failed',
  reason: messageOf(error),
  isDenied: hasStatus(error, 403),
});

async function observeRemoteSite(installation: Installation): Promise<Observation> {
  const witness = pickWitness(installation);
  if (!witness) return { kind: 'no-scheduler' };
  const facts = await lookAround(installation, witness);
  return { kind: 'seen', pod: nameOf(witness.pod), facts, others: {}, rememberedAt: 0 };
}

/** Never throws: a look that fails is an observation too. */
export async function observe(installation: Installation, options: Options = {}): Promise<Observation> {
  if (installation.inventory.isRemote) return observeRemoteSite(installation).catch(failure);
  const [pod, ...rest] = runningSchedulers(installation);
  if (!pod) return { kind: 'no-scheduler' };
  const { keys, history } = installation.state;
  try {
    // These are read before the marker, so it can be older than they say only if ZooKeeper was put back.
    const others = options.others ?? (await readVolumes(installation, rest));
    const seenAt = Math.max(keys?.seenAt ?? 0, ...Object.values(others).map((volume) => volume.seenAt));
    // The marker for which every process has been restarted.
    const restartedFor = keys?.stalePods ? undefined : keys?.marker;
    const webs = installation.podsOf('web').filter(isReady);
    const facts = await inScheduler(installation.client, pod, 'look.look', {
      password: installation.secretValue(SECRETS.keystore, 'password')?.toString() ?? null,
      dburi: installation.secretValue(installation.databaseSecret ?? '', 'dburi')?.toString() ?? null,
      webs: Object.fromEntries(webs.map((web) => [nameOf(web), webAddress(web)])),
      memory: history ?? null,
      is_ready: isReady(pod),
      mark: options.mark ? { seenAt, restartedFor } : null,
      with_backlog: options.withBacklog ?? false,
    });
    return { kind: 'seen', pod: nameOf(pod), facts, others, rememberedAt: seenAt };
  } catch (error) {
    return failure(error);
  }
}
