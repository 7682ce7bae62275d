import type { CustomResource } from '../../inventory';
import { SECRETS } from '../../names';
import {
  conditionOf,
  hasReadyCondition,
  isZooKeeperTrustSplit,
  type OperatorObject,
  outdatedCertificates,
} from '../certificates';
import { blocked, type Check, ready, type Verdict, waiting } from '../check';
import { hasStatus } from '../client';
import type { Installation } from '../installation';

/** It has no Ready condition. This one says whether it gets the figures that it scales on. */
function autoscalerVerdict(autoscaler: OperatorObject, operator: string): Verdict {
  const active = conditionOf(autoscaler, 'ScalingActive');
  if (active?.status === 'True') return ready('ready');
  return waiting(`${active?.message ?? 'no status yet'}. Is ${operator} running?`);
}

function resourceVerdict(installation: Installation, resource: CustomResource): Verdict {
  const { kind, name, operator, apiVersion } = resource;
  if (hasStatus(installation.errorFor(resource, name), 404)) {
    return blocked(`the cluster has no CRD for ${kind} (${apiVersion}). Install ${operator}, and apply again.`);
  }
  const object = installation.get<OperatorObject>(resource, name);
  if (!object) return waiting(`${kind} ${name} does not exist. Apply the output again.`);

  if (kind === 'HorizontalPodAutoscaler') return autoscalerVerdict(object, operator);

  const { state, phase } = object.status ?? {};
  // Percona has a state in place of the condition.
  const isReady = state ? state === 'ready' : hasReadyCondition(object);
  if (!isReady) {
    const reported = state ?? phase ?? conditionOf(object, 'Ready')?.message;
    return waiting(reported ?? `no status yet. Is ${operator} running?`);
  }
  const issuing = conditionOf(object, 'Issuing');
  if (issuing?.status === 'True') return waiting(`it is being reissued: ${issuing.message}`);
  if (name === SECRETS.zookeeperServer && isZooKeeperTrustSplit(installation)) {
    return waiting(`its CA is not that of ${SECRETS.zookeeperClient}. Both must come from one issuer that has a CA.`);
  }
  return ready('ready');
}

/** The objects that an operator looks after. */
export function resourceChecks(installation: Installation): Check[] {
  const outdated = outdatedCertificates(installation);
  return installation.inventory.resources.map((resource) => {
    const verdict = outdated.includes(resource)
      ? waiting('its CA has changed, and the watcher will have it reissued')
      : resourceVerdict(installation, resource);
    return { name: `${resource.kind.toLowerCase()}/${resource.name}`, ...verdict };
  });
}
