import { sourceVersion } from '../../lib/cluster/backup-jobs';
import { assess } from '../../lib/cluster/readiness';
import { backupDuty } from '../../lib/watcher/backup';
import { secretsDuty } from '../../lib/watcher/secrets';
import { FakeApi } from '../support/api-server';
import { ago, healthy, setSecret, setState as setWatcherState } from '../support/healthy';

/** What the watcher does about the backup, and what `status` says of it. */

let site;

const OPEN = { phase: 'open' };
const TEMPLATE = { spec: { template: { spec: { containers: [{ name: 'restic' }, { name: 'backup' }] } } } };

function setCronJob(spec = {}) {
  const metadata = { name: 'zuul-backup', creationTimestamp: ago(1) };
  site.api.set('cronjobs', { metadata, spec: { schedule: '0 0 1 1 *', jobTemplate: TEMPLATE, ...spec } });
}

function setState(state) {
  const data = Object.fromEntries(Object.entries(state).map(([key, value]) => [key, JSON.stringify(value)]));
  site.api.set('configmaps', { metadata: { name: 'zuul-backup-state' }, data });
}

const last = (fields = {}) => ({
  id: '1234abcd',
  at: ago(5),
  hasDump: true,
  source: sourceVersion(site.installation),
  ...fields,
});
const current = (fields?) => setState({ start: OPEN, last: last(fields) });
const remove = (plural, name) => site.api.set(plural, site.api.get(plural, name), 'DELETED');
const setJob = (minutes, status = {}) => {
  const labels = { 'cdk8s-zuul/workload': 'zuul-backup' };
  site.api.set('jobs', { metadata: { name: 'run', labels, creationTimestamp: ago(minutes) }, status });
};
const FAILED = { conditions: [{ type: 'Failed', status: 'True', lastTransitionTime: ago(0) }] };

beforeEach(async () => {
  const generated = [
    { type: 'token', name: 'zuul-watcher-key' },
    { type: 'keystore', name: 'zuul-keystore' },
    { type: 'token', name: 'token' },
  ];
  const backup = { secretName: 'backup', name: 'ci', keep: 3 };
  site = await healthy(await new FakeApi().start(), { backup, generated, cronJobs: ['zuul-backup'] });
  setCronJob();
  setSecret(site.api, 'backup', { RESTIC_REPOSITORY: 'r', RESTIC_PASSWORD: 'p' });
  setSecret(site.api, 'token', { secret: 's' });
  await site.catchUp();
});
afterEach(() => site.api.stop());

async function outcome(duty = backupDuty(site.context)) {
  await site.catchUp();
  site.api.writes = [];
  await duty();
  if (site.api.writes.some((write) => write.startsWith('POST jobs'))) return 'run';
  return site.api.writes.includes('PATCH configmaps/zuul-backup-state') ? 'open' : 'nothing';
}

test.each([
  ['a new namespace', () => remove('secrets', 'zuul-keystore'), 'run'],
  ['a new namespace with a copy of the password', () => (site.facts.password.stored = false), 'run'],
  ['an outside ZooKeeper that has its keys, and a new database', () => (site.facts.history.hasTables = false), 'run'],
  ['a site that has run before', () => remove('secrets', 'backup'), 'open'],
  ['a site that cannot be seen', () => (site.facts.password = { error: 'no answer' }), 'nothing'],
  ['awaited keys', () => setState({ start: { phase: 'awaiting-keys' } }), 'nothing'],
  ['a restore that was cut short', () => setState({ start: { phase: 'restoring', snapshot: 'a' } }), 'run'],
  ['a restore from a file', () => setState({ start: { phase: 'restoring' } }), 'nothing'],
  ['no snapshot yet', () => setState({ start: OPEN }), 'run'],
  ['a current snapshot', () => current(), 'nothing'],
  ['new keys', () => (current(), setWatcherState(site.api, 'keys', { backup: { digest: 'new' } })), 'run'],
  ['new keys just after a snapshot', () => current({ source: 'earlier', at: ago(0) }), 'nothing'],
  ['a new generated Secret', () => (current(), setSecret(site.api, 'token', { secret: 'new' })), 'run'],
  ['another repository', () => (current(), setSecret(site.api, 'backup', { RESTIC_REPOSITORY: 'new' })), 'run'],
  ['a run that was killed', () => (current(), setJob(1, FAILED)), 'run'],
  ['a Job at work', () => (setState({ start: OPEN }), setJob(1)), 'nothing'],
  ['a suspended CronJob', () => (setState({ start: OPEN }), setCronJob({ suspend: true })), 'nothing'],
  ['lost keys', () => (setState({ start: OPEN }), (site.facts.keystore.marker = null)), 'nothing'],
  ['a lost history', () => (setState({ start: OPEN }), (site.facts.history.isGone = true)), 'nothing'],
])('with %s, the step is as it should be', async (_, arrange, step) => {
  arrange();
  expect(await outcome()).toBe(step);
});

