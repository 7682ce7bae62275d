import { JsonPatch } from 'cdk8s';
import { plan } from '../plan/support';
import { mistakes, synth } from '../support/synth';

const autoscale = { min: 2, max: 9 };
const NAMES = { executor: 'zuul-executor', merger: 'zuul-merger', web: 'zuul-web' };
const errorsOf = (fields, extend?) => mistakes(() => synth(fields, extend).chart.node.root.synth());

/** The series that a ScaledObject's formula adds up. */
function seriesOf({ find }, name) {
  const { triggers, advanced } = find('ScaledObject', name).spec;
  const terms = advanced.scalingModifiers.formula.split(' + ');
  return terms.map((term) => triggers.find((trigger) => trigger.name === term).metadata.valueLocation);
}

const ofZone = (zone) => ['queued', 'running'].map((state) => `zuul_executor_jobs_${state}{zone="${zone}"}`);

describe.each(Object.entries(NAMES))('%s', (field, name) => {
  test.each([{ autoscale }, { count: 'external' }])('with %j has no replicas, and has a budget', (size) => {
    const output = synth({ [field]: size });
    expect(output.workload(name).spec).not.toHaveProperty('replicas');
    expect(output.find('PodDisruptionBudget', name).spec.maxUnavailable).toBe(1);
    const scalers = output.all('ScaledObject', 'HorizontalPodAutoscaler').map(({ spec }) => spec.scaleTargetRef);
    expect(scalers).toEqual(size.autoscale ? [{ apiVersion: 'apps/v1', kind: output.workload(name).kind, name }] : []);
    expect(output.warnings).toEqual([]);
  });

  // prettier-ignore
  test.each([
    [{ autoscale, count: 2 }, 'count: autoscale sets the number of pods'],
    [{ autoscale: { min: 3, max: 2 } }, 'autoscale.max: this is below min'],
    [{ autoscale: { min: 0, max: 2 } }, 'autoscale.min: expected at least 1'],
    [{ autoscale: { max: 2 } }, 'autoscale.min: this field is required'],
    [{ count: 'auto' }, 'count: expected a whole number, or external'],
    [{ count: -1 }, 'count: expected at least 0'],
    [{ count: 'external', releaseCount: true }, 'releaseCount: this is for the step before'],
  ])('refuses %j', (size, message) => {
    expect(errorsOf({ [field]: size })).toEqual([expect.stringContaining(`${field}.${message}`)]);
  });
});

test('each group is scaled on the queued and running builds of its own zone', () => {
  const pools = { eu: { zone: 'eu.west', allow_unzoned: true }, fixed: { count: 1 } };
  const output = synth({ executor: { autoscale, pools }, merger: { autoscale } });
  expect(output.all('ScaledObject')).toHaveLength(3);
  expect(seriesOf(output, 'zuul-executor')).toEqual(ofZone(''));
  expect(seriesOf(output, 'zuul-executor-eu')).toEqual(ofZone('eu_west'));
  expect(seriesOf(output, 'zuul-merger')).toEqual(['zuul_merger_jobs_queued', 'zuul_merger_jobs_running']);
  expect(output.workload('zuul-executor-fixed').spec.replicas).toBe(1);
});

test('a zoned group that alone takes the unzoned builds is scaled on those too', () => {
  const output = synth({ executor: { autoscale, zone: 'eu', allow_unzoned: true } });
  expect(seriesOf(output, 'zuul-executor')).toEqual([...ofZone('eu'), ...ofZone('')]);
});

test('a ScaledObject reads the exporter, which runs for it, and has no number to fall back on', () => {
  const { find, conf, inventory } = synth({ executor: { autoscale: { ...autoscale, target: 30 } } });
  const { spec } = find('ScaledObject', 'zuul-executor');
  expect(spec).toMatchObject({
    minReplicaCount: 2,
    maxReplicaCount: 9,
    advanced: { scalingModifiers: { target: '30' } },
  });
  expect([spec.fallback, spec.idleReplicaCount]).toEqual([undefined, undefined]);
  const { port } = find('Service', 'zuul-statsd').spec.ports.find(({ name }) => name === 'metrics');
  expect(spec.triggers[0].metadata.url).toBe(`http://zuul-statsd.zuul.svc.cluster.local:${port}/metrics`);
  expect(conf('zuul-scheduler')).toContain('server = zuul-statsd');
  expect(inventory().resources).toContainEqual(expect.objectContaining({ kind: 'ScaledObject', operator: 'KEDA' }));
});

test('web is scaled on CPU, and needs neither KEDA nor the exporter', () => {
  const { find, all, workload } = synth({ web: { autoscale } });
  expect(find('HorizontalPodAutoscaler', 'zuul-web').spec).toMatchObject({
    minReplicas: 2,
    maxReplicas: 9,
    metrics: [{ resource: { name: 'cpu', target: { averageUtilization: 80 } } }],
  });
  expect([all('ScaledObject'), workload('zuul-statsd')]).toEqual([[], undefined]);
});

// prettier-ignore
test.each([
  [{ executor: { autoscale, sigterm_method: 'stop' } }, 'scaling down would abort builds'],
  [{ executor: { count: 'external', sigterm_method: 'stop' } }, 'scaling down would abort builds'],
  [{ executor: { pools: { a: { autoscale, zone: 'a"}' } } } }, 'executor.pools.a.zone: autoscale finds'],
  [{ executor: { autoscale }, monitoring: { statsdExporter: { enabled: false } } }, 'which does not run'],
  [{ executor: { autoscale }, statsd: { server: 'localhost' } }, 'which Zuul does not send to'],
])('refuses %j', (fields, message) => {
  expect(errorsOf(fields)).toEqual([expect.stringContaining(message)]);
});

test('warns of two groups that would each grow for the same builds', () => {
  expect(synth({ executor: { autoscale, pools: { a: {} } } }).warnings).toEqual([
    expect.stringContaining('executor.pools.a: another group is scaled on the unzoned builds too'),
  ]);
});

test('refuses a patch that would fight the autoscaler', () => {
  const patch = ({ services }) => services.web.addJsonPatch(JsonPatch.add('/spec/replicas', 3));
  expect(errorsOf({ web: { autoscale } }, patch)).toEqual([expect.stringContaining("undo the autoscaler's work")]);
});

test('the plan claims no number of pods that it cannot know', () => {
  const scaled = { executor: { count: 'external' } };
  const on = plan({ executor: { count: 5, releaseCount: true } }, scaled);
  expect(on).toMatchObject({ safe: true, drains: [], scales: ["zuul-executor from 5 to an autoscaler's number"] });
  const { drains } = plan(scaled, { executor: { count: 'external', logLevel: 'debug' } });
  expect(drains).toEqual([{ workload: 'zuul-executor', seconds: 21600, oneByOne: false }]);
});
