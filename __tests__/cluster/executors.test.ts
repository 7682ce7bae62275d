import { sessionsVerdict } from '../../lib/cluster/checks/answers';
import { workloadVerdict } from '../../lib/cluster/checks/workloads';
import { countsDuty } from '../../lib/watcher/counts';
import { predecessorsDuty } from '../../lib/watcher/predecessors';
import { FakeApi } from '../support/api-server';
import { ago, editInventory, healthy, makeDeployment } from '../support/healthy';

const NAME = 'zuul-executor';
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
let site;

beforeEach(async () => {
  jest.spyOn(console, 'log').mockImplementation(() => {});
  site = await healthy(await new FakeApi().start());
});
afterEach(() => site.api.stop());

async function set(deployment) {
  makeDeployment(site.api, NAME, deployment);
  // The second time, it watches what the new inventory names.
  await site.catchUp();
  await site.catchUp();
}

const verdict = () => workloadVerdict(site.installation, site.installation.workloadsOf('executor')[0]);
const writes = () => site.api.writes.filter((write) => !write.includes('events'));
const auto = { scaling: 'auto' };

// prettier-ignore
test.each([
  [{ pods: ['new'] }, 'ready', '1 of 1 ready'],
  [{ pods: ['old', 'new starting'] }, 'waiting', '0 of 1 ready'],
  [{ pods: ['old draining', 'new'] }, 'draining', '1 of 1 ready; zuul-executor-0 finishing builds'],
  [{ pods: ['new draining', 'new'] }, 'draining', 'zuul-executor-0 finishing builds'],
  [{ pods: ['stateful', 'new'] }, 'waiting', 'kubectl delete statefulset zuul-executor'],
  [{ pods: ['stateful', 'new starting'] }, 'waiting', '0 of 1 ready; the old StatefulSet runs'],
  [{ pods: ['stateful draining', 'new'] }, 'draining', 'zuul-executor-0 finishing builds'],
  [{ pods: ['new draining', 'new'], entry: auto }, 'ready', 'zuul-executor-0 finishing builds'],
  [{ pods: ['new', 'new starting'], wanted: 2, entry: auto }, 'ready', '1 of 2 ready'],
  [{ pods: ['new', 'new starting'], wanted: 2, entry: { ...auto, replicas: 2 } }, 'waiting', '1 of 2 ready'],
  [{ pods: ['new'], entry: { ...auto, replicas: 2 } }, 'waiting', 'fewer than its minimum of 2'],
  [{ pods: ['old draining', 'new'], entry: auto }, 'draining', 'zuul-executor-0 finishing builds'],
  [{ pods: ['new draining'], wanted: 0, entry: auto }, 'blocked', 'scaled to 0'],
  [{ pods: ['new draining'], wanted: 0, entry: { scaling: 'external' } }, 'ready', 'no replicas'],
  [{ pods: ['new'], entry: { scaling: 'releasing' } }, 'waiting', 'has not released its count'],
])('executors that are %j are %s', async (deployment, state, detail) => {
  await set(deployment);
  expect(verdict()).toMatchObject({ state, detail: expect.stringContaining(detail) });
});

test('new executors that find no room say how to make some', async () => {
  await set({ pods: ['old', 'new starting'] });
  const conditions = [{ type: 'PodScheduled', reason: 'Unschedulable', message: 'Insufficient cpu.' }];
  site.api.set('pods', { ...site.api.get('pods', `${NAME}-1`), status: { phase: 'Pending', conditions } });
  await site.catchUp();
  expect(verdict()).toMatchObject({ state: 'blocked', detail: expect.stringContaining('maxUnavailable to 1') });
});

test("another executor's session does not stand in for a missing one, unless the user has named them", async () => {
  site.facts.components.executors = ['10.0.0.9'];
  expect(sessionsVerdict(site.installation, site.observation).detail).toContain('no session of zuul-executor-0');
  editInventory(site.api, (inventory) => (inventory.ownHostnames = [NAME]));
  await site.catchUp();
  expect(sessionsVerdict(site.installation, site.observation).state).toBe('ready');
});

// prettier-ignore
test.each([
  ['all new pods are ready', { pods: ['stateful', 'new'] }, true],
  ['one is still starting', { pods: ['stateful', 'new', 'new starting'], wanted: 2 }, false],
  ['the autoscaler has not reached its minimum', { pods: ['stateful', 'new'], entry: { ...auto, replicas: 2 } }, false],
  ['it drains already', { pods: ['stateful draining', 'new'] }, false],
  ['it is the newer of the two', { pods: ['stateful', 'new'], metadata: { creationTimestamp: ago(600) } }, false],
])('a StatefulSet of the same name, when %s, is deleted or not', async (_, deployment, isDeleted) => {
  await set(deployment);
  const duty = predecessorsDuty(site.context);
  await duty();
  await duty();
  expect(writes()).toEqual(isDeleted ? [`DELETE statefulsets/${NAME}`] : []);
});

test('a count is taken out of the last apply only where the spec releases it', async () => {
  const applied = JSON.stringify({ spec: { replicas: 3, paused: false } });
  const metadata = { annotations: { 'cdk8s-zuul/revision': 'v', [LAST_APPLIED]: applied } };
  await set({ pods: [], wanted: 3, metadata });
  await countsDuty(site.context)();
  expect(writes()).toEqual([]);

  metadata.annotations['cdk8s-zuul/scaling'] = 'releasing';
  await set({ pods: [], wanted: 3, metadata });
  await countsDuty(site.context)();
  const live = site.api.get('deployments', NAME);
  expect([JSON.parse(live.metadata.annotations[LAST_APPLIED]), live.spec.replicas]).toEqual([
    { spec: { paused: false } },
    3,
  ]);
});
