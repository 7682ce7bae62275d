import { createHash, createHmac } from 'node:crypto';
import { once } from 'node:events';
import { BIN } from '../../support/synth';
import { adminJobs, ZuulClient } from '../support/admin';
import { runNow } from '../support/faults';
import { commit, JOBS, launcherJob, launcherPodJob, tenantFile, yaml } from '../support/fixtures';
import { containersOf, isReady, start, succeeded } from '../support/namespace';
import { randomSecret, Site, SMALL } from '../support/site';
import { expectLive, fingerLog, websocketLog } from '../support/streams';

const site = new Site('install');
const registryPassword = randomSecret();
const mailPassword = randomSecret();
let progress;

beforeAll(async () => {
  Object.assign(site.spec.connections, {
    rack: { driver: 'static' },
    cluster: { driver: 'kubernetes' },
    mail: { driver: 'smtp', secretName: 'mail' },
  });
  Object.assign(site.spec, {
    launcher: { ...site.spec.launcher, type: 'both', podNodes: {}, ...SMALL },
    registry: { count: 1, config: { secretName: 'registry' }, prune: { olderThan: '1d' }, ...SMALL },
    merger: { count: 0 },
  });
  // A process that stops without ZooKeeper keeps its locks until its session ends, and the last test
  // would wait for that.
  site.spec.zookeeper = { session_timeout: 40 };
  await site.prepare({ ...JOBS, ...launcherJob(site.nodeHost), ...launcherPodJob(site.name) });
  await site.setSecret('mail', { password: mailPassword });
  await site.setSecret('registry', {
    'registry.yaml': yaml({ registry: { users: [{ name: 'pusher', pass: registryPassword, access: 'write' }] } }),
  });
  await site.apply();
  progress = await site.wait();
  await site.authorizeExecutor();
});
afterAll(() => site.remove());

test('one apply and wait give a working Zuul on three ZooKeepers, and no container has restarted', async () => {
  const pods = await site.pods();
  expect(await site.tenantNames()).toEqual(['main']);
  expect(pods.filter((pod) => !isReady(pod))).toEqual([]);
  expect(pods.flatMap(containersOf).filter(({ restartCount }) => restartCount > 0)).toEqual([]);
  expect((await site.get('statefulsets,deployments')).items.filter(({ metadata }) => metadata.generation > 1)).toEqual(
    [],
  );
  expect(progress).toMatch(/zookeeper: ready: 3 of 3 in quorum\n[^]*tenants: ready[^]*Zuul is ready.\n$/);
  expect(progress).toMatch(/^\[ +0\.\ds\] zuul-merger: ready: no replicas$/m);
  expect(progress).not.toContain('\x1b');
});

test('ZooKeeper takes its own clients, and neither a stranger nor the registry', async () => {
  const ask = `import json, socket, ssl, sys, tempfile
with tempfile.NamedTemporaryFile("w") as pem:
    context = ssl._create_unverified_context()
    if pem.write(sys.stdin.read()):
        pem.flush()
        context.load_cert_chain(pem.name)
    try:
        connection = context.wrap_socket(socket.create_connection(("zookeeper", 2281), 10))
        connection.send(b"srvr")
        print(connection.recv(200).decode())
    except OSError:
        pass`;
  const answer = async (name) => {
    const secret = name && (await site.secret(name));
    return (
      await site.exec('node', ['python3', '-c', ask], secret ? secret['tls.key'] + secret['tls.crt'] : '')
    ).includes('Zookeeper version');
  };
  expect([await answer('zookeeper-client-tls'), await answer('zuul-registry-tls'), await answer(undefined)]).toEqual([
    true,
    false,
    false,
  ]);
});

test('a job runs over SSH on a node from Nodepool, and its log streams live through web and fingergw', async () => {
  const build = await site.holdBuild();
  for (const follow of [websocketLog, fingerLog]) {
    const log = await follow(site, build.uuid);
    await expectLive(site, log).finally(log.close);
  }
  expect(await build.finish()).toMatchObject({ result: 'SUCCESS', job_name: 'held' });
});

test('zuul-launcher serves a node', async () => {
  const { uuid } = await site.build('launched');
  expect(await site.exec('node', ['stat', '--format=%U', `/tmp/built-${uuid}`])).toBe('zuul\n');
});

test('zuul-launcher makes a pod with the account of podNodes, and removes its namespace after the job', async () => {
  const namespaces = async () => (await site.get('namespaces', `--selector=cdk8s-zuul/namespace=${site.name}`))?.items;
  const builds = await site.enqueue('on-pod');
  await site.until('the node has a namespace', async () => (await namespaces())?.length > 0);
  expect(await site.passed(builds)).toMatchObject({ job_name: 'on-pod' });
  await site.until('it goes', async () =>
    ((await namespaces()) ?? []).every(({ metadata }) => metadata.deletionTimestamp),
  );
});

