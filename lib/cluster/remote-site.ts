import type { Pod } from 'kubernetes-types/core/v1';
import { REMOTE_SITE_MODULES } from '../in-pod/sources';
import { SECRETS } from '../names';
import type { Role } from '../roles';
import { callPython } from './call-python';
import type { BacklogFacts, Facts, RemoteFacts } from './facts';
import type { Installation } from './installation';
import { isReady, runningContainer } from './pods';

/** A remote site has no scheduler, so it looks at ZooKeeper through one of these. Each names its container too. */
export const WITNESSES: readonly Role[] = ['executor', 'merger', 'launcher', 'fingergw'];

export interface Witness {
  readonly pod: Pod;
  readonly container: string;
}

/** One that is not ready will do. It may be waiting for the very thing that the look is to show. */
export function pickWitness(installation: Installation): Witness | undefined {
  const all = WITNESSES.flatMap((container) => installation.podsOf(container).map((pod) => ({ pod, container })));
  const running = all.filter(({ pod, container }) => runningContainer(pod, container));
  return running.find(({ pod }) => isReady(pod)) ?? running[0];
}

const ELSEWHERE = { error: 'only the main site can see that' };

export async function lookAround(
  installation: Installation,
  witness: Witness,
): Promise<Facts & BacklogFacts & RemoteFacts> {
  const password = installation.secretValue(SECRETS.keystore, 'password')?.toString() ?? null;
  const call = { call: 'remote_site.look_around', args: { password }, seconds: 90, modules: REMOTE_SITE_MODULES };
  const own = await callPython<RemoteFacts>(installation.client, { ...witness, ...call });
  const ofMainSite = { keystore: ELSEWHERE, login: ELSEWHERE, history: ELSEWHERE, tenants: ELSEWHERE, webs: {} };
  return { ...ofMainSite, nodeRequests: ELSEWHERE, heldNodes: ELSEWHERE, executors: ELSEWHERE, ...own };
}
