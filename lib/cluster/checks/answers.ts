import { DAEMONS } from '../../names';
import { blocked, ready, type Verdict, waiting } from '../check';
import { seen } from '../facts';
import type { Installation } from '../installation';
import { factsOf, type Observation } from '../observation';
import { goesBy, isReady, nameOf } from '../pods';
import { unseen } from './unseen';

/** What Zuul's own readiness probes do not cover. They pass as long as the process runs. */

export function databaseVerdict(installation: Installation, observation: Observation | undefined): Verdict {
  const history = factsOf(observation)?.history;
  if (!history) return unseen(installation, observation, 'history');
  if (history.error !== undefined) return waiting(`it does not answer: ${history.error}`);
  if (history.isGone) {
    const left = history.hasTables ? 'none of the builds that it had' : 'no tables';
    return blocked(
      `the build history is gone: the database has ${left}. ` +
        'Restore a dump ("Restore" in docs/operations.md), or go on without it with "cdk8s-zuul history accept".',
    );
  }
  return history.hasTables ? ready('it answers') : waiting('Zuul has not made its tables yet');
}

export function webVerdict(installation: Installation, observation: Observation | undefined): Verdict {
  if (installation.replicas('web') === 0) return ready('no replicas');
  const answers = factsOf(observation)?.webs;
  if (!answers) return unseen(installation, observation, 'tenants');
  const pods = installation.podsOf('web').filter(isReady).map(nameOf);
  const silent = pods.find((pod) => answers[pod]?.error !== undefined);
  if (silent) return blocked(`${silent} does not answer: ${answers[silent]!.error}. If that lasts, delete the pod.`);
  const hasEachAnswered = pods.length > 0 && pods.every((pod) => answers[pod]);
  return hasEachAnswered ? ready('it answers') : waiting('not up yet');
}

/** Executors that drain, and those of other sites, have sessions too. So a count alone could hide one that has none. */
function executorsWithoutSession(installation: Installation, hostnames: string[]): string[] {
  const { ownHostnames } = installation.inventory;
  const groups = installation.workloadsOf('executor').filter(({ name }) => !ownHostnames.includes(name));
  const pods = groups.flatMap((entry) => installation.pods(entry)).filter(isReady);
  return pods.filter((pod) => !hostnames.some((hostname) => goesBy(pod, hostname))).map(nameOf);
}

/** Each of Zuul's daemons registers in ZooKeeper under the name of its role. */
export function sessionsVerdict(installation: Installation, observation: Observation | undefined): Verdict {
  const components = seen(factsOf(observation)?.components);
  if (!components) return unseen(installation, observation, 'components');
  const { counts: sessions, executors } = components;
  const missing = executorsWithoutSession(installation, executors);
  if (missing.length > 0) {
    return waiting(`ZooKeeper has no session of ${missing.join(', ')}. If that lasts, delete those pods.`);
  }
  const cutOff = DAEMONS.filter((role) => installation.podsOf(role).filter(isReady).length > (sessions[role] ?? 0));
  if (cutOff.length === 0) return ready('each process has one in ZooKeeper');
  return waiting(`not every ${cutOff.join(', ')} pod has a session in ZooKeeper. If that lasts, delete those pods.`);
}