describe('an admin', () => {
  let client;

  /** With no --namespace, so it comes from the spec in the folder. */
  const tool = (args, options?) => site.cli(args, options);
  const untilStatus = (what, holds) => site.until(what, async () => [await site.status()].find(holds));
  const labelsOf = ({ items }) => items.map(({ label, labels, launcher }) => `${label ?? labels} ${launcher}`).sort();
  const BOTH = ['launched zuul-launcher', 'static nodepool'];

  beforeAll(async () => {
    client = await ZuulClient.connect(site, 'main');
  });
  afterAll(() => client?.close());

  test("gets a token for one tenant, beside the site's own authenticator", async () => {
    const { stdout, stderr } = await tool(['token', '--tenant=main', '--lifetime=5m']);
    expect(stderr).toBe(`Using namespace ${site.name}, from zuul-spec.yaml.\n`);
    expect(stdout).toMatch(/^[\w-]+\.[\w-]+\.[\w-]+\n$/);
    const { exp } = JSON.parse(Buffer.from(stdout.split('.')[1], 'base64url').toString());
    expect(Math.abs(exp - Date.now() / 1000 - 300)).toBeLessThan(60);
    const headers = { Authorization: `Bearer ${stdout.trim()}` };
    const { body } = await site.request('http://zuul-web:9000/api/tenant/main/authorizations', { headers });
    expect(JSON.parse(body).zuul).toMatchObject({ admin: true, scope: ['main'] });
    expect((await site.api('info')).info.capabilities.auth.default_realm).toBe('test');
    expect(await site.command(['token', '--tenant=mian'])).toEqual({
      status: 1,
      stdout: '',
      stderr: 'error: Zuul has no tenant "mian". It has: main.\n',
    });
  });

  test('runs zuul-admin and nodepool, with their input, their arguments as given and their exit codes', async () => {
    const user = "$HOME; 'a b' & %s";
    const [check, aborted, token, usage] = await Promise.all([
      tool(['admin', '--', 'tenant-conf-check'], { input: 'never read\n'.repeat(100_000) }),
      tool(['admin', '--', 'delete-state'], { input: 'no' }),
      tool(['admin', '--', 'create-auth-token', '--auth-config=admin', '--tenant', '', '--user', user]),
      tool(['nodepool', '--provider=Static rack', '--', 'lsit']),
    ]);
    expect(check).toMatchObject({ status: 0, stdout: expect.stringContaining('validated with success') });
    // With no newline, the answer is read only once the input has ended.
    expect(aborted).toMatchObject({ status: 1, stdout: expect.stringContaining('(yes/no) Aborting') });
    expect(JSON.parse(Buffer.from(token.stdout.split('.')[1], 'base64url').toString()).sub).toBe(user);
    expect(usage).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining("invalid choice: 'lsit'") });
  });

  test('is not kept waiting by an input that stays open', async () => {
    const child = start(process.execPath, [BIN, 'nodepool', '--', '--version'], {
      cwd: site.directory,
      timeout: 60_000,
    });
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test('encrypts a secret that a job uses, holds its nodes, sees why the next job waits, and releases them', async () => {
    const password = randomSecret();
    const secret = await client.run(
      ['encrypt', '--project=config', '--secret-name=login', '--field-name=password'],
      password,
    );
    await commit(site, 'config', adminJobs(secret));
    succeeded(await site.command(['reconfigure', '--tenant=main']), 'reconfigure');
    for (const job of ['fails', 'fails-launched'])
      await client.run(['autohold', '--project=config', `--job=${job}`, '--reason=to look at it']);
    await client.enqueue('fails');

    // This is far cheaper to poll than status, which would slow the builds down.
    await site.until('both builds fail', async () =>
      (await site.api('tenant/main/autohold')).every((hold) => hold.current_count === 1),
    );
    const { heldNodes } = await untilStatus('two nodes are held', (status) => status.heldNodes.items.length === 2);
    expect(labelsOf(heldNodes)).toEqual(BOTH);
    expect(await site.exec('node', ['cat', '/tmp/decrypted'])).toBe(`${password}\n`);
    const [{ id }] = heldNodes.items;
    expect((await tool(['nodepool', '--', 'list'])).stdout).toMatch(new RegExp(`${id} .* static .* hold `));

    await client.enqueue('waits');
    const busy = await untilStatus('two requests wait', ({ nodeRequests }) => nodeRequests.items.length === 2);
    expect(labelsOf(busy.nodeRequests)).toEqual(BOTH);
    const { stdout } = await site.command(['status']);
    expect(stdout).toMatch(
      /^Node requests:\n +launched: 1 waiting for zuul-launcher.*\n +static: 1 waiting for nodepool/m,
    );
    expect(stdout).toMatch(
      new RegExp(`^Held nodes:\n +${id} of nodepool \\(static, Static rack, .*: to look at it$`, 'm'),
    );

    await client.run(['dequeue', '--pipeline=waits', '--project=config', '--ref=refs/heads/master']);
    for (const hold of JSON.parse(await client.run(['--format=json', 'autohold-list'])))
      await client.run(['autohold-delete', hold.id]);
    await untilStatus('nothing is held or waits', (status) =>
      [status.heldNodes, status.nodeRequests].every(({ items }) => items.length === 0),
    );
  });

  test('sees that an executor is paused, in a Zuul that is still ready', async () => {
    const name = await site.executor();
    await site.exec(name, ['zuul-executor', 'pause']);
    try {
      const { executors } = await untilStatus(
        'it is paused',
        (status) => status.ready && /^it is paused/.test(status.executors.items[0].reason),
      );
      expect(executors.items).toMatchObject([{ name, accepting: false }]);
    } finally {
      await site.exec(name, ['zuul-executor', 'unpause']);
    }
    await untilStatus('it accepts builds', (status) => status.executors.items[0].accepting);
  });

  test('waits for an output that is applied later, and in two halves', async () => {
    site.tenants = tenantFile('second');
    site.spec.networkPolicies = { extraClients: [{ podSelector: { matchLabels: { app: 'mine' } } }] };
    await site.synth();
    const waiting = tool(['wait', '--for=dist', '--timeout=120s']);
    await site.kubectl(['apply', '--filename', site.dist, '--selector=app.kubernetes.io/component=zuul-scheduler']);
    expect(await site.command(['wait', '--for=dist', '--timeout=1s'])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/dist is not applied: NetworkPolicy\/\S+ differs in spec.ingress/),
    });
    await site.kubectl(['apply', '--filename', site.dist]);
    expect(succeeded(await waiting, 'wait')).toMatch(/dist is applied\n[^]*Zuul is ready.\n$/);
    expect(await site.tenantNames()).toEqual(['main', 'second']);
  });
});

