import { JOBS, NAMES } from './names';

/** What a workload is like. The policies, the watcher, `status` and `plan` ask for these, and never for a name. */
export interface Traits {
  /**
   * ZooKeeper's NetworkPolicy admits its pods, and they restart after ZooKeeper has lost its data.
   * @default false
   */
  readonly usesZooKeeper?: boolean;
  /**
   * The database's NetworkPolicy admits its pods.
   * @default false
   */
  readonly usesDatabase?: boolean;
  /**
   * It keeps project keys in memory, so `keys import` restarts it.
   * @default false
   */
  readonly cachesKeys?: boolean;
  /**
   * A pod that is told to stop finishes its builds first. `plan` and `status` say so.
   * @default false
   */
  readonly drains?: boolean;
  /**
   * Its image's tag is a version of Zuul, whose upgrade path `plan` checks.
   * @default false
   */
  readonly runsZuul?: boolean;
  /**
   * The log server's NetworkPolicy admits its pods to the port for uploads.
   * @default false
   */
  readonly uploadsLogs?: boolean;
}

export type Trait = keyof Traits;

export const TRAITS: readonly Trait[] = [
  'usesZooKeeper',
  'usesDatabase',
  'cachesKeys',
  'drains',
  'runsZuul',
  'uploadsLogs',
];

export type BuiltInRole = keyof typeof NAMES | keyof typeof JOBS;

/** What a workload is for. Several workloads can share a role, and a new component brings its own. */
export type Role = BuiltInRole | (string & {});

/**
 * The traits that come with a role. An output states a workload's traits only where they differ from these,
 * so this is also how `plan` and `status` read what release 0.1.0 wrote.
 */
const ROLE_TRAITS: Record<BuiltInRole, readonly Trait[]> = {
  scheduler: ['usesZooKeeper', 'usesDatabase', 'cachesKeys', 'runsZuul'],
  executor: ['usesZooKeeper', 'cachesKeys', 'drains', 'runsZuul', 'uploadsLogs'],
  merger: ['usesZooKeeper', 'runsZuul'],
  web: ['usesZooKeeper', 'usesDatabase', 'cachesKeys', 'runsZuul'],
  fingergw: ['usesZooKeeper', 'runsZuul'],
  launcher: ['usesZooKeeper', 'runsZuul'],
  nodepool: ['usesZooKeeper'],
  builder: ['usesZooKeeper'],
  statsd: [],
  preview: [],
  registry: [],
  logs: [],
  database: [],
  dumps: [],
  zookeeper: [],
  watcher: [],
  prune: ['usesDatabase'],
  dump: ['usesDatabase'],
  preInstall: ['usesDatabase'],
  postInstall: ['usesDatabase'],
  registryPrune: [],
  backup: [],
};

const BUILT_IN_ROLES = Object.keys(ROLE_TRAITS) as BuiltInRole[];
const BUILT_IN_NAMES: Record<BuiltInRole, string> = { ...NAMES, ...JOBS };

const isBuiltIn = (role: Role): role is BuiltInRole => Object.hasOwn(ROLE_TRAITS, role);

/** The role's own traits, with `changes` laid over them. */
export function traitsOf(role: Role, changes: Traits = {}): Trait[] {
  const own = isBuiltIn(role) ? ROLE_TRAITS[role] : [];
  return TRAITS.filter((trait) => changes[trait] ?? own.includes(trait));
}

export const rolesWith = (trait: Trait): Role[] => BUILT_IN_ROLES.filter((role) => ROLE_TRAITS[role].includes(trait));

/** The `app.kubernetes.io/component` label of a role's objects, and the default name of its workload. */
export const componentOf = (role: Role): string => (isBuiltIn(role) ? BUILT_IN_NAMES[role] : role);

/** The role that such a label stands for. */
export const roleOf = (component: string): Role =>
  BUILT_IN_ROLES.find((role) => BUILT_IN_NAMES[role] === component) ?? component;
