import { seen } from '../cluster/facts';
import type { Installation } from '../cluster/installation';
import { factsOf, type Observation, observe } from '../cluster/observation';
import { assess } from '../cluster/readiness';
import { judgeTenants, observeTenants } from '../cluster/tenants-phase';
import { backoff } from '../cluster/time';
import type { Context, Duty } from './context';

const IDLE_MS = 60_000;
/** The other schedulers' volumes change only by the watcher's own hand, or by damage. */
const OTHERS_MS = 3600_000;
/** The checks that wait for as long as a reconfigure runs, since it may make keys all the while. */
const AFTER_RECONFIGURE = ['tenants', 'keys'];

/**
 * Whether something is awaited that only a look can show. A reconfigure is not: the tenants duty follows it in the log,
 * and asks for a look at its end. One before that would only take CPU time from the scheduler.
 */
function isUnderWay(installation: Installation, observation: Observation): boolean {
  const phase = judgeTenants(observeTenants(installation, observation), installation.state.tenants);
  const isReconfiguring = phase.name === 'due' || phase.name === 'pending';
  return assess(installation, observation)
    .filter(({ name }) => !(isReconfiguring && AFTER_RECONFIGURE.includes(name)))
    .some(({ state }) => state === 'waiting' || state === 'blocked');
}

/** Looks at Zuul for all the duties: after a change, soon again while something is under way, or else each minute. */
export function lookDuty(context: Context): Duty {
  const { installation } = context;
  /** How many looks there have been since the last change. */
  let looks = 0;
  let lookedAt = 0;
  let othersReadAt = 0;

  return async () => {
    const { version, observation: current } = context;
    if (current) {
      const intervalMs = isUnderWay(installation, current) ? backoff(looks, 500, IDLE_MS) : IDLE_MS;
      const waitMs = lookedAt + intervalMs - Date.now();
      if (waitMs > 0) return waitMs;
    }
    const areOthersFresh = current?.kind === 'seen' && Date.now() - othersReadAt < OTHERS_MS;
    const others = areOthersFresh ? current.others : undefined;
    const observation = await observe(installation, { mark: true, others });
    lookedAt = Date.now();
    if (!others) othersReadAt = lookedAt;
    looks = current ? looks + 1 : 1;
    context.lastLook = { version, observation };
    installation.notify();

    const history = seen(factsOf(observation)?.history);
    if (history) await context.save('history', history.memory);
    return 0;
  };
}
