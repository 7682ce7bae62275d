import { planFolders } from '../../lib';
import { RULES } from '../../lib/plan/procedures';
import { BASE } from '../support/synth';
import {
  cloudNativePg,
  external,
  images,
  nodepool,
  openstack,
  output,
  percona,
  plan,
  pools,
  projects,
  providers,
  registry,
  zuulLauncher,
} from './support';

const database = (fields) => ({ database: fields });
const postgres = (tag) => database({ image: `postgres:${tag}` });
const env = (name, value) => ({ env: [{ name, value }] });
const container = (name, fields) => ({ podTemplate: { spec: { containers: [{ name, ...fields }] } } });
const dataMount = (mountPath, subPath?) => ({ volumeMounts: [{ name: 'data', mountPath, subPath }] });
const prune = (olderThan) => ({ prune: { olderThan } });
const catalog = (major) =>
  cloudNativePg({ cluster: { imageName: null, imageCatalogRef: { kind: 'ImageCatalog', name: 'pg', major } } });
const perconaVolume = (volumeSpec) => percona({ cluster: { pxc: { volumeSpec } } });
const one = (fields = {}) => providers(openstack('a', fields));
const aws = (fields) =>
  providers({ name: 'a', driver: 'aws', 'region-name': 'east', pools: pools(undefined), ...fields });
const kubernetes = (fields) => providers({ name: 'a', driver: 'kubernetes', pools: pools(undefined), ...fields });
const rack = (list) => providers({ name: 'a', driver: 'static', pools: list });
const cloudFrom = (value) => ({
  ...nodepool('providers: [{name: a, cloud: "%(NODEPOOL_CLOUD)", pools: [{name: p, labels: []}]}]'),
  ...env('NODEPOOL_CLOUD', value),
});
const prefixFrom = (value) => ({ ...database({ table_prefix: '%(ZUUL_PREFIX)s' }), ...env('ZUUL_PREFIX', value) });
const NODE = { name: 'n.example.org', labels: [] };
const MIXED = { executor: { image: 'executor:15.0.0' } };
const NO_BACKUP = { keyBackup: { enabled: false } };