test('a run that fails is tried again later, or at once when the Secret is mended', async () => {
  setState({ start: OPEN });
  const duty = backupDuty(site.context);
  expect(await outcome(duty)).toBe('run');
  const [name] = [...site.api.objects.keys()].filter((key) => key.startsWith('jobs/'));
  site.api.set('jobs', { ...site.api.objects.get(name), status: FAILED });
  expect(await outcome(duty)).toBe('nothing');
  setSecret(site.api, 'backup', { RESTIC_PASSWORD: 'mended' });
  expect(await outcome(duty)).toBe('run');
});

test('no Secret that a snapshot may hold is made before the repository has been searched', async () => {
  for (const name of ['token', 'zuul-watcher-key']) remove('secrets', name);
  const made = async () => {
    await outcome(secretsDuty(site.context));
    return site.api.writes.filter((write) => write.startsWith('POST secrets'));
  };
  expect(await made()).toEqual(['POST secrets/zuul-watcher-key']);
  setState({ start: OPEN });
  expect(await made()).toEqual(['POST secrets/token']);
});

test.each([
  ['restore', 'waiting', 'once the repository has been searched', () => {}],
  ['restore', 'blocked', 'again and again: it is down', () => setState({ problem: 'it is down' })],
  ['restore', 'blocked', 'Job run has not started', () => setJob(3)],
  ['restore', 'blocked', 'it is suspended', () => setCronJob({ suspend: true })],
  ['restore', 'blocked', 'keys import', () => setState({ start: { phase: 'awaiting-keys' } })],
  ['restore', 'waiting', 'run it again', () => setState({ start: { phase: 'restoring' } })],
  ['backup', 'waiting', 'no snapshot yet', () => setState({ start: OPEN })],
  ['backup', 'ready', '1234abcd, is 5 min old', () => current()],
  ['backup', 'ready', 'no dump of the database', () => current({ hasDump: false })],
  ['backup', 'ready', 'A newer one is due', () => current({ source: 'earlier' })],
  [
    'backup',
    'blocked',
    'is 5 min old. The backup is failing: no',
    () => setState({ start: OPEN, last: last(), problem: 'no' }),
  ],
  ['backup', 'blocked', 'its last run failed', () => (current(), setJob(1, FAILED))],
  ['backup', 'blocked', 'is 3 days old', () => (current({ at: ago(4400) }), setCronJob({ schedule: '@daily' }))],
  ['backup', 'blocked', 'it is suspended', () => (current(), setCronJob({ suspend: true }))],
  [
    'secret/backup',
    'blocked',
    'no key RESTIC_PASSWORD',
    () => setSecret(site.api, 'backup', { RESTIC_REPOSITORY: 'r' }),
  ],
])('%s is %s, and says "%s"', async (name, state, detail, arrange) => {
  arrange();
  await site.catchUp();
  const check = assess(site.installation, site.observation).find((candidate) => candidate.name === name);
  expect(check).toMatchObject({ state, detail: expect.stringContaining(detail) });
});
