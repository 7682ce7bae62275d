import { join } from 'node:path';
import { BASE, everything, file, ROOT, synth, synthFile, TENANTS } from '../support/synth';

const example = (name) => synthFile(join(ROOT, 'examples', name, 'zuul-spec.yaml'));
const waveOf = (object) => Number(object.metadata.annotations['argocd.argoproj.io/sync-wave']);

test.each(['minimal', 'production'])('the %s example is clean, and the same every time', (name) => {
  const { objects, warnings, workload } = example(name);
  expect(warnings).toEqual([]);
  expect(example(name).objects).toEqual(objects);
  const withoutPrograms = objects.filter(
    ({ metadata, binaryData }) => !binaryData && !/^(zuul|nodepool)-scripts$/.test(metadata.name),
  );
  // Both hashes follow the watcher's program.
  const revision = workload('zuul-watcher').metadata.annotations['cdk8s-zuul/revision'];
  const text = JSON.stringify(withoutPrograms)
    .replace(/(zuul-watcher-code)-\w+/g, '$1')
    .replaceAll(revision, 'REVISION');
  expect(JSON.parse(text)).toMatchSnapshot();
});

test('the minimal example leaves room for Kubernetes on 2 CPUs and 8 GiB', () => {
  const amount = (text) => parseFloat(text) * ({ m: 0.001, Mi: 1 / 1024, Gi: 1 }[text.replace(/[\d.]/g, '')] ?? 1);
  const total = (resource) =>
    example('minimal').workloads.reduce(
      (sum, { spec }) => sum + spec.replicas * amount(spec.template.spec.containers[0].resources.requests[resource]),
      0,
    );
  expect(total('cpu')).toBeLessThanOrEqual(1.15);
  expect(total('memory')).toBeLessThanOrEqual(5);
});

test('names, selectors and claim templates are frozen', () => {
  const { all } = synth(everything({ executor: { pools: { kept: { rollout: 'one-by-one' } } } }));
  const names = (kind) =>
    all(kind)
      .map((object) => object.metadata.name)
      .sort();
  expect(names('StatefulSet')).toEqual([
    'zookeeper',
    'zuul-db',
    'zuul-executor-kept',
    'zuul-launcher',
    'zuul-logs',
    'zuul-merger',
    'zuul-registry',
    'zuul-scheduler',
  ]);
  expect(names('Deployment')).toEqual([
    'nodepool-launcher-cloud-east',
    'nodepool-launcher-cloud-west',
    'zuul-executor',
    'zuul-fingergw',
    'zuul-preview',
    'zuul-watcher',
    'zuul-web',
  ]);
  expect(all('Service').map(({ metadata, spec }) => `${metadata.name}:${spec.ports[0].port}`)).toEqual(
    expect.arrayContaining([
      'zuul-web:9000',
      'zuul-fingergw:9079',
      'zuul-executor:7900',
      'zookeeper:2281',
      'zuul-preview:80',
      'zuul-registry:443',
    ]),
  );
  for (const { metadata, spec } of all('StatefulSet', 'Deployment'))
    expect(spec.selector).toEqual({ matchLabels: { 'cdk8s-zuul/workload': metadata.name } });

  const annotations = {
    'argocd.argoproj.io/sync-options': 'Prune=false,Delete=false',
    'kustomize.toolkit.fluxcd.io/prune': 'disabled',
  };
  const claim = (storage) => [
    {
      apiVersion: 'v1',
      kind: 'PersistentVolumeClaim',
      metadata: { name: 'data', annotations },
      spec: { accessModes: ['ReadWriteOnce'], volumeMode: 'Filesystem', resources: { requests: { storage } } },
      status: { phase: 'Pending' },
    },
  ];
  expect(
    Object.fromEntries(
      all('StatefulSet').map(({ metadata, spec }) => [
        metadata.name,
        [spec.serviceName, spec.podManagementPolicy, spec.volumeClaimTemplates],
      ]),
    ),
  ).toEqual({
    zookeeper: ['zookeeper-headless', 'Parallel', claim('10Gi')],
    'zuul-db': ['zuul-db', 'Parallel', claim('10Gi')],
    'zuul-logs': ['zuul-logs-upload', 'Parallel', claim('20Gi')],
    'zuul-scheduler': ['zuul-scheduler', 'Parallel', claim('1Gi')],
    'zuul-registry': ['zuul-registry', 'Parallel', claim('80Gi')],
    'zuul-executor-kept': ['zuul-executor-kept', 'Parallel', undefined],
    'zuul-merger': ['zuul-merger', 'Parallel', undefined],
    'zuul-launcher': ['zuul-launcher', 'Parallel', undefined],
  });
});

