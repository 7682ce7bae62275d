import { type ExecutorGroup, executorGroups } from './executor-groups';
import { obstacleToOverlap, overlaps } from './executor-rollout';
import { asFlag, hasVariable } from './option-values';
import type { Review } from './review';
import type { Draft } from './settings';
import { isSized, mostPods } from './scaling';

/** Checks of how each group of executors is rolled out, and of whether the groups take all work between them. */

type Group = ExecutorGroup<Draft>;

function checkRollout({ spec, review }: Group): void {
  const { rollout, updateStrategy } = spec.executor ?? {};
  const obstacle = obstacleToOverlap(spec);
  if (rollout === 'overlap' && obstacle) {
    review.error(['executor', 'rollout'], `old and new executors cannot overlap, because ${obstacle}. Remove this.`);
  }
  if (!overlaps(spec) && updateStrategy?.rollingUpdate?.maxSurge !== undefined) {
    const path = ['executor', 'updateStrategy', 'rollingUpdate', 'maxSurge'];
    review.error(path, 'these executors are replaced one by one. Remove this, or set "rollout: overlap".');
  }
}

/** The fields that mean something else in a second group. */
function checkInherited({ executor = {} }: Draft, review: Review): void {
  for (const [name, pool = {}] of Object.entries(executor.pools ?? {})) {
    const path = ['executor', 'pools', name];
    if (executor.count === 0 && !isSized(pool)) {
      review.warn(path, 'it inherits a count of 0, and so has no executors. Give it a count.');
    }
    if (executor.service?.nodePort !== undefined && !('service' in pool)) {
      review.error(path, 'it inherits a nodePort, which only one Service can have. Give it a service of its own.');
    }
  }
}

/** A zoned group that says `allow_unzoned: false` is taken to know who runs the other jobs. */
function checkUnzonedJobs(running: Group[]): void {
  const isSeenTo = ({ spec: { executor = {} } }: Group) =>
    executor.zone === undefined || executor.allow_unzoned !== undefined;
  if (running.some(isSeenTo)) return;
  for (const { review } of running) {
    review.warn(
      ['executor', 'zone'],
      'these executors would take no job that has no node in this zone. ' +
        'Set allow_unzoned to true, or to false if other executors take those jobs.',
    );
  }
}

function checkMerges({ merger }: Draft, running: Group[]): void {
  const mayMerge = ({ spec }: Group) => {
    const flag = spec.executor?.merge_jobs ?? true;
    return hasVariable(flag) || asFlag(flag) !== false;
  };
  if (mostPods(merger, 0) > 0 || running.some(mayMerge)) return;
  for (const { review } of running) {
    review.warn(
      ['executor', 'merge_jobs'],
      'with no merger either, nothing here reads a repository, and no tenant loads. Set merger.count, or remove this.',
    );
  }
}

export function checkExecutors(spec: Draft, review: Review): void {
  const groups = executorGroups(spec, review);
  groups.forEach(checkRollout);
  checkInherited(spec, review);
  // The main site takes whatever a remote one does not.
  if ('remote' in spec) return;
  const running = groups.filter((group) => mostPods(group.spec.executor, 1) > 0);
  checkUnzonedJobs(running);
  checkMerges(spec, running);
}
