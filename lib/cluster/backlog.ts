import type { Pod } from 'kubernetes-types/core/v1';
import { COMMAND_MODULES } from '../in-pod/sources';
import { callPython } from './call-python';
import { unseen } from './checks/unseen';
import { messageOf } from './errors';
import type { BacklogFacts, Listing, RegisteredExecutor } from './facts';
import type { Installation } from './installation';
import type { Observation } from './observation';
import { goesBy, hasEnded, isTerminating, nameOf } from './pods';

export interface Executor {
  /** Its pod's name, or its host name if it has no pod here. */
  readonly name: string;
  readonly accepting: boolean;
  /** Why it is not. */
  readonly reason?: string;
}

/** Why jobs wait. None of it bears on readiness: a Zuul that is busy, or that an admin has paused, is as applied. */
export interface Backlog extends Omit<BacklogFacts, 'executors'> {
  readonly executors: Listing<Executor>;
}

/** What lib/in-pod/executor_limits.py reports. */
interface Limits {
  /** In the words of Zuul's sensors. */
  readonly exceeded: string[];
  readonly builds: number;
  readonly pausedOnStart: boolean;
}

const UNPAUSE = 'Run "zuul-executor unpause" in its pod.';

/** Two causes cannot be measured from outside the executor's process, so they are what is left without the others. */
function reasonOfLimits({ exceeded, builds, pausedOnStart }: Limits): string {
  if (exceeded.length > 0) return exceeded.join('; ');
  const starting = 'too many of its builds are still starting';
  // One with builds may have been unpaused, or have taken them in the seconds before Zuul first pauses it.
  if (builds > 0) return pausedOnStart ? `${starting}, or paused_on_start still holds` : starting;
  if (pausedOnStart) return `paused_on_start is set. ${UNPAUSE}`;
  return 'no limit is exceeded now, and it looks again every 10 s';
}

async function reasonOf({ client }: Installation, { state }: RegisteredExecutor, pod?: Pod): Promise<string> {
  if (pod && isTerminating(pod)) return 'it finishes its builds, and then stops';
  if (state === 'paused') return `it is paused. ${UNPAUSE}`;
  if (state !== 'running') return `it is ${state}`;
  if (!pod) return 'the reason could not be checked: no pod here has its name';
  const call = { pod, container: 'executor', call: 'executor_limits.measure', args: {}, seconds: 20 };
  return callPython<Limits>(client, { ...call, modules: COMMAND_MODULES }).then(
    reasonOfLimits,
    (error: unknown) => `the reason could not be checked: ${messageOf(error)}`,
  );
}

function explainExecutors(installation: Installation, registered: RegisteredExecutor[]): Promise<Executor[]> {
  // A pod that has ended still shows an address, which another may have now.
  const pods = installation.podsOf('executor').filter((pod) => !hasEnded(pod));
  return Promise.all(
    registered.map(async (executor) => {
      const { hostname } = executor;
      const pod = pods.find((each) => goesBy(each, hostname));
      const name = pod ? nameOf(pod) : hostname;
      // One that is still starting says that it accepts builds, and takes none yet.
      if (executor.accepting && executor.state === 'running') return { name, accepting: true };
      return { name, accepting: false, reason: await reasonOf(installation, executor, pod) };
    }),
  );
}

/** @param observation Of a look `withBacklog`. */
export async function backlogOf(installation: Installation, observation: Observation): Promise<Backlog> {
  function listing<Name extends keyof BacklogFacts>(name: Name) {
    if (!installation.exists) return { error: 'not checked, because the installation could not be read' };
    if (observation.kind !== 'seen') return { error: unseen(installation, observation, 'components').detail };
    const part = (observation.facts as BacklogFacts)[name];
    return part.error === undefined ? part : { error: `could not be checked: ${part.error}` };
  }
  const executors: Listing<RegisteredExecutor> = listing('executors');
  return {
    nodeRequests: listing('nodeRequests'),
    heldNodes: listing('heldNodes'),
    executors:
      executors.error === undefined ? { items: await explainExecutors(installation, executors.items) } : executors,
  };
}
