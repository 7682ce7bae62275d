import { PASSPHRASE } from '../support/canary';
import { authorize, heldJob, JOBS } from '../support/fixtures';
import { isReady, succeeded } from '../support/namespace';
import { Site, SMALL } from '../support/site';
import { expectLive, fingerLog, websocketLog } from '../support/streams';

/** One Zuul with a pool for the zone `near`, and a remote site in a second namespace for the zone `far`. */

const main = new Site('main');
const remote = new Site('remote');
const PORTS = { zookeeper: 32281, fingergw: 32079 };
let nodeAddress;

const LAST_TASKS = [
  { raw: 'echo {{ zuul.executor.hostname }} > /tmp/executor-{{ zuul.build }}' },
  { command: '/etc/zuul-logs/upload {{ zuul.build }} {{ zuul.executor.log_root }}', delegate_to: 'localhost' },
];

/** Nodepool takes each spelling of the one machine's name for a node of its own. */
function addZone(zone, host) {
  const [pool] = main.nodepool.providers[0].pools;
  const nodes = [{ ...pool.nodes[0], name: host, labels: [zone] }];
  main.nodepool.labels.push({ name: zone });
  main.nodepool.providers[0].pools.push({ name: zone, 'node-attributes': { 'executor-zone': zone }, nodes });
}

const join = (site = 'far', to = remote.name) => main.command(['join', site, '--to-namespace', to]);
const executorOf = async ({ uuid }) => (await main.exec('node', ['cat', `/tmp/executor-${uuid}`])).trim();
const addressOf = async (site, group) => (await site.pods(group)).find(isReady).status.podIP;
const logOf = ({ uuid }) => main.request(`http://zuul-logs:9001/logs/${uuid}/zuul-manifest.json`);

async function expectStreams({ uuid }, meanwhile = async () => {}) {
  for (const follow of [websocketLog, fingerLog]) {
    const log = await follow(main, uuid);
    await expectLive(main, log).then(meanwhile).finally(log.close);
  }
}

beforeAll(async () => {
  const { addresses } = (await main.get('nodes')).items[0].status;
  nodeAddress = addresses.find(({ type }) => type === 'InternalIP').address;
  const executor = { ...main.spec.executor, ...SMALL };
  Object.assign(main.spec, {
    zookeeper: {
      count: 1,
      service: { nodePort: PORTS.zookeeper },
      externalNames: [nodeAddress, 'zk.example.org'],
      remoteSites: ['far'],
    },
    executor: { ...executor, pools: { near: { zone: 'near', rollout: 'overlap', storageSize: '1Gi' } } },
    logs: {},
  });
  addZone('near', `node.${main.name}.svc`);
  addZone('far', `node.${main.name}`);
  remote.spec = {
    namespace: remote.name,
    remote: { logs: { uploadUrl: `http://zuul-logs-upload.${main.name}:9002`, url: 'http://localhost:9001/logs/' } },
    zookeeper: { hosts: `${nodeAddress}:${PORTS.zookeeper}` },
    connections: main.spec.connections,
    executor: { ...executor, zone: 'far' },
    fingergw: { zone: 'far', hostname: nodeAddress, service: { nodePort: PORTS.fingergw } },
  };
  await main.install({ ...JOBS, ...heldJob('near', 'near', LAST_TASKS), ...heldJob('far', 'far', LAST_TASKS) });
  await remote.create();
});

afterAll(async () => {
  await remote.remove();
  await main.remove();
});

test("a zoned node's job runs on that zone's pool, and streams its log", async () => {
  const build = await main.holdBuild('near');
  await expectStreams(build);
  await build.finish();
  expect(await executorOf(build)).toBe(await addressOf(main, 'zuul-executor-near'));
  expect(await logOf(build)).toMatchObject({ status: 200 });
});

test("the pool's new pod has a new volume, the old one's goes, and the other group is left alone", async () => {
  const claims = async () =>
    (await main.get('pvc')).items.map(({ metadata }) => metadata.name).filter((name) => /executor/.test(name));
  const [oldPod, unzoned] = [await main.executor('zuul-executor-near'), await main.executor()];
  expect(await claims()).toEqual([`${oldPod}-data`]);
  main.spec.executor.pools.near.disk_limit_per_job = 500;
  await main.apply();
  await main.wait();
  const newPod = await main.executor('zuul-executor-near');
  await main.until('only the new claim is left', async () => (await claims()).join() === `${newPod}-data`);
  expect(newPod).not.toBe(oldPod);
  expect(await main.executor()).toBe(unzoned);
});

