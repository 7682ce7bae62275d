import { ClusterError } from './errors';
import type { Facts } from './facts';
import type { Installation } from './installation';
import { type Observation, observe } from './observation';
import { pause } from './time';

export type SeenObservation = Extract<Observation, { kind: 'seen' }>;

type PartName = 'keystore' | 'password' | 'history';

/** What keeps a look from showing these parts, if anything does. */
function obstacle(observation: Observation, parts: readonly PartName[]): string | undefined {
  if (observation.kind === 'no-scheduler') return 'no scheduler runs';
  if (observation.kind === 'failed') return observation.reason;
  const facts: Facts = observation.facts;
  return parts.map((part) => facts[part].error).find((error) => error !== undefined);
}

/** Looks until these parts can be seen, as at a first start, when ZooKeeper and the database are still on their way. */
export async function awaitLook(
  installation: Installation,
  parts: readonly PartName[],
  timeoutMs: number,
): Promise<SeenObservation> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const observation = await observe(installation);
    const reason = obstacle(observation, parts);
    if (reason === undefined) return observation as SeenObservation;
    const isDenied = observation.kind === 'failed' && observation.isDenied;
    if (isDenied || Date.now() > deadline) throw new ClusterError(`Zuul's data could not be seen: ${reason}`);
    await pause(1000);
  }
}
