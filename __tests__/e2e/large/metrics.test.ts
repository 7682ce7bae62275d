import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, parseAllDocuments } from 'yaml';
import { dashboardRows } from '../../../lib/constructs/monitoring/panels';
import { addServer, job, launcherPodJob, yaml } from '../support/fixtures';
import { isReady, OWN_CLUSTER } from '../support/namespace';
import { Prometheus } from '../support/prometheus';
import { Site, SMALL } from '../support/site';

/** Real Zuul, Nodepool and zuul-launcher send to the real exporter, which a real Prometheus scrapes. */

const site = new Site('metrics');
let prometheus;
let output;

/** The site's own statsd server, which prints what it gets. */
const LISTENER = `import socket
server = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
server.bind(("", 9125))
while True:
    print(server.recv(65535).decode(), flush=True)`;

/** Builds an empty image with the launcher's ZooKeeper, certificate and variables. */
const BUILDER = `import os, pathlib, subprocess, yaml
config = yaml.safe_load(open("/etc/nodepool/nodepool.yaml"))
dib = pathlib.Path("/tmp/dib")
dib.write_text('#!/bin/sh\\nwhile [ "$1" != -o ]; do shift; done\\necho disk > "$2.raw"\\n')
dib.chmod(0o755)
image = {"name": "debian-12.5", "formats": ["raw"], "dib-cmd": str(dib), "elements": ["vm"]}
folders = {name: f"/tmp/{name}" for name in ("images-dir", "build-log-dir", "elements-dir")}
for folder in folders.values():
    os.mkdir(folder)
zookeeper = {key: value for key, value in config.items() if key.startswith("zookeeper")}
pathlib.Path("/tmp/builder.yaml").write_text(yaml.safe_dump({**zookeeper, **folders, "diskimages": [image]}))
log = open("/tmp/builder.log", "w")
subprocess.Popen(["nodepool-builder", "-f", "-c", "/tmp/builder.yaml"], stdin=log, stdout=log, stderr=log)`;

const jobOn = (label) => job(label, label, [{ raw: 'true' }]);

function podProvider(name, label, fields = {}) {
  const labels = [{ name: label, type: 'pod', image: 'docker.io/library/python:3.12', ...fields }];
  return { name, driver: 'kubernetes', pools: [{ name: `${site.name}-${label}`, 'max-servers': 2, labels }] };
}

/** A job on a pod of zuul-launcher's, and one whose label lacks the tags that the admission policy asks for. */
function launcherJobs() {
  const files = launcherPodJob(site.name);
  const items = parse(files['zuul.d/pods.yaml']);
  const [label] = items.find(({ provider }) => provider).provider.labels;
  items.push(
    { label: { name: 'untagged', image: 'python', flavor: 'pod' } },
    { provider: { name: 'refused', section: 'pods', labels: [{ ...label, name: 'untagged', tags: undefined }] } },
  );
  return { ...files, ...jobOn('untagged'), 'zuul.d/pods.yaml': yaml(items) };
}

const objectOf = (kind, name) => output.find((object) => object.kind === kind && object.metadata.name === name);

/** The Prometheus operator's objects are for Prometheus below, since this cluster has no such kinds. */
async function apply() {
  await site.synth();
  output = parseAllDocuments(readFileSync(join(site.dist, 'zuul.k8s.yaml'), 'utf8')).map((each) => each.toJS());
  await site.applyObjects(...output.filter(({ apiVersion }) => !apiVersion.startsWith('monitoring.coreos.com')));
}

/** What KEDA would read. */
async function exported() {
  const { status, body } = await site.request(`http://zuul-statsd.${site.name}.svc:9102/metrics`);
  expect(status).toBe(200);
  return body.split('\n');
}

const untilExported = (line, seconds = 90) =>
  site.until(`the exporter has ${line}`, async () => (await exported()).includes(line), seconds);

const untilSeries = (expr, seconds?) =>
  site.until(`${expr} has data`, async () => [await prometheus.query(expr)].find((all) => all.length > 0), seconds);

const queriesOf = (panels) => panels.flatMap(({ targets = [] }) => targets.map(({ expr }) => expr));

/** A quantile of no events is NaN, which Grafana shows as no data. */
async function expectData(queries) {
  for (const expr of queries) {
    const hasData = async () => (await prometheus.query(expr)).some(({ value }) => Number.isFinite(value));
    await site.until(`${expr} has data`, hasData, 60);
  }
}

