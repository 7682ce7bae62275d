import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { Workload, ZuulMonitoring, ZuulStatsd, ZuulWatcher } from '../../lib';
import { statsdMappings } from '../../lib/config/statsd-mappings';
import { everything, ROOT, synth, synthConstructs } from '../support/synth';

const ALL = { prometheusRule: true, dashboard: true };
const MAPPED = parse(statsdMappings()).mappings.flatMap(({ name, action }) => (action ? [] : name));

const rulesOf = ({ find }) => find('PrometheusRule', 'zuul').spec.groups[0].rules;
const dashboardOf = ({ find }) => JSON.parse(Object.values(find('ConfigMap', 'zuul-dashboard').data)[0]);
const rowsOf = (output) => dashboardOf(output).panels.flatMap(({ type, title }) => (type === 'row' ? title : []));

const addRole = (chart, role) => new Workload(chart, role, { role, container: { name: 'main', image: 'a:1' } });
const whole = (fields = {}) => synth(everything({ monitoring: ALL, ...fields }), (chart) => addRole(chart, 'builder'));

const withRoles = (...roles) =>
  synthConstructs((chart) => {
    new ZuulMonitoring(chart, 'monitoring', ALL);
    new ZuulWatcher(chart, 'watcher');
    for (const role of roles) {
      if (role === 'statsd') new ZuulStatsd(chart, role);
      else addRole(chart, role);
    }
  });

test.each([
  [['scheduler', 'nodepool'], ['ReconfigureFailed'], []],
  [['statsd', 'executor'], [], []],
  [['statsd', 'executor', 'nodepool'], ['LaunchesFailing', 'MetricsMissing'], ['Nodepool']],
  [['statsd', 'executor', 'launcher'], ['LaunchesFailing', 'MetricsMissing'], ['zuul-launcher']],
  [
    ['statsd', 'scheduler', 'builder'],
    ['ReconfigureFailed', 'BuildsWaiting', 'MergesWaiting', 'NodeRequestsWaiting', 'MetricsMissing'],
    ['Builds', 'Pipelines', 'Images'],
  ],
])('the alerts and the rows follow the roles %j', (roles, alerts, rows) => {
  const output = withRoles(...roles);
  const always = rulesOf(withRoles()).map(({ alert }) => alert);
  const further = rulesOf(output).flatMap(({ alert }) => (always.includes(alert) ? [] : alert.replace('Zuul', '')));
  expect([further, rowsOf(output)]).toEqual([alerts, [...rows, 'Installation']]);
});

test("with no scheduler, nothing asks for a scheduler's figures", () => {
  const output = withRoles('statsd', 'executor', 'nodepool', 'launcher');
  expect(JSON.stringify([rulesOf(output), dashboardOf(output)])).not.toMatch(/zuul_(executor|nodepool|node_wait)_/);
});

test('every query is for this namespace, and names only metrics that are exported', () => {
  const output = whole({ namespace: 'ci' });
  const queries = [...rulesOf(output), ...dashboardOf(output).panels.flatMap(({ targets = [] }) => targets)];
  const selectors = queries.flatMap(({ expr }) => [...expr.matchAll(/((?:zuul|nodepool)_\w+)(\{namespace="ci")?/g)]);
  expect(selectors.length).toBeGreaterThan(50);
  expect(selectors.filter(([, , namespace]) => !namespace)).toEqual([]);
  const names = selectors.map(([, name]) => name.replace(/_(bucket|count)$/, ''));
  expect(names.filter((name) => !MAPPED.includes(name) && !name.startsWith('zuul_watcher_'))).toEqual([]);
});

test('no two panels overlap, and two installations do not share a dashboard', () => {
  const { panels } = dashboardOf(whole());
  const cells = panels.flatMap(({ gridPos: { x, y, w, h } }) =>
    Array.from({ length: w * h }, (_, i) => (y + Math.floor(i / w)) * 24 + x + (i % w)),
  );
  expect(cells.toSorted((a, b) => a - b)).toEqual([...cells.keys()]);

  const identity = (output) => [
    dashboardOf(output).uid,
    ...Object.keys(output.find('ConfigMap', 'zuul-dashboard').data),
  ];
  expect(new Set([...identity(whole()), ...identity(whole({ namespace: 'other' }))]).size).toBe(4);
});

test("the dashboard has the sidecar's label, which a site can change", () => {
  const labelsWith = (labels) =>
    synth({ monitoring: { dashboard: true, labels } }).find('ConfigMap', 'zuul-dashboard').metadata.labels;
  expect(labelsWith({ team: 'ci' })).toMatchObject({ grafana_dashboard: '1', team: 'ci' });
  expect(labelsWith({ grafana_dashboard: 'yes' })).toMatchObject({ grafana_dashboard: 'yes' });
  expect(synth({ monitoring: {} }).find('ConfigMap', 'zuul-dashboard')).toBeUndefined();
});

test('every metric and every alert is documented', () => {
  const page = readFileSync(join(ROOT, 'docs/monitoring.md'), 'utf8');
  const alerts = rulesOf(whole({ backup: { secretName: 'restic' } })).map(({ alert }) => alert);
  expect([...MAPPED, ...alerts].filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
