import { isReady } from '../support/namespace';
import { Site } from '../support/site';

/** The heap that ZooKeeper's JVM really has. Only ZooKeeper and its certificates are applied. */

const site = new Site('heap');
const POD = 'zookeeper-0';
const MIB = 1024 * 1024;

async function runWith(fields) {
  site.spec.zookeeper = { count: 1, ...fields };
  await site.synth();
  const old = await site.get('pod', POD);
  const selector = '--selector=app.kubernetes.io/component in (zookeeper, zookeeper-ca)';
  await site.kubectl(['apply', '--filename', site.dist, selector]);
  await site.until('a new server runs', async () => {
    const pod = await site.get('pod', POD);
    return pod.metadata.uid !== old?.metadata.uid && isReady(pod);
  });
}

/** Some collectors keep a few percent of the heap out of this figure. */
async function expectHeap(mib) {
  const metrics = await site.proxy(`pods/${POD}:7000`, '/metrics');
  const heap = Number(/^jvm_memory_\w*max\w*\{area="heap",?\} (.*)/m.exec(metrics)[1]) / MIB;
  expect(heap).toBeGreaterThan(mib * 0.95);
  expect(heap).toBeLessThan(mib + 3);
}

beforeAll(() => site.create());
afterAll(() => site.remove());

const patched = (resources) => ({ podTemplate: { spec: { containers: [{ name: 'zookeeper', resources }] } } });

test.each([
  ['with the default request it is as large as the image makes it', {}, 1000],
  ['it follows a request', { resources: { requests: { memory: '2Gi' } } }, 1536],
  ['it follows a limit, also from a podTemplate', patched({ limits: { memory: '8Gi' } }), 6144],
  ["a user's own size wins", { env: [{ name: 'ZK_SERVER_HEAP', value: '300' }] }, 300],
])('%s', async (_, fields, mib) => {
  await runWith(fields);
  await expectHeap(mib);
});

/** It stores 80 MB, and writes that twice more. The server also keeps its last 500 changes, which are 100 MB. */
const FILL = `from kazoo.client import KazooClient
tls = dict(use_ssl=True, ca="/tls/ca.crt", certfile="/tls/tls.crt", keyfile="/tls/tls.key")
zk = KazooClient("zookeeper:2281", timeout=40, **tls)
zk.start(60)
for round in range(3):
    for i in range(400):
        data = bytes([round]) * 200_000
        zk.set(f"/n{i}", data) if round else zk.create(f"/n{i}", data)`;

test('under a small limit it leaves the JVM room, so that a busy server is not killed', async () => {
  await runWith({ resources: { limits: { memory: '512Mi' } } });
  await expectHeap(320);
  const container = {
    name: 'fill',
    image: 'quay.io/zuul-ci/nodepool-launcher:11.0.0',
    command: ['python3', '-c', FILL],
    volumeMounts: [{ name: 'tls', mountPath: '/tls' }],
  };
  const volumes = [{ name: 'tls', secret: { secretName: 'zookeeper-client-tls' } }];
  // The label by which ZooKeeper's NetworkPolicy admits it.
  const labels = { 'app.kubernetes.io/part-of': 'zuul', 'app.kubernetes.io/component': 'nodepool-launcher' };
  const spec = { restartPolicy: 'Never', containers: [container], volumes };
  await site.applyObjects({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'fill', labels }, spec });
  const ended = async () => /Succeeded|Failed/.exec((await site.get('pod', 'fill')).status.phase)?.[0];
  const phase = await site.until('the client ends', ended, 400);
  const { lastState, state } = (await site.get('pod', POD)).status.containerStatuses[0];
  expect({ ...lastState, ...state }.terminated).toBeUndefined();
  expect(phase === 'Failed' ? await site.describe(await site.pods()) : phase).toBe('Succeeded');
});
