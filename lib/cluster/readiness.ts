import type { StatefulSet } from 'kubernetes-types/apps/v1';
import type { Job } from 'kubernetes-types/batch/v1';
import { type CustomResource, type GeneratedSecret, requiredSecrets } from '../inventory';
import { CONFIG_MAPS, SECRETS } from '../names';
import type { Check, Verdict } from './check';
import { hasStatus, type KubeObject, TYPES } from './client';
import type { Installation } from './installation';
import { keysVersion } from './keys';
import { revisionOf } from './pods';
import { pickScheduler } from './reconfigure';
import { workloadVerdict } from './workload-readiness';

/** The generated Secrets that stored data depends on, with what to do when one is gone. */
export const IRREPLACEABLE: Partial<Record<GeneratedSecret['type'], string>> = {
  keystore:
    'A new password would open none of the project keys, so none is made. Restore the Secret from your backup. Until a scheduler restarts, its /etc/zuul/zuul.conf still has the password.',
  database:
    'The database has the old password, so no new one is made. Restore the Secret from your backup. Until a scheduler restarts, its /etc/zuul/zuul.conf still has the URI.',
};

const PASSWORD_CHANGED =
  `EMERGENCY: the password in Secret ${SECRETS.keystore} has changed. It cannot open the project keys, and any Zuul pod that restarts will fail. ` +
  'Put the old one back now. Until a scheduler restarts, its /etc/zuul/zuul.conf still has it.';

const isMangled = (key: string) => key.includes('OPENSSH PRIVATE KEY') && (key.includes('\r') || !key.endsWith('\n'));

function secretChecks(installation: Installation): Check[] {
  const { inventory, state } = installation;
  const checks: Check[] = [];
  for (const [name, keys] of requiredSecrets(inventory)) {
    const data = installation.secret(name) && (installation.secret(name)!.data ?? {});
    const generated = inventory.generated.find((secret) => secret.name === name);
    const recovery = generated && state.generated?.includes(name) && IRREPLACEABLE[generated.type];
    const missing = keys.filter((key) => data?.[key] === undefined).join(', ');
    const add = (verdict: Verdict) => checks.push({ name: `secret/${name}`, ...verdict });

    if (data && missing) add({ state: 'blocked', detail: `Secret ${name} has no key ${missing}. Add it.` });
    else if (data && name === SECRETS.keystore && state.keystore?.changed) add({ state: 'blocked', detail: PASSWORD_CHANGED });
    else if (data && name === installation.executorKeySecret && isMangled(installation.secretValue(name, 'sshkey')!.toString())) {
      add({
        state: 'blocked',
        detail: `OpenSSH cannot load the sshkey in Secret ${name}, so every build would fail. Save it with LF line ends, and one after its last line.`,
      });
    } else if (data) continue;
    else if (recovery) add({ state: 'blocked', detail: `Secret ${name} is gone. ${recovery}` });
    else if (generated) add({ state: 'waiting', detail: 'the watcher will create it' });
    else if (inventory.resources.some(({ secretName }) => secretName === name))
      add({ state: 'waiting', detail: 'cert-manager will create it' });
    else add({ state: 'blocked', detail: `Secret ${name} does not exist. Create it${missing ? `, with key ${missing}` : ''}.` });
  }
  return checks.length > 0 ? checks : [{ name: 'secrets', state: 'ready', detail: 'all present' }];
}

interface OperatorObject extends KubeObject {
  readonly status?: {
    state?: string;
    phase?: string;
    conditions?: { type: string; status: string; message?: string; observedGeneration?: number }[];
  };
}

function resourceVerdict(installation: Installation, resource: CustomResource): Verdict {
  const { kind, name, operator, apiVersion } = resource;
  if (hasStatus(installation.errorFor(resource, name), 404))
    return { state: 'blocked', detail: `the cluster has no CRD for ${kind} (${apiVersion}). Install ${operator}, and apply again.` };
  const object = installation.get<OperatorObject>(resource, name);
  if (!object) return { state: 'waiting', detail: `${kind} ${name} does not exist. Apply the output again.` };
  const { state, phase, conditions = [] } = object.status ?? {};
  const ready = conditions.find(({ type }) => type === 'Ready');
  // Percona has a state in place of the condition.
  const isReady = state
    ? state === 'ready'
    : ready?.status === 'True' && (ready.observedGeneration ?? Infinity) >= object.metadata!.generation!;
  return isReady
    ? { state: 'ready', detail: 'ready' }
    : { state: 'waiting', detail: state ?? phase ?? ready?.message ?? `no status yet. Is ${operator} running?` };
}

