import type { WorkloadManifest } from '../manifests';
import type { Check } from './check';

function elementsOf({ installation, pod }: WorkloadManifest): string {
  const name = pod.volumes?.find((volume) => volume.name === 'elements')?.configMap?.name;
  const { data, binaryData } = installation.objects.get(`ConfigMap/${name}`) ?? {};
  return JSON.stringify([data, binaryData]);
}

export const checkBuilder: Check = (before, after, findings) => {
  for (const old of before.workloadsOf('builder')) {
    const next = after.workloads.get(old.id);
    if (!next) {
      findings.refuse('builder-removed', `${old.name} is removed, and its volume has the only copy of each build.`);
    } else if (elementsOf(old) !== elementsOf(next)) {
      findings.note(`The elements of ${old.name} change. That starts no build: an image gets them with its next one.`);
    }
  }
  const joinsNodepool = before.workloadsOf('nodepool').length > 0 && before.workloadsOf('builder').length === 0;
  for (const { name } of joinsNodepool ? after.workloadsOf('builder') : []) {
    findings.note(`${name} deletes every image that the Nodepool file lacks, also one that another builder has made.`);
  }
};
