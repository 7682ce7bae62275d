import { type ExecutorGroup, executorGroups } from './executor-groups';
import type { Review } from './review';
import { UNZONED, zonesScaledOn } from './scaling';
import type { Scalable } from './scaling-fields';
import type { Draft } from './settings';

function checkSize(field: Scalable, spec: Draft, review: Review): void {
  const { count, autoscale, releaseCount } = spec[field] ?? {};
  if (autoscale && count !== undefined) {
    review.error([field, 'count'], 'autoscale sets the number of pods. Remove one of the two.');
  }
  if (autoscale?.min !== undefined && autoscale.max !== undefined && autoscale.max < autoscale.min) {
    review.error([field, 'autoscale', 'max'], `this is below min. Raise it to ${autoscale.min} or more.`);
  }
  if (releaseCount && (autoscale || count === 'external')) {
    review.error([field, 'releaseCount'], 'this is for the step before an autoscaler takes over. Remove it.');
  }
}

function checkScaledExecutors({ spec, review }: ExecutorGroup<Draft>): void {
  const { autoscale, count, zone, sigterm_method: method } = spec.executor ?? {};
  if ((autoscale || count === 'external') && String(method).toLowerCase() === 'stop') {
    review.error(['executor', 'sigterm_method'], 'with this, scaling down would abort builds. Remove it.');
  }
  if (autoscale && zone !== undefined && !/^[\w.-]+$/.test(String(zone))) {
    const cause = "autoscale finds the zone's queue by this name.";
    review.error(['executor', 'zone'], `${cause} Write it out, in letters, digits, "-", "_" and ".".`);
  }
}

/** Zuul counts by zone, and not by the group that runs a build. */
function checkSharedQueues(groups: ExecutorGroup<Draft>[], review: Review): void {
  const all = groups.map(({ spec }) => spec.executor);
  const taken = new Set<string>();
  for (const { pool, spec } of groups.filter((group) => group.spec.executor?.autoscale)) {
    for (const zone of zonesScaledOn(spec.executor, all)) {
      if (pool && taken.has(zone)) {
        const builds = zone === UNZONED ? 'the unzoned builds' : `the builds of zone ${zone}`;
        const cause = `another group is scaled on ${builds} too, and each would grow to carry all of them.`;
        review.warn(['executor', 'pools', pool], `${cause} Give this one a count, or a zone of its own.`);
      }
      taken.add(zone);
    }
  }
}

export function checkScaling(spec: Draft, review: Review): void {
  checkSize('merger', spec, review);
  checkSize('web', spec, review);
  const groups = executorGroups(spec, review);
  for (const group of groups) {
    checkSize('executor', group.spec, group.review);
    checkScaledExecutors(group);
  }
  checkSharedQueues(groups, review);
}
