import { Chart } from 'cdk8s';
import {
  CertManagerCa,
  NodepoolLauncher,
  planFolders,
  ZooKeeperCluster,
  ZuulChart,
  ZuulDatabase,
  ZuulJobs,
  ZuulMonitoring,
  ZuulNetworkPolicies,
  ZuulServices,
  ZuulStatsd,
  ZuulWatcher,
} from '../../lib';
import { BASE, mistakes, outputOf, synth, synthConstructs } from '../support/synth';

const JOBS = { preInstall: { seed: { image: 'a:1' } }, postInstall: { smoke: { image: 'a:1' } } };
const NODEPOOL = { config: { secretName: 'nodepool' } };

function addCore(chart, zookeeperProps = {}) {
  const zookeeper = new ZooKeeperCluster(chart, 'zookeeper', { ca: new CertManagerCa(chart, 'ca'), ...zookeeperProps });
  const database = new ZuulDatabase(chart, 'database');
  const statsd = new ZuulStatsd(chart, 'statsd');
  new ZuulServices(chart, 'zuul', { ...BASE, zookeeper, database, statsd: statsd.zuulOptions });
  new NodepoolLauncher(chart, 'nodepool', { ...NODEPOOL, zookeeper, env: statsd.nodepoolEnv });
}

function addAround(chart) {
  new ZuulNetworkPolicies(chart, 'policies');
  new ZuulMonitoring(chart, 'monitoring');
  new ZuulJobs(chart, 'jobs', JOBS);
  new ZuulWatcher(chart, 'watcher');
}

/** With every list in one order, where the order of the constructs decides that. */
function comparable({ objects, inventory }) {
  const sorted = (list) => list.map((item) => JSON.stringify(item)).sort();
  const rules = objects.find(({ kind }) => kind === 'Role').rules;
  return [
    sorted(objects.filter(({ kind, metadata }) => kind !== 'Role' && metadata.name !== 'zuul-inventory')),
    sorted(rules.map((rule) => ({ ...rule, resourceNames: rule.resourceNames?.toSorted() }))),
    Object.values(inventory()).map((value) => (Array.isArray(value) ? sorted(value) : value)),
  ];
}

test.each([
  ['last', [addCore, addAround]],
  ['first', [addAround, addCore]],
])('with the watcher, policies, monitoring and Jobs made %s, the output is that of a ZuulChart', (_, steps) => {
  const monitoring = { podMonitor: true, prometheusRule: true };
  const whole = synth({ namespace: 'ci', launcher: NODEPOOL, jobs: JOBS, monitoring });
  const parts = synthConstructs((chart) => steps.forEach((step) => step(chart)));
  expect(comparable(parts)).toEqual(comparable(whole));
  expect(parts.all('NetworkPolicy', 'PodMonitor', 'PrometheusRule', 'Job')).toHaveLength(7);
  expect(parts.inventory().generated.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['zuul-db', 'zuul-keystore', 'zuul-executor-sshkey']),
  );
});

test('without a watcher there is no alert that needs one, and no Job that would wait for one', () => {
  const { find } = synthConstructs((chart) => (addCore(chart), new ZuulMonitoring(chart, 'monitoring')));
  expect(JSON.stringify(find('PrometheusRule', 'zuul'))).toMatch(/^(?!.*zuul_watcher_).*ZuulZooKeeperNoQuorum/);
  expect(mistakes(() => synthConstructs((chart) => new ZuulJobs(chart, 'jobs', JOBS)))).toEqual([
    expect.stringContaining('Add a ZuulWatcher'),
  ]);
});

test('plan guards an output that has no inventory', () => {
  const [before, after] = [{}, { count: 5 }].map((props) =>
    outputOf(synthConstructs((chart) => addCore(chart, props))),
  );
  expect(planFolders(before, after).hazards).toMatchObject([{ rule: 'zookeeper-resize' }]);
});

test('`parts` is refused by name, and so is any other construct where none belongs', () => {
  const build = (chart) => new ZuulWatcher(chart, 'watcher', { parts: [new CertManagerCa(chart, 'ca')], image: chart });
  expect(mistakes(() => synthConstructs(build))).toEqual([
    'watcher.image: expected text, but found a mapping.',
    expect.stringContaining('watcher.parts: unknown field. Remove it'),
  ]);
});

test('no fourth argument turns the checks off', () => {
  expect(mistakes(() => synthConstructs((chart) => new ZuulDatabase(chart, 'db', { count: 2 }, {})))).toHaveLength(1);
});

describe('one namespace', () => {
  test.each([
    ['two charts', (chart, app) => new ZuulChart(app, 'second', BASE)],
    ['a second watcher', (chart) => new ZuulWatcher(chart, 'again')],
    [
      'a second CA of the same name',
      (chart, app) => new CertManagerCa(new Chart(app, 'x', { namespace: 'zuul' }), 'ca'),
    ],
  ])('cannot hold %s', (_, extend) => {
    expect(mistakes(() => synth({}, extend))).toEqual([expect.stringMatching(/both make .* in namespace zuul/)]);
  });

  test('knows nothing of the installation in another', () => {
    const second = (chart, app) => new ZuulChart(app, 'second', { ...BASE, namespace: 'other', merger: { count: 1 } });
    expect(synth({}, second).objects).toEqual(synth().objects);
  });
});