const REFUSED = [
  ['zuul-major-skip', { zuulImageVersion: '12.1.0' }, { zuulImageVersion: '14.0' }],
  ['zuul-major-skip', {}, { executor: { image: 'mirror:5000/executor:16.0.0@sha256:ab' } }],
  ['zuul-downgrade', {}, { zuulImageVersion: '13' }],
  ['zuul-mixed', {}, MIXED],
  ['zuul-mixed', {}, { zuulImageVersion: '15.0.0', web: { image: 'web:14.3.0' } }],
  ['zuul-mixed', {}, { merger: { count: 1, image: 'merger:12.0.0' } }],
  ['zuul-mixed', { merger: { count: 0, image: 'merger:13' } }, { merger: { count: 1, image: 'merger:13' } }],
  ['postgres-major', {}, postgres('19.1-trixie')],
  ['postgres-major', {}, postgres('17')],
  ['postgres-major', cloudNativePg(), cloudNativePg({ image: 'postgresql:17.6-system-trixie' })],
  ['postgres-major', cloudNativePg(), cloudNativePg({ cluster: { imageName: 'postgresql:19.0' } })],
  ['postgres-major', cloudNativePg(), catalog(19)],
  ['mysql-major', percona(), percona({ image: 'percona-xtradb-cluster:8.0.45-36.1' })],
  ['mysql-major', percona(), percona({ cluster: { pxc: { image: 'percona-xtradb-cluster:9.7.0' } } })],
  ['mysql-major', percona(), percona({ cluster: { upgradeOptions: { apply: '9.7.1-1.1' } } })],
  ['table-prefix', {}, database({ table_prefix: 'ci_' })],
  ['table-prefix', database({ secretName: 'db', table_prefix: 'ci_' }), database({ secretName: 'db' })],
  ['table-prefix', prefixFrom('a_'), prefixFrom('b_')],
  ['data-path', {}, database(env('PGDATA', '/var/lib/postgresql/18/docker'))],
  ['data-path', {}, database(container('database', env('PGDATA', '/tmp/data')))],
  ['data-path', {}, database({ env: [{ name: 'PGDATA', valueFrom: { configMapKeyRef: { name: 'a', key: 'b' } } }] })],
  ['data-path', {}, database(container('database', { args: ['postgres', '-D', '/var/lib/postgresql/b'] }))],
  ['data-path', {}, database(container('database', dataMount('/var/lib/postgresql', 'new')))],
  ['data-path', {}, { zookeeper: container('zookeeper', dataMount('/data', 'new')) }],
  ['zookeeper-resize', { zookeeper: { count: 1 } }, {}],
  ['zookeeper-resize', { zookeeper: { count: 5 } }, {}],
  ['zookeeper-move', {}, external('a')],
  ['zookeeper-move', external('a'), {}],
  ['zookeeper-move', external('a/one'), external('a/two')],
  ['database-engine', {}, cloudNativePg()],
  ['database-engine', database({ secretName: 'db' }), {}],
  ['database-engine', database({ dump: {} }), percona()],
  ['namespace', {}, { namespace: 'other' }],
  ['connection-removed', {}, { connections: { renamed: BASE.connections.code } }],
  ['connection-removed', {}, { connections: { code: { driver: 'smtp' } } }],
  [
    'connection-removed',
    projects({ t: { hub: ['a'] } }),
    { ...projects({ t: { code: ['a'] } }), connections: BASE.connections },
  ],
  ['project-moved', projects({ t: { code: ['a', 'b'] } }), projects({ t: { code: ['a'], hub: ['b'] } })],
  ['project-moved', projects({ t: { code: ['a'] } }), projects({ u: { hub: [{ a: { include: [] } }] } })],
  ['project-moved', projects({ t: { code: [{ include: [], projects: ['a'] }] } }), projects({ t: { hub: ['a'] } })],
  [
    'project-moved',
    projects({ t: { code: ['a'] }, u: { code: ['a'] } }),
    projects({ t: { hub: ['a'] }, u: { code: ['a'] } }),
  ],
  ['project-moved', projects({ t: { code: ['ci/app'] } }), projects({ t: { hub: ['acme/app'] } })],
  ['provider-removed', providers(openstack('a', { pools: pools(0, 1) }), openstack('b')), providers(openstack('b'))],
  ['provider-removed', one({ pools: pools(undefined) }), {}],
  ['provider-removed', one(), one({ pools: [] })],
  ['provider-removed', one(), one({ pools: undefined })],
  ['provider-removed', one({ pools: pools(1, 1) }), one({ pools: pools(1) })],
  ['provider-removed', kubernetes({ 'max-servers': 0 }), {}],
  ['provider-removed', rack([{ name: 'p', nodes: [NODE] }]), {}],
  ['provider-removed', rack([{ name: 'p', nodes: [NODE] }]), rack([])],
  ['image-removed', images(['old'], 'old'), images(['new'], 'new')],
  ['image-removed', images(['old'], 'old'), images([])],
  ['images-left', images(['old']), { ...providers(), builder: {} }],
  ['images-left', images(['old']), images(['old'], undefined, { cloud: 'two' })],
  ['builder-removed', images(['old']), { ...images(['old']), builder: { external: true } }],
  ['provider-removed', { launcher: { config: { secretName: 'nodepool' } } }, {}],
  ['provider-moved', one(), one({ cloud: 'two' })],
  ['provider-moved', one(), one({ 'region-name': 'west', pools: pools(0) })],
  ['provider-moved', aws({}), aws({ 'profile-name': 'other' })],
  ['provider-moved', kubernetes({ context: 'a' }), kubernetes({ context: 'b' })],
  ['provider-moved', one(), aws({})],
  ['provider-moved', cloudFrom('one'), cloudFrom('two')],
  ['launcher-removed', zuulLauncher(), { connections: zuulLauncher().connections }],
  ['launcher-removed', zuulLauncher({}, { count: 0 }), {}],
  ['launcher-removed', zuulLauncher(), zuulLauncher(null)],
  ['launcher-removed', zuulLauncher(), zuulLauncher({ cloud: 'two' })],
  ['launcher-removed', zuulLauncher(), zuulLauncher({}, { connection_filter: 'code' })],
  ['prune-sooner', database(prune('180d')), database(prune('18d'))],
  ['prune-sooner', database(prune('2d')), database(prune('47h'))],
  ['prune-sooner', {}, database(prune('180d'))],
  ['prune-sooner', registry(prune('30d')), registry(prune('30h'))],
  ['logs-removed', { logs: {} }, {}],
  ['prune-sooner', { logs: {} }, { logs: { keep: '29d' } }],
  ['prune-sooner', registry(), registry(prune('30d'))],
  ['fewer-backups', database({ dump: {} }), database({ dump: { keep: 6 } })],
  ['fewer-backups', database({ dump: {} }), {}],
  ['fewer-backups', {}, { keyBackup: { generations: 2 } }],
  ['fewer-backups', {}, NO_BACKUP],
  ['fewer-backups', { backup: { secretName: 'backup' } }, {}],
  ['fewer-backups', cloudNativePg({ cluster: { backup: { retentionPolicy: '30d' } } }), cloudNativePg()],
  ['immutable-field', {}, database({ storageSize: '20Gi' })],
  ['immutable-field', {}, database({ storageSize: '10G' })],
  ['immutable-field', {}, { zookeeper: { storageClassName: 'fast' } }],
  ['immutable-field', { executor: { rollout: 'one-by-one' } }, { executor: { storageSize: '1Gi' } }],
  ['count-dropped', { executor: { count: 3 } }, { executor: { autoscale: { min: 3, max: 9 } } }],
  [
    'count-dropped',
    { executor: { count: 3, releaseCount: true, rollout: 'one-by-one' } },
    { executor: { count: 'external' } },
  ],
  ['count-dropped', { merger: { count: 2 } }, { merger: { count: 'external' } }],
  ['immutable-field', cloudNativePg(), cloudNativePg({ storageSize: '10G' })],
  ['immutable-field', cloudNativePg(), cloudNativePg({ storageClassName: 'fast' })],
  [
    'immutable-field',
    cloudNativePg(),
    cloudNativePg({ cluster: { storage: { pvcTemplate: { storageClassName: 'b' } } } }),
  ],
  ['immutable-field', cloudNativePg({ cluster: { walStorage: { size: '1Gi' } } }), cloudNativePg()],
  [
    'immutable-field',
    cloudNativePg({ cluster: { tablespaces: [{ name: 't', storage: { size: '2Gi' } }] } }),
    cloudNativePg({ cluster: { tablespaces: [{ name: 't', storage: { size: '1Gi' } }] } }),
  ],
  ['immutable-field', percona(), percona({ storageSize: '20Gi' })],
  ['immutable-field', percona(), percona({ storageSize: '5Gi', cluster: { enableVolumeExpansion: true } })],
  ['immutable-field', percona(), percona({ storageClassName: 'fast' })],
  ['immutable-field', percona(), perconaVolume({ emptyDir: {} })],
  ['immutable-field', percona(), perconaVolume({ persistentVolumeClaim: null, hostPath: { path: '/data' } })],
];

