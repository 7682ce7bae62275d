import type { Deployment } from 'kubernetes-types/apps/v1';
import type { Pod } from 'kubernetes-types/core/v1';
import type { WorkloadEntry } from '../inventory';
import { ANNOTATIONS } from '../names';
import type { Trait } from '../roles';
import { TYPES } from './client';
import type { Installation } from './installation';
import { roll } from './pods';

/** The two halves of restarting every workload that has a trait, after the keys were restored or imported. */

/** A roll would leave a StatefulSet on the old keys for long, and an executor until its successor is ready. */
const isRolled = ({ kind, traits }: WorkloadEntry) => kind === 'Deployment' && !traits.includes('drains');

/** These are to be deleted all at once. */
export function podsToDelete(installation: Installation, trait: Trait): Pod[] {
  const workloads = installation.workloadsWith(trait).filter((entry) => !isRolled(entry));
  return workloads.flatMap((entry) => installation.pods(entry));
}

/** Rolls each of the other workloads once for each `id`, however often it is called. */
export async function rollDeploymentsWith(installation: Installation, trait: Trait, id: string): Promise<void> {
  for (const entry of installation.workloadsWith(trait).filter(isRolled)) {
    const deployment = installation.workload<Deployment>(entry);
    const rolledFor = deployment?.spec?.template?.metadata?.annotations?.[ANNOTATIONS.keystore];
    if (!deployment || rolledFor === id) continue;
    installation.put(TYPES.Deployment, await roll(installation.client, entry, ANNOTATIONS.keystore, id));
  }
}