test('a remote site says what it lacks, and is ready once it is joined', async () => {
  await remote.apply();
  for (const name of ['zookeeper-client-tls', 'zuul-keystore', 'zuul-logs-upload']) {
    expect((await remote.untilCheck(`secret/${name}`, 'blocked')).detail).toContain('cdk8s-zuul join');
  }
  const joined = await join();
  expect(joined.status).toBe(0);
  const { password } = await main.secret('zuul-keystore');
  expect(joined.stdout + joined.stderr).not.toMatch(new RegExp(`${password}|${btoa(password)}|PRIVATE KEY`));
  expect(await remote.secret('zookeeper-client-tls')).not.toEqual(await main.secret('zookeeper-client-tls'));
  await remote.wait();

  const { checks, executorPublicKey } = await remote.status();
  expect(checks.filter(({ detail }) => detail.includes('not checked'))).toEqual([]);
  const workloads = (await remote.get('deployments,statefulsets')).items.map(({ metadata }) => metadata.name);
  expect(workloads).toEqual(['zuul-executor', 'zuul-fingergw', 'zuul-watcher']);
  await authorize(main, executorPublicKey);
});

const HANDSHAKE = `import socket, ssl, sys
context = ssl.create_default_context(cafile="/tls/client/ca.crt")
context.load_cert_chain("/tls/client/tls.crt", "/tls/client/tls.key")
context.wrap_socket(socket.create_connection((sys.argv[1], int(sys.argv[2]))), server_hostname=sys.argv[3]).close()`;

test("ZooKeeper's certificate is good for its outside names, and for no other", async () => {
  const pod = await remote.executor();
  const greet = (name) => remote.exec(pod, ['python3', '-c', HANDSHAKE, nodeAddress, String(PORTS.zookeeper), name]);
  await greet(nodeAddress);
  await greet('zk.example.org');
  await expect(greet('other.example.org')).rejects.toThrow('Hostname mismatch');
});

test("a job in the remote site's zone runs there, streams through its gateway, and uploads its logs", async () => {
  const [gateway] = await remote.pods('zuul-fingergw');
  const build = await main.holdBuild('far');
  await expectStreams(build, async () => {
    // 1EDC is the executor's port, and 01 an open connection.
    const sockets = await remote.exec(gateway.metadata.name, ['sh', '-c', 'cat /proc/net/tcp*']);
    expect(sockets).toMatch(/:1EDC 01 /);
  });
  await build.finish();
  expect(await executorOf(build)).toBe(await addressOf(remote, 'zuul-executor'));
  expect(await logOf(build)).toMatchObject({ status: 200 });
});

test('join writes nothing over a main site or another password, and knows its sites', async () => {
  expect((await join('far', main.name)).stderr).toContain('holds a Zuul of its own');
  expect((await join('other')).stderr).toContain('Add it to zookeeper.remoteSites');
  expect((await remote.command(['keys', 'export', 'keys.json'], PASSPHRASE)).stderr).toContain('is a remote site');

  await remote.setSecret('zuul-keystore', { password: 'wrong' });
  expect((await remote.untilCheck('secret/zuul-keystore', 'blocked')).detail).toContain('does not open');
  expect(await join()).toMatchObject({ status: 1, stderr: expect.stringContaining('has another password') });
  expect(await remote.secret('zuul-keystore')).toEqual({ password: 'wrong' });
  await remote.kubectl(['delete', 'secret', 'zuul-keystore']);
  succeeded(await join(), 'join');
  await remote.wait();
});

test('an import of keys at the main site restarts the remote executor too', async () => {
  const old = await remote.executor();
  succeeded(await main.command(['keys', 'export', 'keys.json'], PASSPHRASE), 'keys export');
  succeeded(await main.command(['keys', 'import', 'keys.json'], PASSPHRASE), 'keys import');
  await remote.until('it is replaced', async () => (await remote.executor()) !== old, 180);
  await remote.wait();
  expect(await remote.events('KeysChanged')).toHaveLength(1);
});

test('a remote site that cannot reach ZooKeeper is not ready, though its pods are', async () => {
  const select = (workload) =>
    main.kubectl([
      'patch',
      'service/zookeeper',
      '--patch',
      JSON.stringify({ spec: { selector: { 'cdk8s-zuul/workload': workload } } }),
    ]);
  await select('nothing');
  try {
    expect((await remote.untilCheck('main-site', 'waiting')).detail).toContain('ZooKeeper does not answer');
    expect((await remote.status()).check('zuul-executor').state).toBe('ready');
  } finally {
    await select('zookeeper');
  }
  await remote.wait();
});
