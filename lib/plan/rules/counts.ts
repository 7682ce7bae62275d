import { isAutoscaled } from '../../inventory';
import { PROCEDURES } from '../procedures';
import type { Check } from './check';

const KIND_FIRST = `Apply the change of its kind by itself, and only then this. ${PROCEDURES['count-dropped']}`;

/** cluster/replica-count.ts says why a count cannot simply go. */
export const checkCounts: Check = (before, after, findings) => {
  for (const old of before.workloads.values()) {
    const next = after.successorOf(old);
    if (!next || !isAutoscaled(next.scaling)) continue;
    const isNewObject = next.kind !== old.kind;
    if (old.replicas > 1 && (isNewObject || old.scaling !== 'releasing')) {
      const message = `${old.name} would drop from ${old.replicas} pods to 1 before it is scaled.`;
      findings.refuse('count-dropped', message, isNewObject ? KIND_FIRST : undefined);
    } else if (isNewObject && isAutoscaled(old.scaling)) {
      findings.note(`The ${next.kind} ${next.name} starts with one pod, until its autoscaler has caught up.`);
    }
  }
};