test.each(REFUSED)('%s refuses change %#, with a procedure, unless that rule is allowed', (rule, before, after) => {
  const folders = [output(before), output(after)];
  expect(planFolders(...folders, { allow: RULES.filter((other) => other !== rule) })).toMatchObject({
    safe: false,
    hazards: [{ rule, allowed: false, procedure: expect.stringMatching(/\w{3,}/) }],
  });
  expect(planFolders(...folders, { allow: [rule] })).toMatchObject({ safe: true, hazards: [{ rule, allowed: true }] });
});

test.each([
  ['the next major version of Zuul', {}, { zuulImageVersion: '15.2.0' }],
  ['an older minor version', {}, { zuulImageVersion: '14.1.0' }],
  ['one component at another minor version', {}, { web: { image: 'web:14.4.0' } }],
  ['another change while the versions stay mixed', MIXED, { ...MIXED, web: { count: 2 } }],
  ['the last stage of an upgrade', MIXED, { zuulImageVersion: '15.0.0' }],
  ['a minor version of PostgreSQL', {}, postgres('18.7')],
  ['the same major version from a catalog', cloudNativePg(), catalog(18)],
  ['a minor version of Percona', percona(), percona({ image: 'percona-xtradb-cluster:8.4.9-9.1' })],
  ['PGDATA set to what it was', {}, database(env('PGDATA', '/var/lib/postgresql/pgdata/'))],
  ['a prefix that is now given by a variable', database({ table_prefix: 'a_' }), prefixFrom('a_')],
  ['another server in an external ZooKeeper', external('a,b'), external('b,c')],
  ['removing a connection that has no projects', { connections: { mail: { driver: 'smtp' } } }, { connections: {} }],
  ['a project in another tenant', projects({ t: { code: ['a'] } }), projects({ u: { code: ['a'] } })],
  ['a namesake on a second connection', projects({ t: { code: ['a'] } }), projects({ t: { code: ['a'], hub: ['a'] } })],
  ['removing one of two namesakes', projects({ t: { code: ['a'], hub: ['a'] } }), projects({ t: { hub: ['a'] } })],
  ['draining a provider', one(), one({ pools: pools(0) })],
  ['removing a drained provider', one({ pools: pools(0, 0) }), {}],
  ['removing one that its own limit has drained', aws({ 'max-servers': 0 }), {}],
  ['removing a drained pool', one({ pools: pools(1, 0) }), one({ pools: pools(1) })],
  ['moving a drained provider', one({ pools: pools(0) }), one({ cloud: 'two' })],
  ['naming the default driver', one(), one({ driver: 'openstack' })],
  ['emptying a static pool', rack([{ name: 'p', nodes: [NODE] }]), rack([{ name: 'p', nodes: [] }])],
  ['renaming a static pool', rack([{ name: 'p', nodes: [NODE] }]), rack([{ name: 'q', nodes: [NODE] }])],
  ['removing an empty static provider', rack([{ name: 'p', nodes: [] }]), {}],
  ['stopping zuul-launcher for a while', zuulLauncher(), zuulLauncher({ rate: 1 }, { count: 0 })],
  ['removing a zuul-launcher that had no cloud', zuulLauncher(null), {}],
  ['removing a cloud that no launcher served', { connections: zuulLauncher().connections }, {}],
  ['the same age in hours', database(prune('2d')), database(prune('48h'))],
  ['no more pruning', { ...database(prune('2d')), ...registry(prune('2d')) }, registry()],
  ['a new log server', {}, { logs: { keep: '1d' } }],
  ['a new registry that prunes', {}, registry(prune('2d'))],
  ['more backups', { ...database({ dump: {} }), ...NO_BACKUP }, database({ dump: { keep: 10 } })],
  ['executors that get a volume, and so become a StatefulSet', {}, { executor: { storageSize: '1Gi' } }],
  ['an autoscaler for a released count', { web: { count: 3, releaseCount: true } }, { web: { count: 'external' } }],
  ['an autoscaler for one pod', {}, { executor: { count: 'external' } }],
  ['a count in place of an autoscaler', { executor: { count: 'external' } }, { executor: { count: 3 } }],
  ['a larger CloudNativePG volume', cloudNativePg(), cloudNativePg({ storageSize: '1Ti' })],
  ['a new volume for its log', cloudNativePg(), cloudNativePg({ cluster: { walStorage: { size: '1Gi' } } })],
  ['the same Percona volume in other units', percona(), percona({ storageSize: '10240Mi' })],
  [
    'a larger Percona volume that the operator may grow',
    percona(),
    percona({ storageSize: '20Gi', cluster: { storageScaling: { enableVolumeScaling: true } } }),
  ],
  ['another cluster domain', {}, { clusterDomain: 'example.net' }],
])('%s is safe', (_, before, after) => {
  expect(plan(before, after).hazards).toEqual([]);
});

