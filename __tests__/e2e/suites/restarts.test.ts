import { createHash } from 'node:crypto';
import { CRASHING_MERGER, fewestInQuorum, renew, restartedBy } from '../support/faults';
import { randomSecret, Site } from '../support/site';
import { expectLive, websocketLog } from '../support/streams';

const site = new Site('restarts');
const code = { webhook_token: 'first', poll_delay: '7000' };
const setCode = (values) => site.setSecret('code', Object.assign(code, values));

/** Two mergers that crash, and then a new revision that crashes too. Its two minutes pass while the other tests run. */
const broken = new Site('stuck');
let stuckPod;

async function breakMergers() {
  const off = { count: 0 };
  broken.mayBreak = /merger/;
  broken.spec = {
    namespace: broken.name,
    zookeeper: { hosts: 'nowhere.invalid', secretName: 'zk' },
    database: { secretName: 'db' },
    scheduler: { ...off, config: { secretName: 't' } },
    executor: off,
    web: off,
    fingergw: off,
  };
  await broken.create();
  await broken.setSecret('zk', { 'ca.crt': 'x', 'tls.crt': 'x', 'tls.key': 'x' });
  broken.spec.merger = { count: 2, ...CRASHING_MERGER };
  await broken.apply();
  [stuckPod] = await broken.until('both pods exist', async () =>
    [await broken.pods('zuul-merger')].find((pods) => pods.length === 2),
  );
  broken.spec.merger.env = [{ name: 'REVISION', value: '2' }];
  await broken.apply();
}

beforeAll(async () => {
  await breakMergers();
  site.spec.connections.code.secretName = 'code';
  await site.prepare();
  await setCode({});
  await site.apply();
  await site.wait();
  await site.authorizeExecutor();
});
afterAll(() => Promise.all([site.remove(), broken.remove()]));

test('a metadata edit, a watcher restart and a renewed client certificate restart nothing', async () => {
  const restarted = await restartedBy(site, async () => {
    await site.kubectl(['annotate', 'secrets', '--all', 'example.org/note=1']);
    await site.scaleWatcher(0);
    await site.scaleWatcher(1);
    await renew(site, 'zookeeper-client-tls');
  });
  expect(restarted).toEqual([]);
});

test('a changed authenticator restarts web, once, and the new secret works', async () => {
  site.adminSecret = randomSecret();
  expect(await restartedBy(site, () => site.setSecret('admin', { secret: site.adminSecret }))).toEqual(['zuul-web']);
  await site.wait();
  expect(await site.build()).toMatchObject({ result: 'SUCCESS' });
});

test('a webhook token and the database URI, changed while the watcher was down, restart the scheduler and web once', async () => {
  const restarted = await restartedBy(site, async () => {
    await site.scaleWatcher(0);
    await setCode({ webhook_token: 'second' });
    const dburi = `${(await site.secret('zuul-db')).dburi}?application_name=changed`;
    await site.kubectl(['patch', 'secret', 'zuul-db', '--patch', JSON.stringify({ stringData: { dburi } })]);
    await site.scaleWatcher(1);
  });
  expect(restarted).toEqual(['zuul-scheduler', 'zuul-web']);
  await site.wait();
  expect(
    await site.exec('zuul-scheduler-0', [
      'grep',
      '-cE',
      'webhook_token = second|application_name=changed',
      '/etc/zuul/zuul.conf',
    ]),
  ).toBe('2\n');
});

test('a changed source connection restarts the executor too, which drains and keeps streaming while a new one takes builds', async () => {
  const build = await site.holdBuild();
  const old = await site.executor();
  expect(await restartedBy(site, () => setCode({ poll_delay: '7100' }))).toEqual([
    'zuul-executor',
    'zuul-scheduler',
    'zuul-web',
  ]);
  expect((await site.untilCheck('zuul-executor', 'draining')).detail).toContain(
    `1 of 1 ready; ${old} finishing builds`,
  );
  await site.untilCheck('zuul-web', 'ready');
  await site.until('the old web is gone', async () => (await site.pods('zuul-web')).length === 1);
  const log = await websocketLog(site, build.uuid);
  await expectLive(site, log).finally(log.close);
  await site.build();
  expect(await build.finish()).toMatchObject({ result: 'SUCCESS' });
  await site.wait();
});

test('a renewed server certificate rolls ZooKeeper alone, and it keeps its quorum', async () => {
  const fewest = await fewestInQuorum(site, async () => {
    expect(await restartedBy(site, () => renew(site, 'zookeeper-server-tls'))).toEqual(['zookeeper']);
    await site.wait();
  });
  expect(fewest).toBe(2);
});

test('none of this is drift, and applying again restarts nothing', async () => {
  const processes = await site.processes();
  for (const mode of [[], ['--server-side']]) {
    expect(await site.tryKubectl(['diff', ...mode, '--filename', site.dist])).toMatchObject({ status: 0, stdout: '' });
    await site.kubectl(['apply', ...mode, '--filename', site.dist]);
  }
  await site.wait();
  expect(await site.processes()).toEqual(processes);
});

test('what the watcher writes depends on its own key, so it helps nobody guess a Secret', async () => {
  const fingerprints = async () =>
    JSON.parse((await site.get('configmap', 'zuul-watcher-state')).data.restarts).workloads['zuul-web'].secrets;
  const before = await fingerprints();
  expect(await restartedBy(site, () => site.kubectl(['delete', 'secret', 'zuul-watcher-key']))).toEqual([]);
  const after = await fingerprints();
  expect(Object.keys(after)).toEqual(['zuul-db dburi', 'code', 'admin', 'zuul-admin-auth secret']);
  expect(Object.values(after).filter((value) => Object.values(before).includes(value))).toEqual([]);
  expect(await site.kubectl(['get', 'configmaps,deployments,events', '--output=json'])).not.toContain(
    createHash('sha256').update(site.adminSecret).digest('hex').slice(0, 12),
  );
});

test('a changed keystore password is an emergency, and restarts nothing, even for another Secret', async () => {
  await site.wait();
  const [processes, original] = [await site.processes(), await site.secret('zuul-keystore')];
  await site.setSecret('zuul-keystore', { password: 'wrong' });
  expect((await site.untilCheck('secret/zuul-keystore', 'blocked')).detail).toMatch(/^EMERGENCY/);
  await site.setSecret('admin', { secret: 'held back' });
  await site.until('an Event says so', async () =>
    (await site.events('Blocked')).some((message) => message.includes('EMERGENCY')),
  );
  expect(await site.command(['wait', '--timeout=4s'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('EMERGENCY'),
  });
  await site.setSecret('admin', { secret: site.adminSecret });
  await site.setSecret('zuul-keystore', original);
  await site.wait();
  expect(await site.processes()).toEqual(processes);
});

test('a broken pod on an outdated revision is deleted, and one on the current revision is not', async () => {
  // Its sibling never gets ready on the new revision, so the StatefulSet would never get to this pod.
  await broken.until('the watcher deletes it', async () => (await broken.events('StuckPodDeleted')).length > 0, 300);
  await broken.until(
    'it is replaced',
    async () => (await broken.get('pod', 'zuul-merger-0')).metadata.uid !== stuckPod.metadata.uid,
  );
  expect(await broken.events('StuckPodDeleted')).toEqual([expect.stringMatching(/^deleted zuul-merger-0, .*crashed/)]);
});
