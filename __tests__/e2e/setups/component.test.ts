import { loseVolumes, restartedBy } from '../support/faults';
import { ROOT } from '../support/namespace';
import { Site, SMALL } from '../support/site';

/** A TypeScript project that patches the executors and adds a component of its own, both after the watcher is made. */

const site = new Site('component');
Object.assign(site.spec.executor, SMALL);
site.spec.zookeeper = { count: 1, ...SMALL };
site.app = `
import { App, JsonPatch } from '${ROOT}/node_modules/cdk8s';
import { ZuulChart } from '${ROOT}/lib';
import { Courier } from '${ROOT}/__tests__/support/courier';

const app = new App();
const zuul = ZuulChart.fromFile(app, 'zuul', 'site.yaml', { labels: { team: 'ci' } });
const further = { name: 'FURTHER', valueFrom: { secretKeyRef: { name: 'further', key: 'value' } } };
zuul.services.executors[0].addJsonPatch(
  JsonPatch.replace('/spec/replicas', 2),
  JsonPatch.add('/spec/template/spec/containers/0/env/-', further),
);
new Courier(zuul, zuul.zookeeper);
app.synth();`;

beforeAll(async () => {
  await site.prepare();
  await site.setSecret('routes', { night: 'first' });
  await site.apply();
});
afterAll(() => site.remove());

test('status names the Secret that only the patch uses, and then counts the new pods', async () => {
  expect((await site.untilCheck('secret/further', 'blocked')).detail).toContain('Create it, with key value');
  await site.setSecret('further', { value: 'first' });
  await site.wait();
  const { check } = await site.status();
  expect([check('zuul-executor').detail, check('night-courier').detail]).toEqual(['2 of 2 ready', '2 of 2 ready']);
  await site.authorizeExecutor();
  expect(await site.build()).toMatchObject({ result: 'SUCCESS' });
});

test.each([
  ['further', 'value', 'zuul-executor', 'FURTHER'],
  ['routes', 'night', 'night-courier', 'ROUTE'],
])('a change of Secret %s restarts only what reads it', async (secret, key, workload, variable) => {
  expect(await restartedBy(site, () => site.setSecret(secret, { [key]: 'second' }))).toEqual([workload]);
  await site.wait();
  for (const { metadata } of await site.pods(workload)) {
    expect(await site.exec(metadata.name, ['printenv', variable])).toBe('second\n');
  }
});

test('after ZooKeeper has lost its data, the watcher has the right to restart them all, and does', async () => {
  const uids = async () =>
    (await site.pods('night-courier')).concat(await site.pods('zuul-executor')).map(({ metadata }) => metadata.uid);
  const [key, before] = [await site.projectKey(), await uids()];
  await loseVolumes(site, 'zookeeper');
  await site.wait();
  expect((await uids()).filter((uid) => !before.includes(uid))).toHaveLength(4);
  expect(await site.projectKey()).toBe(key);
});