test('the registry takes a login with the configured user, and no other', async () => {
  const ca = (await site.secret('zuul-registry-tls'))['ca.crt'];
  const login = (password) =>
    site.request('https://zuul-registry/auth/token', {
      ca,
      headers: { Authorization: `Basic ${btoa(`pusher:${password}`)}` },
    });
  const { token } = JSON.parse((await login(registryPassword)).body);
  expect(
    await site.request('https://zuul-registry/v2/', { ca, headers: { Authorization: `Bearer ${token}` } }),
  ).toMatchObject({
    status: 200,
  });
  expect(await login('wrong')).toMatchObject({ status: 401 });
});

test("the registry refuses a token that is signed with upstream's fixed key, and takes one signed with its own secret", async () => {
  const ca = (await site.secret('zuul-registry-tls'))['ca.crt'];
  const push = (key) => {
    const signed = [{ alg: 'HS256', typ: 'JWT' }, { level: 'write' }]
      .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
      .join('.');
    const Authorization = `Bearer ${signed}.${createHmac('sha256', key).update(signed).digest('base64url')}`;
    return site.request('https://zuul-registry/v2/app/blobs/uploads/', { ca, headers: { Authorization }, body: 'x=1' });
  };
  expect(await push('secret')).toMatchObject({ status: 401 });
  expect((await push((await site.secret('zuul-registry-token')).secret)).status).not.toBe(401);
});

test("the registry's prune deletes old tags and abandoned uploads, and keeps every layer of an image for several platforms", async () => {
  const digest = (text) => `sha256:${createHash('sha256').update(text).digest('hex')}`;
  const manifest = JSON.stringify({ config: { digest: digest('config') }, layers: [{ digest: digest('layer') }] });
  const index = JSON.stringify({ manifests: [{ digest: digest(manifest) }] });
  const old = Object.fromEntries(
    ['config', 'layer', 'orphan', manifest, index].map((blob) => [`blobs/${digest(blob)}/data`, blob]),
  );
  Object.assign(old, { 'uploads/abandoned/1': 'x', 'repos/app/manifests/old': '{}' });
  const fresh = {
    'repos/app/manifests/new': JSON.stringify({ 'application/vnd.oci.image.index.v1+json': digest(index) }),
  };
  // A file's ctime cannot be set, so the prune runs with a clock that is a day ahead of the moment between the two.
  const program = `import json, pathlib, runpy, sys, time
def write(files):
    for name, text in files.items():
        path = pathlib.Path("/storage/_local", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
old, fresh = json.load(sys.stdin)
write(old)
between = time.time()
while not (fresh_time := pathlib.Path("/storage/_local", *fresh)).exists() or fresh_time.stat().st_ctime <= between:
    write(fresh)
time.time = lambda: between + 86400
sys.argv = ["", "/storage", "86400"]
runpy.run_path("/setup/scripts/registry_prune.py", run_name="__main__")`;
  await site.exec('zuul-registry-0', ['python3', '-c', program], JSON.stringify([old, fresh]));
  await runNow(site, 'zuul-registry-prune');
  const left = await site.exec('zuul-registry-0', ['find', '/storage/_local', '-type', 'f', '-printf', '%P\\n']);
  expect(left.trim().split('\n').sort()).toEqual(
    [
      ...['config', 'layer', manifest, index].map((blob) => `blobs/${digest(blob)}/data`),
      'repos/app/manifests/new',
    ].sort(),
  );
  expect((await site.status()).check('cronjob/zuul-registry-prune')).toMatchObject({ state: 'ready' });
});

