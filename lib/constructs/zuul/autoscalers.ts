import type { HorizontalPodAutoscaler } from 'kubernetes-types/autoscaling/v2';
import { NAMES } from '../../names';
import { componentOf } from '../../roles';
import type { Problem } from '../../spec/review';
import { DEFAULT_TARGETS, type Scalable } from '../../spec/scaling-fields';
import { checkAtSynth, contribute } from '../../workload/members';
import { PlainObject, WAVES } from '../../workload/objects';
import { type Workload, workloadsOf } from '../../workload/workload';
import { STATSD_METRICS_PORT } from '../monitoring/zuul-statsd';
import { serviceHost } from '../shared/hosts';
import type { Context } from './context';

/** What `autoscale` adds to a component. */

/** A pod that goes takes its cached repositories along, so a lull must last before any does. */
const BEHAVIOR = { scaleDown: { stabilizationWindowSeconds: 900 } };

interface Autoscaler {
  readonly apiVersion: string;
  readonly kind: string;
  readonly spec: object;
}

function add(workload: Workload, operator: string, object: Autoscaler): void {
  const { name, role } = workload;
  const { apiVersion, kind } = object;
  new PlainObject(workload, { name, component: componentOf(role), wave: WAVES.zuul }, object);
  contribute(workload, () => ({ resources: [{ apiVersion, kind, name, operator }] }));
}

const targetRef = ({ name, apiObject }: Workload) => ({ apiVersion: 'apps/v1', kind: apiObject.kind, name });

/** Without the figures it would stay at `min` for ever. */
function checkExporter({ scope, settings, review }: Context, component: Scalable): Problem[] {
  const runs = workloadsOf(scope).some(({ name, replicas }) => name === NAMES.statsd && replicas > 0);
  if (runs && settings.statsd?.server === NAMES.statsd) return [];
  const fault = runs ? 'Zuul does not send to' : 'does not run';
  const cause = `this scales on the figures of ${NAMES.statsd}, which ${fault}.`;
  review.error([component, 'autoscale'], `${cause} See to that, or use "count: external".`);
  return review.errors;
}

/**
 * Scales on the sum of some series of the statsd exporter. KEDA reads them from the exporter itself. It reports one
 * that is missing as an error, on which Kubernetes leaves the number of pods alone. A `fallback` would undo that.
 */
function addScaledObject(context: Context, component: Scalable, workload: Workload, series: string[]): void {
  const { scope, settings } = context;
  const autoscale = settings[component]?.autoscale;
  if (!autoscale) return;
  const { min, max, target = DEFAULT_TARGETS[component] } = autoscale;
  const url = `http://${serviceHost(scope, NAMES.statsd, settings)}:${STATSD_METRICS_PORT}/metrics`;
  const triggers = series.map((valueLocation, i) => ({
    type: 'metrics-api',
    name: `series${i}`,
    metadata: { url, format: 'prometheus', valueLocation },
  }));
  const formula = triggers.map(({ name }) => name).join(' + ');
  const spec = {
    scaleTargetRef: targetRef(workload),
    minReplicaCount: min,
    maxReplicaCount: max,
    triggers,
    advanced: {
      scalingModifiers: { formula, target: String(target), metricType: 'AverageValue' },
      horizontalPodAutoscalerConfig: { behavior: BEHAVIOR },
    },
  };
  add(workload, 'KEDA', { apiVersion: 'keda.sh/v1alpha1', kind: 'ScaledObject', spec });
  checkAtSynth(workload, () => checkExporter(context, component));
}

const STATES = ['queued', 'running'];

export function autoscaleExecutors(context: Context, workload: Workload, zones: string[]): void {
  // Zuul spells a zone's dots as underscores for statsd.
  const labels = zones.map((zone) => `{zone="${zone.replaceAll('.', '_')}"}`);
  const series = labels.flatMap((label) => STATES.map((state) => `zuul_executor_jobs_${state}${label}`));
  addScaledObject(context, 'executor', workload, series);
}

export function autoscaleMergers(context: Context, workload: Workload): void {
  const series = STATES.map((state) => `zuul_merger_jobs_${state}`);
  addScaledObject(context, 'merger', workload, series);
}

export function autoscaleWeb({ settings }: Context, workload: Workload): void {
  const autoscale = settings.web?.autoscale;
  if (!autoscale) return;
  const { min, max, target = DEFAULT_TARGETS.web } = autoscale;
  const cpu = { name: 'cpu', target: { type: 'Utilization', averageUtilization: target } };
  const spec: HorizontalPodAutoscaler['spec'] = {
    scaleTargetRef: targetRef(workload),
    minReplicas: min,
    maxReplicas: max,
    metrics: [{ type: 'Resource', resource: cpu }],
  };
  add(workload, 'metrics-server', { apiVersion: 'autoscaling/v2', kind: 'HorizontalPodAutoscaler', spec });
}
