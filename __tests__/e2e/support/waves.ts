import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { final } from './namespace';

/** Argo CD's sync, with its rules for health. */

const condition = ({ status }, type) => status?.conditions?.find((entry) => entry.type === type);
const byReady = (object) =>
  ({ True: 'Healthy', False: 'Degraded' })[condition(object, 'Ready')?.status] ?? 'Progressing';
const healthyIf = (holds) => (holds ? 'Healthy' : 'Progressing');

const HEALTH = {
  Issuer: byReady,
  Certificate: (object) => (condition(object, 'Issuing')?.status === 'True' ? 'Progressing' : byReady(object)),
  Job: (object) => (condition(object, 'Failed') ? 'Degraded' : healthyIf(condition(object, 'Complete'))),
  PersistentVolumeClaim: ({ status }) => healthyIf(status.phase === 'Bound'),
  Ingress: ({ status }) => healthyIf(status.loadBalancer?.ingress),
  StatefulSet: ({ metadata, spec, status }) =>
    healthyIf(
      status.observedGeneration === metadata.generation &&
        (status.readyReplicas ?? 0) >= spec.replicas &&
        (status.updatedReplicas ?? 0) >= spec.replicas,
    ),
  Deployment: (object) => {
    const { metadata, spec, status } = object;
    if (condition(object, 'Progressing')?.reason === 'ProgressDeadlineExceeded') return 'Degraded';
    return healthyIf(
      status.observedGeneration === metadata.generation &&
        [status.replicas, status.updatedReplicas, status.availableReplicas].every(
          (count = 0) => count === spec.replicas,
        ),
    );
  },
};

export const healthOf = (object) =>
  object.metadata.deletionTimestamp ? 'Progressing' : (HEALTH[object.kind]?.(object) ?? 'Healthy');

/** Synthesizes, and applies wave by wave. Returns the waves. */
export async function sync(site) {
  await site.synth();
  const objects = parseAllDocuments(readFileSync(join(site.dist, 'zuul.k8s.yaml'), 'utf8')).map((document) =>
    document.toJS(),
  );
  const waveOf = (object) => Number(object.metadata.annotations['argocd.argoproj.io/sync-wave']);
  const waves = [...new Set(objects.map(waveOf))].sort((a, b) => a - b);
  for (const wave of waves) {
    const list = JSON.stringify({
      apiVersion: 'v1',
      kind: 'List',
      items: objects.filter((object) => waveOf(object) === wave),
    });
    await site.kubectl(['apply', '--filename=-'], list);
    if (wave === waves.at(-1)) break;
    await site.until(`wave ${wave} is healthy`, async () => {
      const live = JSON.parse(await site.kubectl(['get', '--filename=-', '--output=json'], list));
      const states = (live.items ?? [live]).map((object) => [object.metadata.name, healthOf(object)]);
      if (states.some(([, state]) => state === 'Degraded')) throw final(`wave ${wave} fails the sync: ${states}`);
      return states.every(([, state]) => state === 'Healthy');
    });
  }
  return waves;
}
