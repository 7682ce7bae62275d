import { createHash, createHmac } from 'node:crypto';
import type { Deployment, StatefulSet } from 'kubernetes-types/apps/v1';
import type { ConfigMap, Pod, Secret } from 'kubernetes-types/core/v1';
import {
  combine,
  type Inventory,
  INVENTORY_KEY,
  liveConfigMaps,
  type LiveFile,
  readInventory,
  secretNames,
  type SecretUse,
  type WorkloadEntry,
} from '../inventory';
import { CONFIG_MAPS, LABELS, SECRETS } from '../names';
import type { Role, Trait } from '../roles';
import { type Client, type KubeObject, type ResourceType, TYPES } from './client';
import { parseState, type State } from './state';
import { type Subject, Watches } from './watches';

const NOTHING = combine();

/** Calls `parse` again only when the object has changed. */
function cached<T>(parse: (object: ConfigMap | undefined) => T): (object: ConfigMap | undefined) => T {
  let last: { object?: ConfigMap; value: T } | undefined;
  return (object) => {
    if (!last || last.object !== object) last = { object, value: parse(object) };
    return last.value;
  };
}

function parseInventory(object: ConfigMap | undefined): { inventory?: Inventory; problem?: string } {
  const text = object?.data?.[INVENTORY_KEY];
  if (!text) return {};
  const result = readInventory(text);
  return 'problem' in result ? result : { inventory: result };
}

/** The objects that an inventory names. */
function subjectsOf(inventory: Inventory): Subject[] {
  const { workloads, resources, jobs, cronJobs } = inventory;
  return [
    { type: TYPES.ConfigMap, name: CONFIG_MAPS.inventory },
    { type: TYPES.ConfigMap, name: CONFIG_MAPS.state },
    { type: TYPES.ConfigMap, name: CONFIG_MAPS.backupState },
    ...secretNames(inventory).map((name) => ({ type: TYPES.Secret, name })),
    ...liveConfigMaps(inventory).map((name) => ({ type: TYPES.ConfigMap, name })),
    ...workloads.map(({ kind, name }) => ({ type: TYPES[kind], name })),
    ...jobs.map(({ name }) => ({ type: TYPES.Job, name })),
    ...cronJobs.map((name) => ({ type: TYPES.CronJob, name })),
    // A CronJob's own Jobs have no names that are known beforehand.
    ...(cronJobs.length > 0 ? [{ type: TYPES.Job }] : []),
    ...resources.map((resource) => ({ type: resource, name: resource.name, isOptional: true })),
  ];
}

/** Whether a pod has a key of the Secret under this name. */
const provides = ({ keys, as }: SecretUse, key: string) => (as ? as === key : keys?.includes(key));

/** A live view of one installation: its inventory, and every object that the inventory names. */
export class Installation {
  private readonly watches: Watches;
  private readonly listeners = new Set<() => void>();
  private readonly parseState = cached(parseState<State>);
  private readonly parseInventory = cached(parseInventory);
  /** The inventory that the watches were set up for. */
  private watched?: Inventory;
  private stopped = false;

  /** @param labelled The kinds that are watched by the workload label. */
  constructor(
    readonly client: Client,
    private readonly labelled: readonly ResourceType[] = [TYPES.Pod],
  ) {
    this.watches = new Watches(client, () => this.notify());
    this.followInventory();
    client.signal?.addEventListener('abort', () => this.stop());
  }

  stop(): void {
    this.stopped = true;
    for (const watch of this.watches.all) watch.stop();
  }

  onChange(listener: () => void): void {
    this.listeners.add(listener);
  }

  /** Tells every listener that something has changed. */
  notify(): void {
    if (this.stopped) return;
    if (this.inventory !== this.watched) this.followInventory();
    for (const listener of [...this.listeners]) listener();
  }

  /** Resolves at the next change. */
  changed(): Promise<void> {
    return new Promise((resolve) => {
      const listener = () => {
        this.listeners.delete(listener);
        resolve();
      };
      this.listeners.add(listener);
    });
  }

  /** Reads everything anew. Watches each lag by their own amount, so this is how to be sure. */
  async refresh(): Promise<void> {
    await Promise.all(this.watches.all.map((watch) => watch.relist()));
  }

  /** Resolves once every watch has had an answer, good or bad. */
  async settled(): Promise<void> {
    while (this.watches.all.some((watch) => !watch.synced && !watch.error)) await this.changed();
  }

  /** Whether the absence of an object means that it does not exist. */
  get synced(): boolean {
    return this.watches.synced;
  }

  get errors(): Error[] {
    return this.watches.all.flatMap((watch) => watch.error ?? []);
  }

  /** Whether there is an inventory that this release can read. */
  get exists(): boolean {
    return this.storedInventory.inventory !== undefined;
  }

  /** Why the inventory that is there cannot be read. */
  get inventoryProblem(): string | undefined {
    return this.storedInventory.problem;
  }

  get inventory(): Inventory {
    return this.storedInventory.inventory ?? NOTHING;
  }

  get state(): State {
    return this.parseState(this.get(TYPES.ConfigMap, CONFIG_MAPS.state));
  }

