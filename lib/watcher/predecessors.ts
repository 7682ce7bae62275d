import { TYPES } from '../cluster/client';
import type { Installation } from '../cluster/installation';
import { isOfOtherKind, isReady, isTerminating, otherKind } from '../cluster/pods';
import type { WorkloadEntry } from '../inventory';
import type { Context, Duty } from './context';

function hasTakenOver(installation: Installation, entry: WorkloadEntry): boolean {
  const workload = installation.workload(entry);
  const pods = installation.pods(entry).filter((pod) => !isTerminating(pod));
  const others = pods.filter((pod) => isOfOtherKind(pod, entry));
  if (!workload || others.length === 0) return false;
  // Otherwise the other kind may be the new one, of an apply whose inventory is still to come.
  const isSuccessor = others.some(
    ({ metadata }) => metadata!.creationTimestamp! < workload.metadata!.creationTimestamp!,
  );
  const ready = pods.filter((pod) => !others.includes(pod) && isReady(pod));
  return isSuccessor && ready.length >= Math.max(entry.replicas, workload.spec?.replicas ?? 1);
}

/**
 * Executors change between StatefulSet and Deployment with their `rollout`. An apply that does not prune leaves the
 * old ones to take builds on the old configuration. This has them drain, once all the new ones are ready.
 */
export function predecessorsDuty(context: Context): Duty {
  const { installation, client } = context;
  /** The workloads that were told so, by uid. Their pods take a moment to show it. */
  const done = new Set<string>();

  return async () => {
    for (const entry of installation.workloadsWith('drains').filter((each) => hasTakenOver(installation, each))) {
      const { name } = entry;
      const uid = installation.workload(entry)!.metadata!.uid!;
      if (done.has(uid)) continue;
      await client.delete(TYPES[otherKind(entry)], { metadata: { name } });
      done.add(uid);
      context.report(
        'Normal',
        'Replaced',
        `deleted ${otherKind(entry)} ${name}, because the ${entry.kind} has taken over`,
      );
    }
  };
}
