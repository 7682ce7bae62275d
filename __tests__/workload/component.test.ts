import { ApiObject, Chart, JsonPatch } from 'cdk8s';
import { planFolders, Workload } from '../../lib';
import { Courier } from '../support/courier';
import { everything, mistakes, outputOf, synth } from '../support/synth';

const MONITORED = { monitoring: { podMonitor: true, prometheusRule: true } };

const entryOf = ({ inventory }, name) => inventory().workloads.find((entry) => entry.name === name);

function selects({ matchLabels = {}, matchExpressions = [] }, labels) {
  const matches = ({ key, operator, values }) => (operator === 'Exists' ? key in labels : values.includes(labels[key]));
  return Object.entries(matchLabels).every(([key, value]) => labels[key] === value) && matchExpressions.every(matches);
}

/** Whether a server's policy lets a workload's pods reach its client port. */
function admits({ find, workload }, server, client) {
  const [{ from }] = find('NetworkPolicy', server).spec.ingress;
  const { labels } = workload(client).spec.template.metadata;
  return from === undefined || from.some(({ podSelector }) => selects(podSelector, labels));
}

describe('a component that is defined outside lib/, and added after the watcher,', () => {
  const withCourier = (props?) => synth(MONITORED, (chart) => new Courier(chart, chart.zookeeper, props));
  const site = withCourier();

  test('is in the inventory, with its traits and its Secrets', () => {
    expect(entryOf(site, 'night-courier')).toMatchObject({
      kind: 'StatefulSet',
      role: 'courier',
      traits: ['usesZooKeeper', 'drains', 'runsZuul'],
      replicas: 2,
      revision: site.workload('night-courier').metadata.annotations['cdk8s-zuul/revision'],
      secrets: [
        { name: 'zookeeper-client-tls', restart: false },
        { name: 'routes', keys: ['night'], restart: true },
      ],
    });
  });

  test('is in the Role, which gains no way into its pods', () => {
    expect(site.mayTouch('patch', 'statefulsets')).toContain('night-courier');
    expect(site.mayTouch('get', 'secrets')).toContain('routes');
    expect(site.mayTouch('create', 'pods/exec')).toEqual(synth().mayTouch('create', 'pods/exec'));
  });

  test('has the watcher watch no Secret that the Role forbids, which would stop every duty', () => {
    const output = withCourier({ file: { kind: 'Secret', name: 'unmounted', key: 'a' } });
    expect(output.mayTouch('watch', 'secrets')).toContain('unmounted');
  });

  test('is let in by the policies that its traits name, and by no other', () => {
    const reach = (output) => ['zookeeper', 'zuul-db'].filter((server) => admits(output, server, 'night-courier'));
    expect(reach(site)).toEqual(['zookeeper']);
    expect(reach(withCourier({ traits: { usesDatabase: true } }))).toEqual(['zuul-db']);
    expect(reach(withCourier({ traits: {} }))).toEqual([]);
  });

  test('is scraped, and its volumes are alerted on', () => {
    const { metadata, spec } = site.workload('night-courier').spec.template;
    const { selector, podMetricsEndpoints } = site.find('PodMonitor', 'zuul').spec;
    expect(selects(selector, metadata.labels)).toBe(true);
    expect(spec.containers[0].ports.map(({ name }) => name)).toContain(podMetricsEndpoints[0].port);

    const { rules } = site.find('PrometheusRule', 'zuul').spec.groups[0];
    const [, claims] = /persistentvolumeclaim=~"(.*?)"/.exec(
      rules.find(({ alert }) => alert === 'ZuulVolumeFilling').expr,
    );
    for (const claim of ['data-night-courier-0', 'data-zookeeper-2']) expect(claim).toMatch(new RegExp(`^${claims}$`));
  });

  test('is in a plan, as its traits say', () => {
    const plan = (traits) =>
      planFolders(outputOf(withCourier(traits)), outputOf(withCourier({ ...traits, options: { image: 'a:16.0.0' } })));
    expect(planFolders(outputOf(synth(MONITORED)), outputOf(site))).toMatchObject({
      created: expect.arrayContaining(['StatefulSet/night-courier']),
      restarts: [],
    });
    expect(plan({})).toMatchObject({
      restarts: [{ workload: 'night-courier' }],
      drains: [{ workload: 'night-courier', pods: 2, seconds: 120 }],
      hazards: [{ rule: 'zuul-major-skip' }],
    });
    expect(plan({ traits: {} })).toMatchObject({ restarts: [{ workload: 'night-courier' }], drains: [], hazards: [] });
  });

  test('counts from any chart of the same namespace, and from no other', () => {
    const inChartOf = (namespace) =>
      synth({}, (chart, app) => new Courier(new Chart(app, 'other', { namespace }), chart.zookeeper));
    expect(entryOf(inChartOf('zuul'), 'night-courier')).toMatchObject({ role: 'courier' });
    expect(entryOf(inChartOf('elsewhere'), 'night-courier')).toBeUndefined();
  });

  test('has the traits of a built-in role, and gives its own to no other workload of that role', () => {
    const output = withCourier({ role: 'executor', traits: { usesDatabase: true, cachesKeys: false } });
    expect(entryOf(output, 'night-courier').traits).toEqual([
      'usesZooKeeper',
      'usesDatabase',
      'drains',
      'runsZuul',
      'uploadsLogs',
    ]);
    expect(['night-courier', 'zuul-executor'].map((name) => admits(output, 'zuul-db', name))).toEqual([true, false]);
  });

  test.each([
    [{ traits: { usesZookeeper: true } }, 'traits.usesZookeeper: unknown field. Did you mean "usesZooKeeper"?'],
    [{ name: 'Night Courier' }, 'name: expected at most 63 lower-case'],
    [{ role: 'zuul-web' }, 'role: this is the name of a built-in workload'],
    [{ name: 'zuul-executor' }, 'both make Service zuul-executor in namespace zuul'],
    [{ name: 'zuul-web', services: [] }, 'both make workload zuul-web'],
    [{ kind: 'Deployment', claim: { size: '1Gi', keep: true } }, 'claim: only a StatefulSet'],
    [{ mounts: [] }, 'claim: no container mounts it'],
    [{ user: 0 }, 'user: expected at least 1'],
    [{ env: [{ name: 'API_TOKEN', value: 'hunter2' }] }, 'env[0].value: a secret is written here'],
    [{ options: { updateStrategy: { type: 'Recreate' } } }, 'a StatefulSet has no type Recreate'],
    [{ options: { podTemplate: { spec: { containers: [{ name: 'main' }] } } } }, 'name it "courier"'],
  ])('is refused with %j', (props, message) => {
    expect(mistakes(() => withCourier(props))).toEqual([expect.stringContaining(message)]);
  });
});