function tenantsVerdict(installation: Installation): Verdict {
  const scheduler = installation.entry('scheduler');
  const workload = scheduler && installation.workload<StatefulSet>(scheduler);
  if (!scheduler?.file || workload?.spec?.replicas === 0) return { state: 'ready', detail: 'no scheduler runs' };
  const { tenants } = installation.state;
  const pod = pickScheduler(installation);
  const unseen: Verdict = { state: 'waiting', detail: pod ? 'the watcher has not loaded the current file yet' : 'no scheduler is ready' };
  if (!tenants || tenants.version !== installation.file(scheduler.file)?.version) return unseen;
  const rejected: Verdict = {
    state: 'failed',
    detail: `the tenant file was rejected, and the running configuration is unchanged: ${tenants.reason}`,
  };
  if (tenants.outcome === 'rejected' && !tenants.revision) return rejected;
  if (!pod || tenants.revision !== revisionOf(pod)) return unseen;

  switch (tenants.outcome) {
    case 'live':
      return tenants.served
        ? { state: 'ready', detail: 'loaded and served' }
        : { state: 'waiting', detail: 'loaded, but zuul-web does not list them yet' };
    case 'pending':
      return { state: 'waiting', detail: 'reconfiguring' };
    case 'rejected':
      // A scheduler that is still to come may have the connection that this one lacks.
      return workloadVerdict(installation, scheduler).state === 'ready' ? rejected : { ...rejected, state: 'waiting' };
    default:
      // A failure that keeps coming back is a fault in the file, such as an Ansible version that Zuul lacks.
      return {
        state: tenants.outcome === 'failed' && (tenants.failures ?? 0) >= 5 ? 'failed' : 'blocked',
        detail: `the reconfigure ${tenants.outcome === 'failed' ? 'failed' : 'could not be confirmed'}, and will be retried: ${tenants.reason}`,
      };
  }
}

function keysVerdict(installation: Installation): Verdict {
  const { keys } = installation.state;
  const scheduler = installation.entry('scheduler');
  if (!installation.inventory.keyBackup) return { state: 'ready', detail: 'the backup is turned off' };
  if (!scheduler || installation.workload(scheduler)?.spec?.replicas === 0) return { state: 'ready', detail: 'no scheduler runs' };
  if (keys?.problem) return { state: 'blocked', detail: keys.problem };
  if (keys?.stalePods) return { state: 'waiting', detail: 'restored after ZooKeeper lost them; restarting everything' };
  if (!keys?.backup || keys.seen !== keysVersion(installation))
    return { state: 'waiting', detail: 'the watcher has not checked and backed them up yet' };
  return {
    state: 'ready',
    detail: `${keys.backup.count} backed up at ${new Date(keys.backup.at * 1000).toISOString().replace(/\.\d+/, '')}`,
  };
}

function jobVerdict(installation: Installation, name: string): Verdict {
  const job = installation.get<Job>(TYPES.Job, name);
  const end = job?.status?.conditions?.find(({ type, status }) => status === 'True' && (type === 'Complete' || type === 'Failed'));
  if (!end) return { state: 'waiting', detail: job ? 'not finished' : `Job ${name} does not exist. Apply the output again.` };
  return end.type === 'Complete'
    ? { state: 'ready', detail: 'complete' }
    : { state: 'failed', detail: `${end.message}. See: kubectl logs job/${name}` };
}

/** Everything that must hold, in the order in which it comes about. */
export function assess(installation: Installation): Check[] {
  const { inventory, state, client } = installation;
  const error = installation.errors.find((candidate) => !hasStatus(candidate, 404));
  if (error) return [{ name: 'api', state: 'blocked', detail: error.message }];
  if (!installation.synced) return [{ name: 'api', state: 'waiting', detail: 'reading the installation' }];
  if (!installation.exists) {
    return [
      {
        name: 'installation',
        state: 'waiting',
        detail: `namespace ${client.namespace} has no ConfigMap ${CONFIG_MAPS.inventory}. Apply the output there, or name another with --namespace.`,
      },
    ];
  }
  const isCaughtUp = state.restarts?.seen === installation.secretsVersion;
  return [
    ...secretChecks(installation),
    ...inventory.resources.map((resource) => ({
      name: `${resource.kind.toLowerCase()}/${resource.name}`,
      ...resourceVerdict(installation, resource),
    })),
    ...inventory.workloads.map((entry) => ({ name: entry.name, ...workloadVerdict(installation, entry) })),
    {
      name: 'restarts',
      state: isCaughtUp ? 'ready' : 'waiting',
      detail: isCaughtUp ? 'none due' : 'the watcher has not acted on the current Secrets yet',
    },
    { name: 'tenants', ...tenantsVerdict(installation) },
    { name: 'keys', ...keysVerdict(installation) },
    ...inventory.jobs.map(({ name, after }) => ({ name: `job/${name}`, follows: after, ...jobVerdict(installation, name) })),
  ];
}
