import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { nodepoolFileOf, tenantFileOf } from '../../../bench/inputs';
import { python } from '../../support/python';
import { BASE, cli, everything, file, folder } from '../../support/synth';
import { Namespace, OWN_CLUSTER, ROOT } from '../support/namespace';

/** Upstream's CRDs and the files of real sites are other people's work, and are read in place. */
const SHARED = join(ROOT, '../shared');
const real = (name) => join(SHARED, 'real', name);
const canRun = OWN_CLUSTER && (existsSync(SHARED) || process.env.CI);

const namespace = new Namespace('schemas');
const synth = (path) => cli(['synth', path, '--stdout', '--namespace', namespace.name]);
const synthSpec = (fields) => synth(file({ ...BASE, ...fields }));

async function expectAccepted({ status, stdout, stderr }) {
  expect([status, status && stderr]).toEqual([0, 0]);
  const result = await namespace.tryKubectl(
    ['apply', '--server-side', '--dry-run=server', '--validate=strict', '--filename=-'],
    stdout,
  );
  expect(result).toMatchObject({ status: 0, stderr: '' });
}

(canRun ? describe : describe.skip)('a real API server with the real CRDs', () => {
  beforeAll(async () => {
    await namespace.create();
    await namespace.kubectl([
      'apply',
      '--server-side',
      '--force-conflicts',
      ...readdirSync(join(SHARED, 'crds'))
        .filter((name) => name.endsWith('.yaml'))
        .map((name) => `--filename=${join(SHARED, 'crds', name)}`),
    ]);
    await namespace.kubectl(['wait', '--for=condition=Established', 'crd', '--all']);
  });
  afterAll(async () => {
    await namespace.kubectl(['delete', 'crd', 'clusters.postgresql.cnpg.io', 'perconaxtradbclusters.pxc.percona.com']);
    await namespace.remove();
  });

  test('refuses a field that does not exist', async () => {
    const stdout = synthSpec({}).stdout.replace('rotationPolicy:', 'rotation:');
    await expect(expectAccepted({ status: 0, stdout })).rejects.toThrow(/rotation/);
  });

  test('accepts the output of main.ts', () => {
    const stdout = readFileSync(join(ROOT, 'dist/zuul.k8s.yaml'), 'utf8').replaceAll(
      'namespace: zuul\n',
      `namespace: ${namespace.name}\n`,
    );
    return expectAccepted({ status: 0, stdout });
  });

  test('accepts pools and every autoscaler', () => {
    const autoscale = { min: 1, max: 5 };
    const pools = { eu: { zone: 'eu', storageSize: '1Gi', rollout: 'overlap' }, own: { count: 'external' } };
    return expectAccepted(synthSpec({ executor: { autoscale, pools }, merger: { autoscale }, web: { autoscale } }));
  });

  describe.each(['postgres', 'cloudnative-pg', 'percona'])('with %s', (engine) => {
    test.each(['minimal', 'production'])('accepts the %s example', (name) => {
      const directory = join(ROOT, 'examples', name);
      const files = Object.fromEntries(
        readdirSync(directory)
          .filter((entry) => entry.endsWith('.yaml'))
          .map((entry) => [entry, readFileSync(join(directory, entry), 'utf8')]),
      );
      const spec = parse(files['zuul-spec.yaml']);
      const database = engine === 'postgres' ? spec.database : { engine };
      return expectAccepted(
        synth(join(folder({ ...files, 'zuul-spec.yaml': { ...spec, database } }), 'zuul-spec.yaml')),
      );
    });

    test('accepts every component with every option', () => {
      const options = {
        resources: { limits: { memory: '1Gi', cpu: 2 } },
        nodeSelector: { pool: 'ci' },
        nodes: ['a', 'b'],
        tolerations: [{ key: 'ci', operator: 'Exists' }],
        antiAffinity: 'hard-cluster',
        service: { type: 'LoadBalancer', annotations: { a: 'b' } },
      };
      const web = {
        httpRoute: { host: 'zuul.example.org', parentRefs: [{ name: 'public', sectionName: 'https' }], webhooks: {} },
      };
      const spec = {
        ...BASE,
        ...everything({
          database: { engine, storageClassName: 'fast', allowUnsafeConfig: true },
          imagePullSecrets: ['pull'],
          backup: { secretName: 'restic' },
          web,
        }),
      };
      for (const name of [
        'scheduler',
        'executor',
        'merger',
        'web',
        'fingergw',
        'launcher',
        'preview',
        'registry',
        'zookeeper',
        'database',
        'watcher',
      ])
        spec[name] = { ...spec[name], ...options };
      spec.monitoring = { podMonitor: true, prometheusRule: true, dashboard: true, statsdExporter: options };
      return expectAccepted(synthSpec(spec));
    });

    test('accepts defaults, files and a level of logging', () => {
      const expression = { key: 'pool', operator: 'Exists' };
      const pod = {
        priorityClassName: 'ci',
        runtimeClassName: 'runc',
        schedulerName: 'other',
        affinity: {
          nodeAffinity: {
            requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchExpressions: [expression] }] },
          },
        },
        topologySpreadConstraints: [
          { maxSkew: 1, topologyKey: 'rack', whenUnsatisfiable: 'ScheduleAnyway', labelSelector: {} },
        ],
      };
      const defaults = {
        nodeSelector: { pool: 'ci' },
        tolerations: [expression],
        storageClassName: 'fast',
        labels: { team: 'ci' },
        podTemplate: { metadata: { annotations: { a: 'b' } }, spec: pod },
        registryMirror: 'mirror.example.org:5000/cache',
      };
      const files = [
        { path: '/etc/Site/a=b', file: file('=') },
        { path: '~/.ssh/id', secretName: 'keys' },
        { path: '/.hidden/a', file: file(''), live: true },
      ];
      return expectAccepted(
        synthSpec(everything({ defaults, executor: { files }, database: { engine, logLevel: 'warning' } })),
      );
    });
  });

  test.each(['argocd', 'flux'])('accepts what gitops %s prints, as far as it has the CRDs', async (tool) => {
    const { stdout } = cli([
      'gitops',
      tool,
      file({ ...BASE, database: { engine: 'percona' } }),
      '--repo=https://git.example.org/ops',
      '--path=zuul/dist',
      '--prerequisites',
    ]);
    const known = stdout.split('---\n').filter((text) => /^kind: (Application|Kustomization)$/m.test(text));
    expect(known).toHaveLength(tool === 'flux' ? 2 : 3);
    await expectAccepted({
      status: 0,
      stdout: known.join('---\n').replace(/^ {2}namespace: .*/gm, `  namespace: ${namespace.name}`),
    });
  });

  test('accepts 100 providers and a tenant file of 14,930 projects', () => {
    const connections = { gerrit: BASE.connections.code };
    return expectAccepted(
      synthSpec({
        connections,
        scheduler: { config: { file: file(tenantFileOf(14_930)) } },
        launcher: { config: { file: file(nodepoolFileOf(100)) } },
      }),
    );
  });

  test("stores a user's text as text", async () => {
    const values = [
      '=',
      '<<',
      '0o755',
      '0B1',
      'yes',
      'n',
      '1e3',
      '1_000',
      '0x1F',
      '12:30',
      '~',
      '2024-01-01',
      ' a\n',
      '\ta\n',
      'é🚀',
      '${HOME}',
    ];
    const { stdout } = synthSpec({ web: { env: values.map((value, i) => ({ name: `V${i}`, value })) } });
    const { items } = JSON.parse(
      await namespace
        .kubectl(['create', '--dry-run=server', '--output=json', '--filename=-'], stdout)
        .then((text) => `{"items":[${text.replaceAll('\n}\n{', '\n},{')}]}`),
    );
    const { env } = items.find(({ kind, metadata }) => kind === 'Deployment' && metadata.name === 'zuul-web').spec
      .template.spec.containers[0];
    expect(env.slice(-values.length).map(({ value }) => value)).toEqual(values);
  });

  test.each(['cr-docs-quickstart.yaml', 'cr-stackhpc-github.yaml', 'cr-upstream-sample.yaml'])('accepts %s', (name) =>
    expectAccepted(synth(real(name))),
  );

  test('never sees cr-v1alpha1-legacy.yaml, which is refused by name', () => {
    expect(synth(real('cr-v1alpha1-legacy.yaml'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('operator.zuul-ci.org/v1alpha1'),
    });
  });

  test.each(['tenants-opendev.yaml', 'tenants-scs.yaml'])('accepts %s', (name) => {
    const connections = Object.fromEntries(
      ['gerrit', 'github', 'googlesource', 'opendevorg'].map((connection) => [connection, BASE.connections.code]),
    );
    return expectAccepted(synthSpec({ connections, scheduler: { config: { file: real(name) } } }));
  });

  test.each(['nodepool-opendev-nl01.yaml', 'nodepool-scs.yaml', 'nodepool-upstream-all-drivers.yaml'])(
    'accepts %s, with each provider as it was',
    async (name) => {
      let text = readFileSync(real(name), 'utf8');
      if (name.includes('all-drivers')) {
        const { status, stderr } = synthSpec({ launcher: { config: { file: real(name) } } });
        expect([status, ...[...stderr.matchAll(/label "(.*?)" is not declared/g)].map((match) => match[1])]).toEqual([
          1,
          'debian-stretch',
          'small-node',
        ]);
        text = text.replace('\nlabels:\n', '\nlabels:\n  - name: debian-stretch\n  - name: small-node\n');
      }
      const result = synthSpec({ launcher: { config: { file: file(text) } } });
      await expectAccepted(result);
      const compare = `import yaml
load = lambda text: yaml.safe_load(text.replace("%(NODEPOOL_PORT)", "8005"))
shards = [load(o["data"]["nodepool.yaml"]) for o in yaml.safe_load_all(data[1]) if "nodepool.yaml" in o.get("data", {})]
result = [yaml.dump([dict(p) for p in providers], Dumper=type("D", (yaml.SafeDumper,), {"ignore_aliases": lambda *_: True})) for providers in (load(data[0])["providers"], [p for s in shards for p in s["providers"]])]`;
      const [original, sharded] = python(compare, [text, result.stdout]);
      expect(sharded).toBe(original);
    },
  );
});
