import { Cron } from 'croner';
import type { CronJob, Job } from 'kubernetes-types/batch/v1';
import { JOBS } from '../../names';
import { blocked, type Check, failed, ready, type Verdict, waiting } from '../check';
import { TYPES } from '../client';
import type { Installation } from '../installation';
import { timestamp } from '../time';

/** For the pod to be scheduled and its image pulled. */
const START_MS = 10 * 60_000;

/** The condition that says how a Job has ended, if it has. */
export function endOf(job: Job) {
  const conditions = job.status?.conditions ?? [];
  return conditions.find(({ type, status }) => status === 'True' && (type === 'Complete' || type === 'Failed'));
}

function hasFailedSince(job: Job, time: string): boolean {
  const end = endOf(job);
  return end?.type === 'Failed' && end.lastTransitionTime! > time;
}

function jobVerdict(installation: Installation, name: string): Verdict {
  const job = installation.get<Job>(TYPES.Job, name);
  if (!job) return waiting(`Job ${name} does not exist. Apply the output again.`);
  const end = endOf(job);
  if (!end) return waiting('not finished');
  return end.type === 'Complete' ? ready('complete') : failed(`${end.message}. See: kubectl logs job/${name}`);
}

/** The first run that is due after `time`. Undefined for a date that never comes, such as 30 February. */
function dueAfter(schedule: string, time: string): number | undefined {
  // To Kubernetes "?" is the same as "*".
  const cron = new Cron(schedule.replaceAll('?', '*'), { utcOffset: 0, sloppyRanges: true });
  return cron.nextRun(new Date(time))?.getTime();
}

/** @param succeededAt For a CronJob whose work can be done by other Jobs than its own. */
export function cronJobVerdict(installation: Installation, name: string, succeededAt?: string): Verdict {
  const cronJob = installation.get<CronJob>(TYPES.CronJob, name);
  if (!cronJob) return waiting(`CronJob ${name} does not exist. Apply the output again.`);
  const { suspend, schedule } = cronJob.spec!;
  if (suspend) return blocked('it is suspended, so it never runs. Set its spec.suspend to false.');

  const succeeded = succeededAt ?? cronJob.status?.lastSuccessfulTime;
  const since = succeeded ?? cronJob.metadata!.creationTimestamp!;
  const runNow = `To run it now: kubectl create job --from=cronjob/${name} ${name}-$(date +%s)`;
  const jobs = installation.labelledAs<Job>(TYPES.Job, name);
  const failure = jobs.findLast((job) => hasFailedSince(job, since));
  if (failure) return blocked(`its last run failed. See: kubectl logs job/${failure.metadata!.name}. ${runNow}`);
  if (jobs.some((job) => job.status?.ready)) return ready('running');

  const due = dueAfter(schedule, since);
  if (due === undefined) return blocked(`its schedule, ${schedule}, never comes. Change it.`);
  const isOverdue = Date.now() > due + START_MS;
  if (isOverdue) return blocked(`the run that was due at ${timestamp(due)} has not succeeded. ${runNow}`);
  return ready(succeeded ? `last succeeded at ${succeeded}` : `first due at ${timestamp(due)}`);
}

export function jobChecks(installation: Installation): Check[] {
  const { jobs } = installation.inventory;
  // The backup has a check of its own.
  const cronJobs = installation.inventory.cronJobs.filter((name) => name !== JOBS.backup);
  return [
    ...cronJobs.map((name) => ({ name: `cronjob/${name}`, follows: true, ...cronJobVerdict(installation, name) })),
    ...jobs.map(({ name, after }) => ({ name: `job/${name}`, follows: after, ...jobVerdict(installation, name) })),
  ];
}
