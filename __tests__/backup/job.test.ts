import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { askScheduler } from '../../lib/backup/in-zuul';
import { backUp } from '../../lib/backup/job';
import { takeSnapshot } from '../../lib/backup/take';
import { acceptLoss, backupStateOf, moveStart } from '../../lib/cluster/backup-state';
import { FakeApi } from '../support/api-server';
import { healthy } from '../support/healthy';

/** How a snapshot is held against the last good one. */

jest.mock('../../lib/backup/take');
jest.mock('../../lib/backup/in-zuul');

const LIFE = { name: 'ci', host: 'uid', since: '2027-01-01T00:00:00Z' };
const keys = (times) =>
  Object.fromEntries(Object.entries(times).map(([path, created]) => [path, { keys: [{ created }] }]));
const LAST = { keys: keys({ a: 1, b: 1 }), dump: { newest: { id: 5 } } };

let site;
let calls;

beforeEach(async () => {
  jest.spyOn(console, 'log').mockImplementation(() => {});
  site = await healthy(await new FakeApi().start(), { backup: { secretName: 'backup', name: 'ci', keep: 3 } });
  calls = [];
});
afterEach(() => site.api.stop());

function run({ isHistoryGone = false, host = 'uid', last = async () => LAST, ...contents }) {
  takeSnapshot.mockResolvedValue({ contents: { ...LAST, at: '2027-01-03T00:00:00Z', ...contents } });
  askScheduler.mockResolvedValue(isHistoryGone);
  const entry = { ...LIFE, host, id: 'last', kind: 'good', at: '2026-01-01T00:00:00Z' };
  const noting = (call) => async () => calls.push(call) && 'new';
  const repository = {
    readOrCreate: async () => ({ entries: [entry], damaged: [] }),
    fetchContents: last,
    keepForGood: noting('keep'),
    save: noting('save'),
    forgetOld: noting('forget'),
  };
  return backUp({ installation: site.installation, repository, life: LIFE });
}

test.each([
  ['more keys', { keys: keys({ a: 1, b: 1, c: 2 }) }, ['save', 'forget']],
  ['one key fewer', { keys: keys({ a: 1 }) }, ['keep', 'save', 'forget']],
  ['no dump any more', { dump: null }, ['keep', 'save', 'forget']],
  ["one key fewer than another life's", { keys: keys({ a: 1 }), host: 'earlier' }, ['save', 'forget']],
])('a snapshot with %s is taken', async (_, now, expected) => {
  await run(now);
  expect(calls).toEqual(expected);
  expect(backupStateOf(site.installation).last).toMatchObject({ id: 'new', hasDump: now.dump !== null });
});

describe.each([
  ['a substitute key', { keys: keys({ a: 1, b: 2 }) }, 'has another key for b'],
  ['no key left', { keys: {} }, 'none of the keys'],
  ['only other keys', { keys: keys({ c: 2 }) }, 'none of the keys'],
  ['an emptied database', { isHistoryGone: true }, 'none of the builds'],
  ['a last one that cannot be read', { last: () => Promise.reject(new Error('damaged')) }, 'cannot be held against'],
])('with %s', (_, now, message) => {
  test.each(['uid', 'earlier'])('nothing is stored or removed, after life %s', async (host) => {
    await expect(run({ ...now, host })).rejects.toThrow(message);
    expect(calls).toEqual([]);
  });

  test('it is taken once that is accepted, and only once', async () => {
    await acceptLoss(site.installation);
    await run(now);
    expect(calls).toEqual(['keep', 'save', 'forget']);
    expect(site.api.get('configmaps', 'zuul-backup-state').data.acceptedAt).toBeUndefined();
  });
});

test('a state of format 1 is read, and a phase is not left twice', async () => {
  const stored = JSON.parse(readFileSync(join(__dirname, 'formats/state-v1.json'), 'utf8'));
  site.api.set('configmaps', { metadata: { name: 'zuul-backup-state' }, ...stored });
  await site.catchUp();
  expect(backupStateOf(site.installation)).toMatchObject({ start: { phase: 'open' }, last: { hasDump: true } });
  const move = moveStart(site.installation, { phase: 'undecided' }, { start: { phase: 'restoring' } });
  await expect(move).rejects.toThrow('came in between');
  expect(site.api.get('configmaps', 'zuul-backup-state').data).toEqual(stored.data);
});