test('the watcher may touch its own objects and no others', async () => {
  const can = async (question) =>
    (
      await site.tryKubectl([
        'auth',
        'can-i',
        ...question.split(' '),
        `--as=system:serviceaccount:${site.name}:zuul-watcher`,
      ])
    ).status === 0;
  for (const question of [
    'get secret/zuul-keystore',
    'patch deployment/zuul-executor',
    'create pods/zuul-scheduler-0 --subresource=exec',
  ])
    expect([question, await can(question)]).toEqual([question, true]);
  const forbidden = [
    'list secrets',
    'get secret/zookeeper-ca',
    'patch secret/zuul-keystore',
    'delete secret/zuul-db',
    'get configmap/other',
    'patch deployment/other',
    'delete deployment/zuul-executor',
    'delete statefulset/zookeeper',
    `create pods/${await site.executor()} --subresource=exec`,
    'list pods --all-namespaces',
  ];
  for (const question of forbidden) expect([question, await can(question)]).toEqual([question, false]);
});

test('no secret value is in any ConfigMap, pod spec, event or log', async () => {
  const secrets = (await site.get('secrets')).items
    .flatMap(({ data }) => Object.entries(data))
    .filter(([key]) => !/\.crt$|username|registry.yaml/.test(key));
  const values = [
    registryPassword,
    ...secrets
      .map(([, value]) => atob(value))
      .map((value) => (value.includes('PRIVATE KEY') ? value.split('\n')[2] : value)),
  ];
  const logs = await Promise.all(
    (await site.pods()).map(({ metadata }) => site.kubectl(['logs', metadata.name, '--all-containers'])),
  );
  const visible = [
    await site.kubectl(['get', 'configmaps,pods,statefulsets,deployments,events,leases', '--output=json']),
    ...logs,
  ].join('\n');
  expect(values).toEqual(
    expect.arrayContaining([mailPassword, site.adminSecret, (await site.secret('zuul-keystore')).password]),
  );
  expect(values.filter((value) => visible.includes(value) || visible.includes(btoa(value)))).toEqual([]);
});

test('a second apply changes nothing, client-side or server-side', async () => {
  const before = await site.processes();
  const specs = async () =>
    (await site.get('--filename', site.dist)).items.map(({ metadata, spec, data, rules }) => ({
      uid: metadata.uid,
      generation: metadata.generation,
      spec,
      data,
      rules,
    }));
  const objects = await specs();
  for (const mode of [[], ['--server-side']]) {
    expect(await site.tryKubectl(['diff', ...mode, '--filename', site.dist])).toMatchObject({ status: 0, stdout: '' });
    await site.kubectl(['apply', ...mode, '--filename', site.dist]);
    expect(await specs()).toEqual(objects);
  }
  succeeded(await site.command(['wait', '--for=dist', '--timeout=300s']), 'wait');
  expect(await site.processes()).toEqual(before);
});

test('wait does not succeed after an apply that Kubernetes took only in part', async () => {
  site.spec.database = { storageSize: '11Gi' };
  await expect(site.apply('--allow=immutable-field')).rejects.toThrow(/Forbidden/);
  expect(await site.command(['wait', '--timeout=2s'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/zuul-db +it is from another revision/),
  });
  delete site.spec.database;
  await site.apply('--allow=immutable-field');
});

test('deleting the output and applying it again keeps the project keys and the build history', async () => {
  const key = await site.projectKey();
  const history = await site.api('tenant/main/builds');
  await site.kubectl(['delete', '--filename', site.dist, '--wait=false']);
  await site.until('only the node is left', async () => (await site.pods()).length === 1);
  await site.apply();
  await site.wait();
  expect(await site.projectKey()).toBe(key);
  expect(history.length).toBeGreaterThan(0);
  expect(await site.api('tenant/main/builds')).toEqual(history);
  expect(await site.build()).toMatchObject({ result: 'SUCCESS' });
});
