import { CONFIG_MAPS } from '../names';
import { blocked, type Check, failed, ready, waiting } from './check';
import { databaseVerdict, sessionsVerdict, webVerdict } from './checks/answers';
import { backupChecks, restoreChecks } from './checks/backup';
import { jobChecks } from './checks/jobs';
import { keysVerdict } from './checks/keys';
import { nodepoolChecks } from './checks/nodepool';
import { remoteSiteChecks } from './checks/remote-site';
import { resourceChecks } from './checks/resources';
import { secretChecks } from './checks/secrets';
import { tenantChecks } from './checks/tenants';
import { workloadVerdict } from './checks/workloads';
import { hasStatus } from './client';
import type { Installation } from './installation';
import type { Observation } from './observation';

/** Why the installation cannot be judged at all, if it cannot. */
function obstacle(installation: Installation): Check | undefined {
  // A 404 is a missing CRD, which the check of that resource reports.
  const error = installation.errors.find((candidate) => !hasStatus(candidate, 404));
  if (error) return { name: 'api', ...blocked(error.message) };
  if (!installation.synced) return { name: 'api', ...waiting('reading the installation') };
  if (installation.exists) return undefined;

  const inventory = `ConfigMap ${CONFIG_MAPS.inventory}`;
  const { inventoryProblem, client } = installation;
  if (inventoryProblem) return { name: 'installation', ...failed(`${inventory} ${inventoryProblem}`) };
  const fix = 'Apply the output there, or name another with --namespace.';
  return { name: 'installation', ...waiting(`namespace ${client.namespace} has no ${inventory}. ${fix}`) };
}

function mainSiteChecks(installation: Installation, observation: Observation | undefined): Check[] {
  return [
    { name: 'database', ...databaseVerdict(installation, observation) },
    { name: 'web', ...webVerdict(installation, observation) },
    ...nodepoolChecks(installation, observation),
    ...tenantChecks(installation, observation),
    { name: 'keys', ...keysVerdict(installation, observation) },
    ...backupChecks(installation),
  ];
}

/** Everything that must hold, in the order in which it comes about. It does no I/O. */
export function assess(installation: Installation, observation?: Observation): Check[] {
  const found = obstacle(installation);
  if (found) return [found];
  const { inventory, areRestartsDone } = installation;
  const restarts = areRestartsDone
    ? ready('none due')
    : waiting('the watcher has not acted on the current Secrets yet');
  return [
    ...restoreChecks(installation),
    ...secretChecks(installation, observation),
    ...resourceChecks(installation),
    ...inventory.workloads.map((entry) => ({ name: entry.name, ...workloadVerdict(installation, entry) })),
    { name: 'restarts', ...restarts },
    { name: 'sessions', ...sessionsVerdict(installation, observation) },
    ...(inventory.isRemote
      ? [...remoteSiteChecks(installation, observation), ...nodepoolChecks(installation, observation)]
      : mainSiteChecks(installation, observation)),
    ...jobChecks(installation),
  ];
}
