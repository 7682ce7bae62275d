import { createHash } from 'node:crypto';
import { builderChecks } from '../../lib/cluster/checks/builder';
import { FakeApi } from '../support/api-server';
import { healthy, setPod, setState } from '../support/healthy';

let site;

beforeEach(async () => {
  const file = { kind: 'ConfigMap', name: 'nodepool', key: 'nodepool.yaml' };
  const entry = {
    kind: 'StatefulSet',
    name: 'builder',
    role: 'builder',
    replicas: 1,
    revision: 'v',
    secrets: [],
    file,
  };
  const scheduler = { ...entry, name: 'zuul-scheduler', role: 'scheduler', file: undefined };
  site = await healthy(await new FakeApi().start(), { workloads: [entry, scheduler] });
  setPod(site.api, 'builder');
  await site.catchUp();
  setState(site.api, 'restarts', { seen: site.installation.secretsVersion });
});
afterEach(() => site.api.stop());

async function checkWith(fields, observation = site.observation) {
  const file = createHash('sha256').update('providers: []').digest('hex');
  if (fields) site.facts.nodepool.launchers['builder-0'] = { file, problem: null, failed: {}, ...fields };
  await site.catchUp();
  return builderChecks(site.installation, observation);
}

test.each([
  [{}, 'ready', /^the current file is loaded$/],
  [{ failedBuilds: ['noble'] }, 'ready', /last build of noble failed/],
  [undefined, 'waiting', /no session/],
  [{ file: 'old' }, 'waiting', /has not reached/],
  [{ problem: 'KeyError' }, 'failed', /cannot load.*KeyError/],
  [{ failed: { cloud: 'no profile' } }, 'blocked', /provider cloud failed to start.*no profile/],
])('a builder that reports %j is %s', async (fields, state, detail) => {
  expect(await checkWith(fields)).toEqual([{ name: 'builder', state, detail: expect.stringMatching(detail) }]);
});

test('the report of a pod that is not ready does not count', async () => {
  setPod(site.api, 'builder', { conditions: [] });
  expect(await checkWith({})).toMatchObject([{ state: 'waiting' }]);
});

test('a look that failed passes nothing', async () => {
  const checks = await checkWith({}, { kind: 'failed', reason: 'no exec' });
  expect(checks).toMatchObject([{ state: 'waiting', detail: 'could not be checked: no exec' }]);
});
