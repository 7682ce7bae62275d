import type { Container } from 'kubernetes-types/core/v1';
import { isAutoscaled } from '../inventory';
import { ANNOTATIONS, FILES } from '../names';
import { type Manifests, specField, type WorkloadManifest } from './manifests';
import { isSame } from './quantities';
import { changedFiles } from './shipped-files';

export interface Restart {
  readonly workload: string;
  readonly reasons: string[];
}

export interface Drain {
  readonly workload: string;
  /** Absent where an autoscaler sets their number. */
  readonly pods?: number;
  /** The longest that one pod may take. */
  readonly seconds: number;
  /** Whether each pod waits for the one before it, and is replaced only once it has drained. */
  readonly oneByOne: boolean;
}

type Fields = Record<string, unknown>;

/** What Kubernetes gives a pod that names no grace period. */
const DEFAULT_GRACE_SECONDS = 30;

function changedKeys(before: object = {}, after: object = {}): string[] {
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].filter((key) => !isSame((before as Fields)[key], (after as Fields)[key]));
}

function mainContainerReasons(old: Container, next: Container): string[] {
  const variables = ({ env = [] }: Container) => Object.fromEntries(env.map((entry) => [entry.name, entry]));
  return changedKeys(old, next).map((key) => {
    if (key === 'image') return `image ${old.image} -> ${next.image}`;
    if (key === 'env') return `env ${changedKeys(variables(old), variables(next)).join(', ')}`.trim();
    return key;
  });
}

function configReasons(old: WorkloadManifest, next: WorkloadManifest): string[] {
  const files = changedFiles(next.name, old.installation, next.installation).filter(({ live }) => !live);
  const changed = changedKeys(Object.fromEntries(old.sections), Object.fromEntries(next.sections));
  // [DEFAULT] holds only a helper for escaping, which comes and goes with a change in another section.
  const sections = changed.filter((section) => section !== 'DEFAULT');
  const reasons = [...sections.map((section) => `zuul.conf [${section}]`), ...files.map(({ path }) => `file ${path}`)];
  return reasons.length > 0 ? reasons : ['the files that it reads at start'];
}

function metadataReasons(old: WorkloadManifest, next: WorkloadManifest): string[] {
  const [before, after] = [old.spec.template.metadata, next.spec.template.metadata];
  const annotations = changedKeys(before?.annotations, after?.annotations);
  const reasons = annotations.includes(ANNOTATIONS.config) ? configReasons(old, next) : [];
  if (annotations.some((key) => key !== ANNOTATIONS.config)) reasons.push('pod annotations');
  if (changedKeys(before?.labels, after?.labels).length > 0) reasons.push('pod labels');
  return reasons;
}

function podReasons(old: WorkloadManifest, next: WorkloadManifest): string[] {
  const sidecars = ({ pod, main }: WorkloadManifest) => pod.containers.filter((container) => container !== main);
  const program = (workload: WorkloadManifest) => workload.volumeAt(FILES.program.directory);
  const isNewProgram = next.role === 'watcher' && !isSame(program(old), program(next));

  const reasons = isSame(sidecars(old), sidecars(next)) ? [] : ['sidecars'];
  for (const key of changedKeys(old.pod, next.pod)) {
    if (key === 'containers' || key === 'initContainers') continue;
    reasons.push(key === 'volumes' && isNewProgram ? 'a new release of its program' : key);
  }
  return reasons;
}

function templateReasons(old: WorkloadManifest, next: WorkloadManifest): string[] {
  if (isSame(old.spec.template, next.spec.template)) return [];
  const reasons = [
    ...mainContainerReasons(old.main, next.main),
    ...metadataReasons(old, next),
    ...podReasons(old, next),
  ];
  // Init containers copy much from the main one, so they are named only when nothing else has changed.
  if (reasons.length === 0) reasons.push('initContainers');
  if (next.spec.updateStrategy?.type === 'OnDelete') reasons.push('only as you delete its pods');
  return reasons;
}

/** cert-manager reissues a Certificate that changes. The watcher then restarts what reads it only at start. */
function certificateReasons(workload: WorkloadManifest, before: Manifests, after: Manifests): string[] {
  const uses = after.inventory?.workloads.find(({ name }) => name === workload.name)?.secrets ?? [];
  const secrets = new Set(uses.filter(({ restart }) => restart).map(({ name }) => name));
  return [...secrets].flatMap((name) => {
    // Each Certificate has the name of its Secret.
    const [old, next] = [before, after].map(({ objects }) => objects.get(`Certificate/${name}`));
    if (!old || !next || isSame(old.spec, next.spec)) return [];
    if (isSame(specField(old, 'issuerRef'), specField(next, 'issuerRef'))) return [`Certificate ${name} is reissued`];
    const together = workload.role === 'zookeeper' ? ', so all servers restart at once and Zuul pauses' : '';
    return [`Certificate ${name} has a new issuer${together}`];
  });
}

/** Why a workload's pods are replaced, if they are. */
function restartOf(old: WorkloadManifest, before: Manifests, after: Manifests): Restart | undefined {
  const next = after.successorOf(old);
  if (!next || old.replicas === 0 || next.replicas === 0) return undefined;
  const reasons = [...templateReasons(old, next), ...certificateReasons(next, before, after)];
  if (old.kind !== next.kind) reasons.unshift(`it becomes a ${next.kind}`);
  return reasons.length > 0 ? { workload: old.name, reasons } : undefined;
}

/** How many of the pods that there are can stay, at most. */
function podsThatStay(old: WorkloadManifest, next: WorkloadManifest | undefined, isRestarted: boolean): number {
  if (next?.kind !== old.kind) return 0;
  const { type, rollingUpdate } = next.spec.updateStrategy ?? {};
  if (!isRestarted || type === 'OnDelete') return isAutoscaled(next.scaling) ? old.replicas : next.replicas;
  // A roll leaves the pods below its partition alone.
  return Math.min(next.replicas, rollingUpdate?.partition ?? 0);
}

function drainOf(old: WorkloadManifest, next: WorkloadManifest | undefined, isRestarted: boolean): Drain | undefined {
  const pods = old.replicas - podsThatStay(old, next, isRestarted);
  if (pods <= 0 || !old.traits.includes('drains')) return undefined;
  return {
    workload: old.name,
    pods: isAutoscaled(old.scaling) ? undefined : pods,
    seconds: old.pod.terminationGracePeriodSeconds ?? DEFAULT_GRACE_SECONDS,
    oneByOne: isRestarted && old.kind === 'StatefulSet' && next?.kind === old.kind,
  };
}

const describeSize = ({ scaling, replicas }: WorkloadManifest) =>
  isAutoscaled(scaling) ? "an autoscaler's number" : String(replicas);

/** Which workloads restart, scale and drain. */
export function rollouts(before: Manifests, after: Manifests) {
  const restarts: Restart[] = [];
  const scales: string[] = [];
  const drains: Drain[] = [];
  for (const old of before.workloads.values()) {
    const next = after.successorOf(old);
    const restart = restartOf(old, before, after);
    if (restart) restarts.push(restart);
    const [from, to] = [old, next ?? old].map(describeSize);
    if (from !== to) scales.push(`${old.name} from ${from} to ${to}`);
    const drain = drainOf(old, next, restart !== undefined);
    if (drain) drains.push(drain);
  }
  return { restarts, scales, drains };
}