test.each([
  ['is no version', percona(), percona({ image: 'percona:main' })],
  ['is no version', cloudNativePg(), cloudNativePg({ image: 'postgresql@sha256:ab' })],
  ['new spec.backup', percona({ cluster: { backup: { schedule: [{}] } } }), percona({ cluster: { backup: {} } })],
  [
    'without the old Secret east',
    { ...one(), externalConfig: { openstack: { secretName: 'east' } } },
    { ...one(), externalConfig: { openstack: { secretName: 'west' } } },
  ],
  [
    'without the old ServiceAccount nodepool-launcher',
    { launcher: { ...kubernetes({}).launcher, podNodes: {} } },
    { ...kubernetes({}), externalConfig: { kubernetes: { secretName: 'other-cluster' } } },
  ],
  [
    'old variable OS_REGION_NAME',
    { ...one(), ...env('OS_REGION_NAME', 'a') },
    { ...one(), ...env('OS_REGION_NAME', 'b') },
  ],
])('what cannot be judged is said: %s', (words, before, after) => {
  expect(plan(before, after)).toMatchObject({
    hazards: [],
    unchecked: expect.arrayContaining([expect.stringContaining(words)]),
  });
});

describe('the procedure fits the case', () => {
  const procedure = (before, after) => plan(before, after).hazards[0].procedure;

  test('database-engine names the Secret that the new database is found by', () => {
    expect(procedure({}, database({ secretName: 'rds' }))).toMatch(/^(?!.*zuul-db).*dburi of Secret rds/);
    expect(procedure(database({ secretName: 'rds' }), {})).toContain('The watcher makes Secret zuul-db');
    expect(procedure({}, percona())).toMatch(/Secret zuul-db keeps .* mysql\+pymysql:.*@zuul-db-haproxy:3306/);
  });

  test.each([[external('a')], [{ zookeeper: { count: 5 } }]])('a restore is promised only with a backup', (change) => {
    const withoutBackup = [
      [NO_BACKUP, change],
      [{}, { ...change, ...NO_BACKUP }],
      [NO_BACKUP, { ...change, ...NO_BACKUP }],
    ];
    expect(procedure({}, change)).toContain('The watcher restores the keys');
    for (const sides of withoutBackup) expect(procedure(...sides)).toMatch(/^(?!.*watcher restores).*keys import/);
  });

  test("an operator's cluster is not told to delete a StatefulSet", () => {
    expect(procedure(cloudNativePg(), catalog(17))).not.toMatch(/statefulset/i);
    expect(procedure(percona(), percona({ storageClassName: 'fast' }))).not.toMatch(/statefulset/i);
  });
});
