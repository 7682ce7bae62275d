import type { PolicyRule } from 'kubernetes-types/rbac/v1';
import { hasCloudNativePg, type Inventory, liveConfigMaps, secretNames, type WorkloadEntry } from '../../inventory';
import { CONFIG_MAPS, NAMES, pluralOf } from '../../names';
import type { Role } from '../../roles';

const READ = ['get', 'list', 'watch'];

/** @param resourceNames When absent, the rule covers every object of the kind. */
function rule(group: string, resource: string, verbs: string[], resourceNames?: string[]): PolicyRule {
  return { apiGroups: [group], resources: [resource], verbs, resourceNames };
}

/** An empty list of names would mean all of them. */
const namesSomething = ({ resourceNames }: PolicyRule) => resourceNames?.length !== 0;

const namesOf = (objects: readonly { name: string }[]) => objects.map(({ name }) => name);

/** Only a StatefulSet's pods have names that are known beforehand. */
function podNames(workloads: WorkloadEntry[]): string[] {
  const statefulSets = workloads.filter(({ kind }) => kind === 'StatefulSet');
  return statefulSets.flatMap(({ name, replicas }) => Array.from({ length: replicas }, (_, i) => `${name}-${i}`));
}

function dataRules(inventory: Inventory): PolicyRule[] {
  return [
    rule('', 'secrets', READ, secretNames(inventory)),
    rule('', 'secrets', ['create']),
    rule('', 'configmaps', READ, [CONFIG_MAPS.inventory, ...liveConfigMaps(inventory)]),
    rule('', 'configmaps', [...READ, 'patch'], [CONFIG_MAPS.state, CONFIG_MAPS.backupState]),
    rule('', 'configmaps', ['create']),
    rule('', 'events', ['create']),
    rule('coordination.k8s.io', 'leases', ['get', 'patch'], [NAMES.watcher]),
    rule('coordination.k8s.io', 'leases', ['create']),
  ];
}

function workloadRules({ workloads, jobs, cronJobs, backup }: Inventory): PolicyRule[] {
  const ofKind = (wanted: string) => namesOf(workloads.filter(({ kind }) => kind === wanted));
  const drainingAs = (wanted: string) =>
    namesOf(workloads.filter((each) => each.kind === wanted && each.traits.includes('drains')));
  return [
    rule('apps', 'statefulsets', [...READ, 'patch'], ofKind('StatefulSet')),
    rule('apps', 'deployments', [...READ, 'patch'], ofKind('Deployment')),
    // Its predecessor of the other kind, and never the workload itself.
    rule('apps', 'statefulsets', ['delete'], drainingAs('Deployment')),
    rule('apps', 'deployments', ['delete'], drainingAs('StatefulSet')),
    rule('batch', 'jobs', READ, namesOf(jobs)),
    rule('batch', 'cronjobs', READ, cronJobs),
    ...(cronJobs.length > 0 ? [rule('batch', 'jobs', ['list', 'watch'])] : []),
    ...(backup ? [rule('batch', 'jobs', ['create'])] : []),
  ];
}

function podRules({ workloads, isRemote }: Inventory): PolicyRule[] {
  const podsOf = (wanted: Role) => podNames(workloads.filter(({ role }) => role === wanted));
  return [
    rule('', 'pods', ['list', 'watch', 'patch', 'delete']),
    rule('', 'pods/log', ['get'], podsOf('scheduler')),
    // A WebSocket needs `get`, and from Kubernetes 1.35 `create` as well.
    // At a remote site the look goes through an executor, whose name is not known.
    rule('', 'pods/exec', ['get', 'create'], isRemote ? undefined : [...podsOf('scheduler'), ...podsOf('zookeeper')]),
  ];
}

function resourceRules(inventory: Inventory): PolicyRule[] {
  const { resources } = inventory;
  // It may have a certificate reissued only if a pod or a remote site uses that, and so never a CA's own.
  const used = secretNames(inventory);
  const leaves = resources.filter(({ kind, secretName = '' }) => kind === 'Certificate' && used.includes(secretName));
  return [
    rule('cert-manager.io', 'certificates/status', ['patch'], namesOf(leaves)),
    ...resources.map(({ apiVersion, kind, name }) => rule(apiVersion.split('/')[0]!, pluralOf(kind), READ, [name])),
  ];
}

/**
 * The watcher's rights. They name each object wherever RBAC allows that. It cannot limit `create`,
 * nor name the pods of a Deployment or the Jobs of a CronJob.
 */
export function watcherRules(inventory: Inventory): PolicyRule[] {
  const rules = [dataRules, workloadRules, podRules, resourceRules].flatMap((rulesOf) => rulesOf(inventory));
  return rules.filter(namesSomething);
}

/**
 * The backup looks at Zuul and restarts it as the watcher does. It also puts the generated Secrets back, and runs
 * PostgreSQL's own tools in the database's pod. CloudNativePG numbers its pods as it goes, so those cannot be named.
 */
export function backupRules(inventory: Inventory): PolicyRule[] {
  const builtIn = podNames(inventory.workloads.filter(({ role }) => role === 'database'));
  const databasePods = hasCloudNativePg(inventory) ? undefined : builtIn;
  const rules = [
    rule('', 'secrets', ['patch'], namesOf(inventory.generated)),
    rule('', 'pods/exec', ['get', 'create'], databasePods),
  ];
  return [...watcherRules(inventory), ...rules.filter(namesSomething)];
}
