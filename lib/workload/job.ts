import type { Construct } from 'constructs';
import type { CronJob, Job, JobSpec } from 'kubernetes-types/batch/v1';
import { kubeName, stableHash } from '../kube-name';
import { LABELS } from '../names';
import { PlainObject, WAVES } from './objects';
import { type PodDefinition, podTemplate } from './pod';

function jobSpec(definition: PodDefinition, limits: Partial<JobSpec>): JobSpec {
  const template = podTemplate({ ...definition, pod: { restartPolicy: 'Never', ...definition.pod } });
  // No Service selects these pods, and the watcher has no business with them.
  delete template.metadata!.labels![LABELS.workload];
  return { ...limits, template };
}

export function addCronJob(scope: Construct, definition: PodDefinition, schedule: string): void {
  new PlainObject<CronJob>(
    scope,
    { name: definition.name, component: definition.component, wave: WAVES.zuul },
    {
      apiVersion: 'batch/v1',
      kind: 'CronJob',
      // Without a deadline, one run that hangs would forbid all later ones.
      spec: {
        schedule,
        timeZone: 'Etc/UTC',
        concurrencyPolicy: 'Forbid',
        jobTemplate: { spec: jobSpec(definition, { backoffLimit: 2, activeDeadlineSeconds: 6 * 3600 }) },
      },
    },
  );
}

/**
 * A Job cannot be changed, so its name holds a hash of it, and a change makes a new one under any tool.
 * It has no time to live, or Argo CD and Flux would make it again and again. Returns the name.
 */
export function addJob(scope: Construct, definition: PodDefinition, wave: number, limits: Partial<JobSpec>): string {
  const spec = jobSpec(definition, limits);
  const name = `${kubeName(definition.component, definition.name).slice(0, 52).replace(/-+$/, '')}-${stableHash([definition.name, spec])}`;
  new PlainObject<Job>(scope, { name, component: definition.component, wave }, { apiVersion: 'batch/v1', kind: 'Job', spec });
  return name;
}
