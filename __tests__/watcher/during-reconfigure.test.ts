import { inScheduler } from '../../lib/cluster/in-scheduler';
import { observe } from '../../lib/cluster/observation';
import { keysDuty } from '../../lib/watcher/keys';
import { lookDuty } from '../../lib/watcher/look';
import { FakeApi } from '../support/api-server';
import { healthy, setPod, setState } from '../support/healthy';

/** While Zuul reconfigures, the watcher leaves the scheduler's CPU time to it. */

jest.mock('../../lib/cluster/in-scheduler');
jest.mock('../../lib/cluster/observation', () => ({
  ...jest.requireActual('../../lib/cluster/observation'),
  observe: jest.fn(),
}));

let site;
let now;

beforeEach(async () => {
  jest.resetAllMocks();
  site = await healthy(await new FakeApi().start());
  setState(site.api, 'restarts', { seen: site.installation.secretsVersion });
  jest.spyOn(site.context, 'report').mockImplementation(() => {});
  observe.mockResolvedValue(site.observation);
  now = Date.now();
  jest.spyOn(Date, 'now').mockImplementation(() => now);
});
afterEach(() => {
  jest.restoreAllMocks();
  site.api.stop();
});

const changeFile = () =>
  site.api.set('configmaps', { metadata: { name: 'tenants' }, data: { 'main.yaml': '- tenant: {name: other}\n' } });
const setOutcome = (outcome) => setState(site.api, 'tenants', { outcome });
const beginReconfigure = () => setOutcome('pending');
const addKey = () => (site.facts.keystore.shape += '+');
const holdWebBack = () => (site.facts.tenants.reloading = ['main']);
const breakExecutor = () => setPod(site.api, 'zuul-executor', { conditions: [] });

describe('the next look', () => {
  async function afterOneLook(...changes) {
    const duty = lookDuty(site.context);
    await duty();
    for (const change of changes) change();
    await site.catchUp();
    return duty;
  }

  test.each([
    ['all is well', []],
    ['a new file is about to be loaded', [changeFile]],
    ['a reconfigure runs', [beginReconfigure]],
    ['a reconfigure makes keys', [beginReconfigure, addKey]],
  ])('is in a minute when %s', async (_, changes) => {
    const duty = await afterOneLook(...changes);
    expect(await duty()).toBe(60_000);
  });

  test.each([
    ['web has yet to serve the file', [holdWebBack]],
    ['a key came with no reconfigure', [addKey]],
    ['something else is awaited beside a reconfigure', [beginReconfigure, breakExecutor]],
  ])('is soon when %s', async (_, changes) => {
    const duty = await afterOneLook(...changes);
    expect(await duty()).toBeLessThanOrEqual(500);
  });

  test('is at once when the reconfigure ends', async () => {
    const duty = await afterOneLook(beginReconfigure);
    site.context.lookAgain();
    await duty();
    expect(observe).toHaveBeenCalledTimes(2);
  });
});

describe('after a backup during a reconfigure', () => {
  let duty;
  const run = () => site.catchUp().then(duty);
  const calls = () => inScheduler.mock.calls.map(([, , call]) => call);
  const BACK_UP = 'actions.back_up_keys';

  beforeEach(async () => {
    duty = keysDuty(site.context);
    beginReconfigure();
    addKey();
    await run();
    addKey();
  });

  test('the next one waits for a minute', async () => {
    expect(await run()).toBe(60_000);
    expect(calls()).toEqual([BACK_UP]);
    now += 60_000;
    await run();
    expect(calls()).toEqual([BACK_UP, BACK_UP]);
  });

  test.each(['live', 'failed'])('the next one follows at once when the reconfigure ends as %s', async (outcome) => {
    setOutcome(outcome);
    await run();
    expect(calls()).toEqual([BACK_UP, BACK_UP]);
  });

  test('a restore does not wait', async () => {
    site.facts.keystore.marker = null;
    await run();
    expect(calls()).toEqual([BACK_UP, 'actions.restore_keys']);
  });
});
