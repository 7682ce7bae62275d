import type { Scaling } from '../inventory';
import { asFlag } from './option-values';
import type { Draft } from './settings';

/** What the fields of scaling-fields.ts amount to. */

type Sized = Pick<NonNullable<Draft['merger']>, 'count' | 'autoscale' | 'releaseCount'>;

/** Whether the user has asked for any number of pods, even none. */
export const isSized = (component: Sized = {}): boolean => 'count' in component || 'autoscale' in component;

export function mostPods({ count, autoscale }: Sized = {}, defaultCount: number): number {
  return count === 'external' ? Infinity : (autoscale?.max ?? count ?? defaultCount);
}

/** The props `replicas` and `scaling` of a component's Workload. */
export function sizeOf({ count = 1, autoscale, releaseCount }: Sized = {}): { replicas: number; scaling?: Scaling } {
  if (autoscale) return { replicas: autoscale.min!, scaling: 'auto' };
  if (count === 'external') return { replicas: 1, scaling: 'external' };
  return { replicas: count, scaling: releaseCount ? 'releasing' : undefined };
}

/** Whether anything is scaled on Zuul's queues, whose lengths only statsd is told. */
export function scalesOnQueues({ executor, merger }: Pick<Draft, 'executor' | 'merger'>): boolean {
  return [merger, executor, ...Object.values(executor?.pools ?? {})].some((component) => component?.autoscale);
}

/** Stands for the builds that are in no zone. */
export const UNZONED = '';

/**
 * The zones whose builds a group of executors is scaled on. A zoned group answers for the unzoned builds only
 * where no group is there for them alone.
 */
export function zonesScaledOn(group: Draft['executor'] = {}, all: Draft['executor'][]): string[] {
  if (group.zone === undefined) return [UNZONED];
  const hasUnzonedGroup = all.some((other) => other?.zone === undefined && mostPods(other, 1) > 0);
  const takesUnzoned = asFlag(group.allow_unzoned ?? false) === true && !hasUnzonedGroup;
  return takesUnzoned ? [String(group.zone), UNZONED] : [String(group.zone)];
}
