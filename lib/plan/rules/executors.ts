import type { Manifests } from '../manifests';
import type { Check, Findings } from './check';

/** The zones that have executors. */
function zonesOf(manifests: Manifests): string[] {
  const running = manifests.workloadsOf('executor').filter(({ replicas }) => replicas > 0);
  return running.flatMap((group) => group.option('executor', 'zone') ?? []);
}

function noteLostZones(before: Manifests, after: Manifests, findings: Findings): void {
  const kept = zonesOf(after);
  for (const zone of zonesOf(before).filter((each) => !kept.includes(each))) {
    findings.note(
      `No executor here is left in zone ${zone}. Unless another site has one, Zuul gives its jobs to unzoned ` +
        'executors, which may not reach its nodes.',
    );
  }
}

/** A change of executors loses no build, since they drain. But some changes leave a step to take. */
export const checkExecutors: Check = (before, after, findings) => {
  for (const old of before.workloadsWith('drains')) {
    const next = after.successorOf(old);
    if (next?.kind === old.kind) continue;
    const command = `kubectl delete ${old.kind.toLowerCase()} ${old.name} --wait=false`;
    findings.note(
      next
        ? `${old.name} becomes a ${next.kind}. Unless the apply prunes the ${old.kind}, the watcher deletes it once ` +
            'the new pods are ready. Its builds finish either way.'
        : `Unless the apply prunes it, ${old.name} goes on taking builds. Drain it with "${command}".`,
    );
    findings.note(
      'Argo CD holds up its sync until pruned executors have drained, unless the Application has the sync option ' +
        'PrunePropagationPolicy=background, which "cdk8s-zuul gitops argocd" prints.',
    );
    if (old.spec.volumeClaimTemplates) findings.note(`The claims of ${old.name} stay until you delete them.`);
  }
  noteLostZones(before, after, findings);
};
