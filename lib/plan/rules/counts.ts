import { isAutoscaled } from '../../inventory';
import type { Check } from './check';

/** cluster/replica-count.ts says why a count cannot simply go. */
export const checkCounts: Check = (before, after, findings) => {
  for (const [id, old] of before.workloads) {
    const next = after.workloads.get(id);
    if (next && isAutoscaled(next.scaling) && old.scaling === undefined && old.replicas > 1) {
      findings.refuse('count-dropped', `${old.name} would drop from ${old.replicas} pods to 1 before it is scaled.`);
    }
  }
};
