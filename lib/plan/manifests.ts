import type { StatefulSetSpec } from 'kubernetes-types/apps/v1';
import type { Container, EnvVar, PodSpec, Volume } from 'kubernetes-types/core/v1';
import type { ObjectMeta } from 'kubernetes-types/meta/v1';
import { type Inventory, INVENTORY_KEY, readInventory } from '../inventory';
import { ANNOTATIONS, CONFIG_MAPS, LABELS } from '../names';
import { valueAt } from '../plain-data';
import { type Role, roleOf, type Trait, traitsOf } from '../roles';
import { VARIABLE_REFERENCE } from '../spec/options';

export interface Manifest {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: ObjectMeta & { name: string };
  readonly spec: unknown;
  readonly data?: Record<string, string>;
  readonly binaryData?: Record<string, string>;
}

export const idOf = ({ kind, metadata }: Manifest): string => `${kind}/${metadata.name}`;

export const isWorkload = ({ kind }: Manifest): boolean => kind === 'StatefulSet' || kind === 'Deployment';

/** What stands at a dotted path inside an object's `spec`. */
export const specField = ({ spec }: Manifest, path: string): unknown => valueAt(spec, path.split('.'));

export const INVENTORY_ID = `ConfigMap/${CONFIG_MAPS.inventory}`;

export const roleOfObject = ({ metadata }: Manifest): Role => roleOf(metadata.labels?.[LABELS.component] ?? '');

/** A StatefulSet or a Deployment of an output. It tells its role and its traits even where there is no inventory. */
export class WorkloadManifest {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  readonly traits: readonly string[];
  readonly kind: string;
  readonly scaling?: string;
  /** A Deployment's has all the fields that are read here, or leaves them out. */
  readonly spec: StatefulSetSpec;

  constructor(
    object: Manifest,
    readonly installation: Manifests,
  ) {
    this.id = idOf(object);
    this.name = object.metadata.name;
    this.role = roleOfObject(object);
    this.traits = object.metadata.annotations?.[ANNOTATIONS.traits]?.split(',') ?? traitsOf(this.role);
    this.kind = object.kind;
    this.scaling = object.metadata.annotations?.[ANNOTATIONS.scaling];
    this.spec = object.spec as StatefulSetSpec;
  }

  /** Under an autoscaler, all that the output tells is that it has pods. */
  get replicas(): number {
    return this.spec.replicas ?? 1;
  }

  get pod(): PodSpec {
    return this.spec.template.spec!;
  }

  /** A patch can put a sidecar first, so this goes by the annotation that kubectl goes by. */
  get main(): Container {
    const name = this.spec.template.metadata?.annotations?.[ANNOTATIONS.mainContainer];
    return this.pod.containers.find((container) => container.name === name) ?? this.pod.containers[0]!;
  }

  /** The sections of its zuul.conf, each with its text. */
  get sections(): Map<string, string> {
    const files = (this.pod.volumes ?? []).map((volume) => this.filesOf(volume)['zuul.conf']);
    const text = files.find((file) => file !== undefined) ?? '';
    const sections = text.split(/^(?=\[)/m).filter(Boolean);
    return new Map(sections.map((section) => [/^\[(.*)\]/.exec(section)?.[1] ?? '', section.trim()]));
  }

  /** The entry that gives its main container a variable. Of several, the last counts. */
  variable(name: string): EnvVar | undefined {
    return this.main.env?.findLast((entry) => entry.name === name);
  }

  /** An option of its zuul.conf, with the variables filled in whose values the output has. */
  option(section: string, option: string): string | undefined {
    const text = new RegExp(`^${option} = (.*)`, 'm').exec(this.sections.get(section) ?? '')?.[1];
    const fillIn = (reference: string, name = '') => this.variable(name.toUpperCase())?.value ?? reference;
    return text?.replace(VARIABLE_REFERENCE, fillIn);
  }

  /** The sections of its connections, each with its driver, unless a Secret names that. */
  get connections(): Map<string, string | undefined> {
    const sections = [...this.sections.keys()].filter((section) => section.startsWith('connection '));
    return new Map(sections.map((section) => [section, this.option(section, 'driver')]));
  }

  /** The volume that its main container has at `path`. */
  volumeAt(path: string): Volume | undefined {
    const mount = this.main.volumeMounts?.find(({ mountPath }) => mountPath === path);
    return this.pod.volumes?.find(({ name }) => name === mount?.name);
  }

  /** What a volume holds, if it is a ConfigMap of the output. */
  filesOf(volume: Volume | undefined): Record<string, string> {
    return this.installation.objects.get(`ConfigMap/${volume?.configMap?.name}`)?.data ?? {};
  }

  /** The Secret from which it takes the key that is usually called `key`, and that key's name if it is another. */
  secretWith(key: string): string | undefined {
    const secrets = (this.pod.volumes ?? []).flatMap(({ secret }) => secret ?? []);
    for (const { secretName, items } of secrets) {
      const item = items?.find(({ path }) => path === key);
      if (item) return item.key === key ? secretName : `${secretName} (key ${item.key})`;
    }
    return undefined;
  }
}

/** `code`, for the section `connection "code"`. */
export const connectionName = (section: string): string => section.replace(/^connection "(.*)"$/, '$1');

/** The objects of one installation. */
export class Manifests {
  /** By `Kind/name`. */
  readonly objects = new Map<string, Manifest>();
  readonly workloads = new Map<string, WorkloadManifest>();
  /** The files that hold them. */
  readonly files = new Set<string>();
  private stored?: ReturnType<typeof readInventory>;

  constructor(readonly namespace: string) {}

  add(object: Manifest, file: string): void {
    this.files.add(file);
    this.objects.set(idOf(object), object);
    if (isWorkload(object)) this.workloads.set(idOf(object), new WorkloadManifest(object, this));
  }

  /** What the watcher works from. Undefined if there is no watcher, or no inventory that this release can read. */
  get inventory(): Inventory | undefined {
    this.stored ??= readInventory(this.objects.get(INVENTORY_ID)?.data?.[INVENTORY_KEY] ?? '');
    return 'problem' in this.stored ? undefined : this.stored;
  }

  objectsOf(role: Role): Manifest[] {
    return [...this.objects.values()].filter((object) => roleOfObject(object) === role);
  }

  /** The workload that takes the place of one of another output. It may be of the other kind. */
  successorOf({ name }: WorkloadManifest): WorkloadManifest | undefined {
    return [...this.workloads.values()].find((workload) => workload.name === name);
  }

  workloadsOf(role: Role): WorkloadManifest[] {
    return [...this.workloads.values()].filter((workload) => workload.role === role);
  }

  workloadsWith(trait: Trait): WorkloadManifest[] {
    return [...this.workloads.values()].filter(({ traits }) => traits.includes(trait));
  }
}
