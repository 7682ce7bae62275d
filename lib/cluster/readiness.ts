import { CONFIG_MAPS } from '../names';
import type { Check } from './check';
import { databaseVerdict, sessionsVerdict, webVerdict } from './checks/answers';
import { jobChecks } from './checks/jobs';
import { keysVerdict } from './checks/keys';
import { nodepoolChecks } from './checks/nodepool';
import { resourceChecks } from './checks/resources';
import { secretChecks } from './checks/secrets';
import { tenantChecks } from './checks/tenants';
import { workloadVerdict } from './checks/workloads';
import { hasStatus } from './client';
import type { Installation } from './installation';
import type { Observation } from './observation';

/** Everything that must hold, in the order in which it comes about. It does no I/O. */
export function assess(installation: Installation, observation?: Observation): Check[] {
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
    ...secretChecks(installation, observation),
    ...resourceChecks(installation),
    ...inventory.workloads.map((entry) => ({ name: entry.name, ...workloadVerdict(installation, entry) })),
    {
      name: 'restarts',
      state: isCaughtUp ? 'ready' : 'waiting',
      detail: isCaughtUp ? 'none due' : 'the watcher has not acted on the current Secrets yet',
    },
    { name: 'sessions', ...sessionsVerdict(installation, observation) },
    { name: 'database', ...databaseVerdict(installation, observation) },
    { name: 'web', ...webVerdict(installation, observation) },
    ...nodepoolChecks(installation, observation),
    ...tenantChecks(installation, observation),
    { name: 'keys', ...keysVerdict(installation, observation) },
    ...jobChecks(installation),
  ];
}
