import type { Deployment } from 'kubernetes-types/apps/v1';
import { TYPES } from '../cluster/client';
import { isCountShared, isReleasing, lastAppliedWithoutCount } from '../cluster/replica-count';
import type { WorkloadEntry } from '../inventory';
import { ANNOTATIONS } from '../names';
import type { Context, Duty } from './context';

/** Sees to `releaseCount`. Each write names the version that it has seen, so it never undoes an apply or a scaling. */
export function countsDuty({ installation, client }: Context): Duty {
  async function release(entry: WorkloadEntry, workload: Deployment): Promise<Deployment | undefined> {
    const { name, resourceVersion } = workload.metadata!;
    const lastApplied = lastAppliedWithoutCount(workload);
    if (lastApplied) {
      const metadata = { resourceVersion, annotations: { [ANNOTATIONS.lastApplied]: lastApplied } };
      return client.patch(TYPES[entry.kind], entry.name, { metadata });
    }
    if (isCountShared(workload)) return undefined;
    const body = { metadata: { name, resourceVersion }, spec: { replicas: workload.spec!.replicas } };
    return client.apply(TYPES[entry.kind], entry.name, body);
  }

  return async () => {
    for (const entry of installation.inventory.workloads) {
      const workload = installation.workload<Deployment>(entry);
      const written = workload && isReleasing(workload) && (await release(entry, workload));
      if (written) installation.put(TYPES[entry.kind], written);
    }
  };
}