test('there is no Secret, no hook, no Namespace unless asked for, and no object twice', () => {
  const { objects, all } = synth(everything());
  expect(all('Secret', 'Namespace')).toEqual([]);
  expect(JSON.stringify(objects)).not.toContain('argoproj.io/hook');
  expect(new Set(objects.map(({ kind, metadata }) => `${kind}/${metadata.name}`)).size).toBe(objects.length);
  const [namespace] = synth({ createNamespace: true, namespace: 'ci' }).objects;
  expect([namespace.kind, namespace.metadata.name, namespace.metadata.namespace]).toEqual([
    'Namespace',
    'ci',
    undefined,
  ]);
});

test.each(['postgres', 'cloudnative-pg', 'percona'])('with %s, what owns data is marked against pruning', (engine) => {
  const { objects } = synth(everything({ database: { engine }, createNamespace: true }));
  const owners = objects.filter(
    ({ kind, spec }) => spec?.volumeClaimTemplates || spec?.isCA || /Cluster$|Namespace/.test(kind),
  );
  expect(owners).toHaveLength(8);
  for (const { metadata } of owners) {
    expect(metadata.annotations).toMatchObject({
      'argocd.argoproj.io/sync-options': 'Prune=false,Delete=false',
      'kustomize.toolkit.fluxcd.io/prune': 'disabled',
    });
  }
});

test('what a pod or a certificate needs is in its wave or an earlier one, and all of Zuul is in the last', () => {
  const { workloads, find, all } = synth(everything());
  for (const workload of workloads) {
    const required = workload.spec.template.spec.volumes.filter(({ configMap }) => !configMap?.optional);
    const needs = required.flatMap(({ configMap, secret }) =>
      configMap ? [find('ConfigMap', configMap.name)] : (find('Certificate', secret?.secretName) ?? []),
    );
    for (const need of needs) expect(waveOf(need)).toBeLessThanOrEqual(waveOf(workload));
    expect(waveOf(workload)).toBe({ zookeeper: -1, 'zuul-db': -1, 'zuul-watcher': -5 }[workload.metadata.name] ?? 0);
  }
  for (const certificate of all('Certificate'))
    expect(waveOf(find('Issuer', certificate.spec.issuerRef.name))).toBeLessThan(waveOf(certificate));
  for (const issuer of all('Issuer').filter(({ spec }) => spec.ca))
    expect(waveOf(find('Certificate', issuer.spec.ca.secretName))).toBeLessThan(waveOf(issuer));
});

describe('a change restarts only the workloads that read it', () => {
  const nodepool = (rate) => ({ type: 'both', config: { file: file({ providers: [{ name: 'a', rate }] }) } });
  const base = everything({ scheduler: { config: { file: file(TENANTS) } }, launcher: nodepool(1) });
  const connection = (name, fields) => ({
    connections: { ...base.connections, [name]: { ...base.connections[name], ...fields } },
  });

  test.each([
    ['the tenant file', { scheduler: { config: { file: file(TENANTS.replace('main', 'other')) } } }, []],
    ['the Nodepool file', { launcher: nodepool(2) }, []],
    ['replica counts', { executor: { count: 3 }, web: { count: 2 }, scheduler: { ...base.scheduler, count: 2 } }, []],
    ['web.root', { web: { root: 'https://zuul.example.org' } }, ['zuul-scheduler', 'zuul-web']],
    ['an authenticator', { auth: { other: { driver: 'HS256', secretName: 'x' } } }, ['zuul-web']],
    ['a reporter', connection('mail', { server: 'x' }), ['zuul-scheduler', 'zuul-web']],
    ['a provider', connection('cloud', { rate: 1 }), ['zuul-launcher', 'zuul-scheduler', 'zuul-web']],
    ['a source', connection('code', { poll_delay: 5 }), ['zuul-executor', 'zuul-merger', 'zuul-scheduler', 'zuul-web']],
    ['a git setting', { merger: { count: 1, git_user_name: 'x' } }, ['zuul-executor', 'zuul-merger']],
    ['an executor option', { executor: { zone: 'x' } }, ['zuul-executor']],
  ])('%s', (_, change, restarted) => {
    const before = synth({ ...BASE, ...base });
    const changed = synth({ ...base, ...change }).workloads.filter(
      ({ metadata, spec }) =>
        JSON.stringify(spec.template) !== JSON.stringify(before.workload(metadata.name).spec.template),
    );
    expect(changed.map(({ metadata }) => metadata.name).sort()).toEqual(restarted);
  });
});
