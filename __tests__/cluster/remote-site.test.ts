import { X509Certificate } from 'node:crypto';
import { rootCertificates } from 'node:tls';
import { assess } from '../../lib/cluster/readiness';
import { remoteKeysDuty } from '../../lib/watcher/remote-keys';
import { FakeApi } from '../support/api-server';
import { editInventory, healthy, setSecret, setState } from '../support/healthy';

const [CERTIFICATE] = rootCertificates;
const { validFrom, validTo } = new X509Certificate(CERTIFICATE);
const atPartOfLife = (part) => Date.parse(validFrom) + part * (Date.parse(validTo) - Date.parse(validFrom));
let site;

beforeEach(async () => {
  jest.spyOn(console, 'log').mockImplementation(() => {});
  site = await healthy(await new FakeApi().start(), {
    isRemote: true,
    generated: [],
    cronJobs: [],
    keyBackup: undefined,
  });
  const secrets = [
    { name: 'zuul-keystore', keys: ['password'] },
    { name: 'zookeeper-client-tls', keys: ['tls.crt', 'tls.key'] },
  ];
  editInventory(site.api, (inventory) => {
    inventory.workloads = [{ ...inventory.workloads.find(({ role }) => role === 'executor'), secrets }];
  });
  setSecret(site.api, 'zookeeper-client-tls', { 'tls.crt': CERTIFICATE, 'tls.key': 'key' });
  await site.catchUp();
});
afterEach(() => site.api.stop());

async function unready(observation = site.observation, partOfLife = 0.8) {
  await site.catchUp();
  setState(site.api, 'restarts', { seen: site.installation.secretsVersion });
  await site.catchUp();
  const clock = jest.spyOn(Date, 'now').mockReturnValue(atPartOfLife(partOfLife));
  const checks = assess(site.installation, observation);
  clock.mockRestore();
  return checks.filter(({ state }) => state !== 'ready');
}

test('a remote site in which all is seen to be well is ready', async () => {
  expect(await unready()).toEqual([]);
});

test.each([{ kind: 'no-scheduler' }, { kind: 'failed', reason: 'forbidden' }])(
  'with the observation %j it is not, though it has no scheduler to miss',
  async (observation) => {
    expect((await unready(observation)).map(({ name }) => name)).toEqual(['secrets', 'sessions', 'main-site']);
  },
);

test('nor in a ZooKeeper that has no scheduler', async () => {
  delete site.facts.components.counts.scheduler;
  expect(await unready()).toMatchObject([{ name: 'main-site', detail: expect.stringContaining('zookeeper.hosts') }]);
});

test('a certificate that is near its end, or is none, asks for another join', async () => {
  const asksForJoin = [{ name: 'certificate', state: 'blocked', detail: expect.stringContaining('cdk8s-zuul join') }];
  expect(await unready(site.observation, 0.95)).toMatchObject(asksForJoin);
  setSecret(site.api, 'zookeeper-client-tls', { 'tls.crt': 'x', 'tls.key': 'key' });
  expect(await unready()).toMatchObject(asksForJoin);
});

test("its pods restart once for each change of the main site's keys, and never on a look that failed", async () => {
  const duty = remoteKeysDuty(site.context);
  const deletionsAfter = async (keyChanges) => {
    site.facts.keyChanges = keyChanges;
    await site.catchUp().then(duty);
    return site.api.writes.splice(0).filter((write) => write.startsWith('DELETE'));
  };
  for (const seen of [{ id: 'a' }, { error: 'no answer' }, { id: null }, { id: 'a' }]) {
    expect(await deletionsAfter(seen)).toEqual([]);
  }
  expect(await deletionsAfter({ id: 'b' })).toEqual(['DELETE pods/zuul-executor-0']);
  expect(site.installation.state.keyChanges).toBe('b');
});