  /** Changes whenever anything does that a restart could depend on. */
  get secretsVersion(): string {
    const secrets = secretNames(this.inventory).map((name) => this.secret(name));
    const objects = [this.get(TYPES.ConfigMap, CONFIG_MAPS.inventory), ...secrets];
    const versions = objects.map((object) => object?.metadata?.resourceVersion);
    return createHash('sha256').update(versions.join()).digest('hex').slice(0, 16);
  }

  /** Whether the watcher has made every restart that the current Secrets call for. */
  get areRestartsDone(): boolean {
    return this.state.restarts?.seen === this.secretsVersion;
  }

  get<T extends KubeObject>(type: ResourceType, name: string): T | undefined {
    return this.watches.covering(type, name)?.items.get(name) as T | undefined;
  }

  errorFor(type: ResourceType, name: string): Error | undefined {
    return this.watches.covering(type, name)?.error;
  }

  /** Takes the answer to a write, so that the view never lags behind it. */
  put(type: ResourceType, object: KubeObject): void {
    this.watches.covering(type, object.metadata!.name!)?.put(object);
  }

  secret(name: string): Secret | undefined {
    return this.get(TYPES.Secret, name);
  }

  /** A Secret's keys, with their values in base64. Undefined if it does not exist. */
  secretData(name: string): Record<string, string> | undefined {
    const secret = this.secret(name);
    return secret && (secret.data ?? {});
  }

  /** @param key The usual name of a key, such as `dburi`. The spec may have named another in its place. */
  secretValue(name: string, key: string): Buffer | undefined {
    const uses = this.inventory.workloads.flatMap(({ secrets }) => secrets);
    const use = uses.find((candidate) => candidate.name === name && provides(candidate, key));
    const value = this.secretData(name)?.[use?.as ? use.keys![0]! : key];
    return value === undefined ? undefined : Buffer.from(value, 'base64');
  }

  file({ kind, name, key }: LiveFile): { content: Buffer; version: string } | undefined {
    const object = this.get<ConfigMap | Secret>(TYPES[kind], name);
    const value = object?.data?.[key];
    if (value === undefined) return undefined;
    const content = Buffer.from(value, kind === 'Secret' ? 'base64' : 'utf8');
    return { content, version: object!.metadata!.resourceVersion! };
  }

  /** An HMAC under the watcher's key, which helps nobody to guess the data. Undefined while there is no key. */
  fingerprint(data: string | Buffer): string | undefined {
    const key = this.secretValue(SECRETS.fingerprintKey, 'secret');
    return key && createHmac('sha256', key).update(data).digest('hex').slice(0, 20);
  }

  workloadsOf(role: Role): WorkloadEntry[] {
    return this.inventory.workloads.filter((entry) => entry.role === role);
  }

  workloadsWith(trait: Trait): WorkloadEntry[] {
    return this.inventory.workloads.filter(({ traits }) => traits.includes(trait));
  }

  /** Whether the output has a workload of this role, even one with no pods. */
  has(role: Role): boolean {
    return this.workloadsOf(role).length > 0;
  }

  /** Whether the output asks for any pod of this role. */
  isMeantToRun(role: Role): boolean {
    return this.workloadsOf(role).some(({ replicas }) => replicas > 0);
  }

  /** How many pods of a role the cluster asks for now, which someone may have changed by hand. */
  replicas(role: Role): number {
    const counts = this.workloadsOf(role).map((entry) => this.workload(entry)?.spec?.replicas ?? entry.replicas);
    return counts.reduce((sum, count) => sum + count, 0);
  }

  /** The Secrets with the keys that executors log in with. */
  get executorKeySecrets(): string[] {
    return this.secretsWith('executor', 'sshkey');
  }

  /** The Secret with the URI of Zuul's database. All schedulers have the same. */
  get databaseSecret(): string | undefined {
    return this.secretsWith('scheduler', 'dburi')[0];
  }

  /** The Secret with which the pods connect to ZooKeeper. */
  get clientCertificateSecret(): string | undefined {
    return this.secretsWith('executor', 'tls.key')[0];
  }

  workload<T extends StatefulSet | Deployment>({ kind, name }: WorkloadEntry): T | undefined {
    return this.get(TYPES[kind], name);
  }

  pods(workload: WorkloadEntry): Pod[] {
    return this.labelledAs(TYPES.Pod, workload.name);
  }

  podsOf(role: Role): Pod[] {
    return this.workloadsOf(role).flatMap((entry) => this.pods(entry));
  }

  /** The pods of a workload, or the Jobs of a CronJob, in the order of their names. */
  labelledAs<T extends KubeObject>(type: ResourceType, name: string): T[] {
    const objects = this.watches.labelled(type).filter(({ metadata }) => metadata!.labels?.[LABELS.workload] === name);
    return objects.sort((a, b) => a.metadata!.name!.localeCompare(b.metadata!.name!)) as T[];
  }

  private get storedInventory() {
    return this.parseInventory(this.get(TYPES.ConfigMap, CONFIG_MAPS.inventory));
  }

  /** The Secrets from which the workloads of a role take this key. */
  private secretsWith(role: Role, key: string): string[] {
    const uses = this.workloadsOf(role).flatMap(({ secrets }) => secrets.find((use) => provides(use, key)) ?? []);
    return [...new Set(uses.map(({ name }) => name))];
  }

  private followInventory(): void {
    this.watched = this.inventory;
    this.watches.follow([...this.labelled.map((type) => ({ type })), ...subjectsOf(this.watched)]);
  }
}
