import type { Deployment, StatefulSet } from 'kubernetes-types/apps/v1';
import { ANNOTATIONS, MANAGER } from '../names';
import { valueAt } from '../plain-data';
import type { KubeObject } from './client';

/**
 * An apply removes a field that the last one had and it has not, and Kubernetes then takes the replicas to be 1.
 * Client-side apply knows the last one from an annotation. Server-side apply spares a field that has another owner.
 */

type LiveWorkload = StatefulSet | Deployment;

/** Only of such a workload do the watches keep who applied what. */
export const isReleasing = ({ metadata }: KubeObject): boolean =>
  metadata!.annotations?.[ANNOTATIONS.scaling] === 'releasing';

/** What client-side apply has noted, with no replicas in it. Undefined if it has none as it is. */
export function lastAppliedWithoutCount({ metadata }: LiveWorkload): string | undefined {
  const applied = JSON.parse(metadata!.annotations?.[ANNOTATIONS.lastApplied] ?? '{}') as LiveWorkload;
  if (applied.spec?.replicas === undefined) return undefined;
  return `${JSON.stringify({ ...applied, spec: { ...applied.spec, replicas: undefined } })}\n`;
}

export function isCountShared({ metadata }: LiveWorkload): boolean {
  const own = (metadata!.managedFields ?? []).filter(({ manager }) => manager === MANAGER);
  return own.some(({ fieldsV1 }) => valueAt(fieldsV1, ['f:spec', 'f:replicas']));
}

/** Whether the number of pods would stay as it is, if the next apply left it out. */
export const isCountReleased = (workload: LiveWorkload): boolean =>
  isCountShared(workload) && lastAppliedWithoutCount(workload) === undefined;