(OWN_CLUSTER ? describe : describe.skip)('with monitoring and a statsd server of its own', () => {
  beforeAll(async () => {
    await site.prepare({ ...jobOn('good'), ...jobOn('bad'), ...launcherJobs() });
    await addServer(site, 'graphite', { image: 'docker.io/library/python:3.12', command: ['python3', '-c', LISTENER] });
    await site.setSecret('graphite', { host: 'graphite' });
    site.nodepool = {
      labels: [{ name: 'good' }, { name: 'bad' }],
      // The API server refuses a limit below the request.
      providers: [podProvider('pods.v1', 'good'), podProvider('broken', 'bad', { cpu: 2, 'cpu-limit': 1 })],
    };
    const host = { valueFrom: { secretKeyRef: { name: 'graphite', key: 'host' } } };
    site.spec.connections.cluster = { driver: 'kubernetes' };
    Object.assign(site.spec.executor, { zone: 'eu.west', allow_unzoned: true });
    Object.assign(site.spec.launcher, { type: 'both', podNodes: {}, ...SMALL });
    Object.assign(site.spec, {
      zookeeper: { count: 1 },
      // A paused executor does not merge, and the scheduler needs a merge to enqueue a commit.
      merger: { count: 1, ...SMALL },
      monitoring: {
        podMonitor: true,
        prometheusRule: true,
        dashboard: true,
        statsdExporter: { nodeSelector: { pool: 'none' } },
      },
      statsd: { server: '%(ZUUL_STATSD)s', port: 9125, prefix: 'ci.eu' },
      env: [
        { name: 'ZUUL_STATSD', ...host },
        { name: 'STATSD_HOST', value: '$(ZUUL_STATSD)' },
        { name: 'STATSD_PORT', value: '9125' },
      ],
    });
    await apply();
  });
  afterAll(async () => {
    await prometheus?.stop();
    await site.remove();
  });

  test('Zuul and Nodepool start and run a build while the exporter cannot start', async () => {
    const isOnlyExporter = (names) => names.length === 1 && names[0].startsWith('zuul-statsd');
    const unreadyPods = async () => (await site.pods()).flatMap((pod) => (isReady(pod) ? [] : pod.metadata.name));
    const unreadyLines = async () =>
      (await site.status()).checks.flatMap(({ name, state }) => (state === 'ready' ? [] : name));
    await site.until('the other pods are ready', async () => isOnlyExporter(await unreadyPods()), 600);
    await site.until('the other lines of status are ready', async () => isOnlyExporter(await unreadyLines()));
    expect(await site.build('good')).toMatchObject({ result: 'SUCCESS' });
    expect((await site.pods('zuul-statsd')).map(isReady)).toEqual([false]);
  });

  test('once it runs, it gets their figures, and Prometheus scrapes every target of the PodMonitor', async () => {
    const before = await site.processes();
    delete site.spec.monitoring.statsdExporter;
    await apply();
    await site.wait();
    for (const gauge of ['jobs_queued', 'jobs_running']) {
      await untilExported(`zuul_executor_${gauge}{zone=""} 0`);
      await untilExported(`zuul_executor_${gauge}{zone="eu_west"} 0`);
      await untilExported(`zuul_merger_${gauge} 0`);
    }
    const others = Object.entries(before).filter(([name]) => !name.startsWith('zuul-statsd'));
    expect(await site.processes()).toMatchObject(Object.fromEntries(others));

    prometheus = new Prometheus(site, objectOf('PodMonitor', 'zuul'), objectOf('PrometheusRule', 'zuul'));
    await prometheus.start();
    const components = ['executor', 'fingergw', 'launcher', 'merger', 'scheduler', 'statsd', 'watcher', 'web'];
    await untilSeries(`count(up == 1) == ${components.length + 1}`);
    expect((await prometheus.query('up')).map((target) => target.app_kubernetes_io_component).sort()).toEqual([
      'zookeeper',
      ...components.map((name) => `zuul-${name}`),
    ]);
  });

  test('every query of the dashboard has data after builds, and no alert is on its way', async () => {
    await site.build('good');
    await site.build('on-pod');
    const [text] = Object.values(objectOf('ConfigMap', 'zuul-dashboard').data);
    const queries = queriesOf(JSON.parse(text).panels);
    expect(queries.length).toBeGreaterThan(25);
    await expectData(queries);

    expect(await untilSeries('zuul_builds_total{pipeline="on-pod"}')).toMatchObject([
      { tenant: 'main', result: 'SUCCESS', value: 1 },
    ]);
    expect(await prometheus.query('nodepool_launches_total')).toMatchObject([
      { provider: 'pods.v1', result: 'ready', value: 1 },
    ]);
    // This cluster has no cert-manager's and no kubelet's metrics, and the rules on those stay quiet too.
    await untilSeries('absent(ALERTS)');
    const { groups } = await prometheus.api('rules');
    expect(new Set(groups[0].rules.map(({ health }) => health))).toEqual(new Set(['ok']));
  });

  test("so has every query of the builder's row, after a real nodepool-builder has built an image", async () => {
    const launcher = (await site.pods()).find(({ metadata }) => metadata.name.startsWith('nodepool-launcher-pods'));
    await site.exec(launcher.metadata.name, ['python3', '-c', BUILDER]);
    expect(await untilSeries('nodepool_image_build_exit_code')).toMatchObject([{ image: 'debian-12.5', value: 0 }]);
    const [{ panels }] = dashboardRows(`namespace="${site.name}"`, new Set(['statsd', 'builder']));
    await expectData(panels.flatMap(({ queries }) => Object.values(queries)));
  });

  test('the first launches that fail, of Nodepool and of zuul-launcher, set off the alert', async () => {
    await site.enqueue('bad');
    await site.enqueue('untagged');
    const alerts = 'ALERTS{alertname="ZuulLaunchesFailing"}';
    await untilSeries(`count(${alerts}) == 2`);
    expect((await prometheus.query(alerts)).map(({ provider }) => provider).sort()).toEqual([
      'broken',
      expect.stringMatching(/refused$/),
    ]);
  });

  test("the site's server gets the dropped lines too, with its prefix, and the metrics name no job, branch or pod", async () => {
    const lines = (await site.kubectl(['logs', 'graphite'])).split('\n');
    const expected = [
      /^ci\.eu\.zuul\.tenant\.main\.pipeline\.good\.project\..*\.job\.good\.SUCCESS:1\|c$/,
      /^ci\.eu\.zuul\.executor\.[\d_]+\.running_builds:\d+\|g$/,
      /^ci\.eu\.zuul\.nodes\.launch\.ready:1\|c$/,
      /^nodepool\.launch\.ready:1\|c$/,
    ];
    expect(expected.filter((pattern) => !lines.some((line) => pattern.test(line)))).toEqual([]);

    const text = await exported();
    const own = text.filter((line) => !/^(#|$|go_|process_|promhttp_|statsd_)/.test(line));
    expect(own.filter((line) => !/^(zuul|nodepool)_/.test(line) || /master|(\d+_){3}\d/.test(line))).toEqual([]);
    const labels = new Set(own.flatMap((line) => line.match(/\w+(?==")/g) ?? []));
    expect([...labels].sort().join(' ')).toBe(
      'format image label le pipeline provider queue resource result state tenant zone',
    );
    const pipelines = new Set(own.flatMap((line) => line.match(/(?<=pipeline=")[^"]*/) ?? []));
    expect([...pipelines].sort()).toEqual(['bad', 'good', 'on-pod', 'untagged']);
    expect(text.filter((line) => line.startsWith('statsd_exporter_events_conflict_total'))).toEqual([]);
  });

  test('a new exporter gets the figures of the running senders, such as a build that no executor takes', async () => {
    await site.kubectl(['delete', 'pod', '--selector=cdk8s-zuul/workload=zuul-statsd']);
    await site.exec(await site.executor(), ['zuul-executor', 'pause']);
    await untilExported('zuul_executors_accepting{zone=""} 0');
    await site.enqueue('good');
    await untilExported('zuul_executor_jobs_queued{zone=""} 1');
    await untilExported('nodepool_max_servers{provider="pods.v1"} 2');
    await prometheus.discover();
    await untilSeries('ALERTS{alertname="ZuulBuildsWaiting"}');
  });

  test("the scheduler's gauges go missing within two minutes of its end, and the alert says so", async () => {
    await site.kubectl(['scale', 'statefulset/zuul-scheduler', '--replicas=0']);
    await site.until('the scheduler is gone', async () => (await site.pods('zuul-scheduler')).length === 0);
    const isQueue = (line) => /^zuul_(executor|merger)_jobs_/.test(line);
    await site.until('its gauges are gone', async () => !(await exported()).some(isQueue), 120);
    expect(await untilSeries('ALERTS{alertname="ZuulMetricsMissing"}')).toMatchObject([{ sender: 'zuul-scheduler' }]);
    expect(await prometheus.query('nodepool_max_servers')).toHaveLength(2);
  });
});