test('every workload is exposed by its owner', () => {
  const { chart, workloads } = synth(everything({ database: { dump: {} } }));
  const { scheduler, executors, web, fingergw, merger, launcher, logs, preview, registry } = chart.services;
  const exposed = [
    ...[chart.zookeeper.workload, chart.database.workload, chart.database.dumps],
    ...[scheduler, ...executors, web, fingergw, merger, launcher, logs, preview, registry],
    ...[...chart.nodepool.launchers, chart.watcher.workload],
  ];
  expect(exposed.every((workload) => workload instanceof Workload)).toBe(true);
  expect(exposed.map((workload) => ApiObject.of(workload).name)).toEqual(
    workloads.map(({ metadata }) => metadata.name),
  );
});

test('a pod label by which nothing finds the pods can be changed', () => {
  const labels = { 'app.kubernetes.io/part-of': 'ci', 'app.kubernetes.io/name': 'dashboard' };
  const { workload } = synth({ web: { podTemplate: { metadata: { labels } } } });
  expect(workload('zuul-web').spec.template.metadata.labels).toMatchObject(labels);
});

describe('a JSON patch', () => {
  const patched = (pick, ...operations) => synth({}, (chart) => pick(chart).addJsonPatch(...operations));
  const executor = (chart) => chart.services.executors[0];
  const revisionOf = (output) => output.workload('zuul-executor').metadata.annotations['cdk8s-zuul/revision'];
  const replicas = (count) => JsonPatch.replace('/spec/replicas', count);

  test.each([
    ['the workload', executor],
    ['its ApiObject', (chart) => ApiObject.of(executor(chart))],
  ])('of the replicas, through %s, gives the same output as the count does', (_, pick) => {
    const output = patched(pick, replicas(5));
    expect(output.objects).toEqual(synth({ executor: { count: 5 } }).objects);
    expect(output.inventory().workloads).toContainEqual(expect.objectContaining({ role: 'executor', replicas: 5 }));
    const back = synth({ executor: { count: 5 } }, (chart) => pick(chart).addJsonPatch(replicas(1)));
    expect(back.objects).toEqual(synth().objects);
  });

  test('with a further Secret reaches the inventory, the Role and the revision, even after a first synth', () => {
    const further = JsonPatch.add('/spec/template/spec/containers/0/envFrom', [{ secretRef: { name: 'further' } }]);
    const output = synth({}, (chart) => (chart.toJson(), executor(chart).addJsonPatch(further)));
    expect(entryOf(output, 'zuul-executor').secrets).toContainEqual({ name: 'further', restart: true });
    expect(output.mayTouch('watch', 'secrets')).toContain('further');
    expect(revisionOf(output)).not.toBe(revisionOf(synth()));
    expect(entryOf(output, 'zuul-executor').revision).toBe(revisionOf(output));
  });

  test("of the tenant file's volume has the watcher load the file that the scheduler really has", () => {
    const index = synth()
      .pod('zuul-scheduler')
      .volumes.findIndex(({ name }) => name === 'tenants');
    const volume = { name: 'tenants', configMap: { name: 'mine' } };
    const output = patched(
      (chart) => chart.services.scheduler,
      JsonPatch.replace(`/spec/template/spec/volumes/${index}`, volume),
    );
    expect(entryOf(output, 'zuul-scheduler').file).toEqual({ kind: 'ConfigMap', name: 'mine', key: 'main.yaml' });
    expect(output.mayTouch('watch', 'configmaps')).toContain('mine');
  });

  test('of any other field of the spec changes the revision, and one that replaces the annotations keeps it', () => {
    expect(revisionOf(patched(executor, JsonPatch.add('/spec/minReadySeconds', 5)))).not.toBe(revisionOf(synth()));
    expect(revisionOf(patched(executor, JsonPatch.add('/metadata/annotations', { a: 'b' })))).toBe(revisionOf(synth()));
  });

  test.each([
    ["a client on the host's network", executor, JsonPatch.add('/spec/template/spec/hostNetwork', true)],
    ['an exposed Service', (chart) => chart.zookeeper.workload.services[0], JsonPatch.add('/spec/type', 'NodePort')],
  ])("for %s keeps ZooKeeper's policy from locking clients out", (_, pick, operation) => {
    expect(patched(pick, operation).find('NetworkPolicy', 'zookeeper').spec.ingress[0].from).toBeUndefined();
  });

  test.each([
    [(chart) => chart.zookeeper.workload, replicas(5), 'Set zookeeper.count'],
    [(chart) => chart.database.workload, replicas(2), 'a database of its own'],
    [executor, JsonPatch.replace('/metadata/name', 'other'), 'a patch renames it to other'],
    [executor, JsonPatch.remove('/spec/template/metadata/labels/cdk8s-zuul~1workload'), 'its pods are found'],
  ])('that nothing could follow is refused (%#)', (pick, operation, message) => {
    expect(mistakes(() => patched(pick, operation))).toEqual([expect.stringContaining(message)]);
  });
});
