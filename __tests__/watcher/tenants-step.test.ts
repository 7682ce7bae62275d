import { decide } from '../../lib/watcher/tenants-step';

const NOW = Date.parse('2030-01-01T00:00:00Z');
const file = { sha256: 'new', fingerprint: 'new' };
const clean = { unread: {} };
const unread = { unread: { config: 'gone' } };
const servedWith = (errors) => ({ served: { state: 'served', errors } });

/** By default Zuul has confirmed an earlier file. */
const observed = (facts = {}, fields = {}) => ({
  file,
  revision: 'r1',
  facts: { stored: 'same', file: 'old', revision: 'r1', settingsChanged: false, hasLastGood: true, ...facts },
  ...servedWith({ main: clean }),
  crashing: [],
  now: NOW,
  ...fields,
});
const earlier = { outcome: 'live', fingerprint: 'old', revision: 'r1' };
const tried = (outcome, fields = {}) => ({
  outcome,
  fingerprint: 'new',
  revision: 'r1',
  ...(outcome !== 'live' && outcome !== 'pending' && { reason: 'why' }),
  ...fields,
});
const LIVE = { file: 'new' };
const LATER = { retryAt: '2030-01-01T00:00:05Z' };
const DOWN = { revision: undefined, facts: undefined, crashing: ['zuul-scheduler-0'] };
const [smart, full, nothing] = [{ do: 'load', scope: 'smart' }, { do: 'load', scope: 'full' }, { do: 'nothing' }];

// prettier-ignore
test.each([
  ['there is no file', observed({}, { file: undefined }), earlier, nothing],
  ['ZooKeeper could not be seen', observed({}, { facts: undefined }), earlier, nothing],
  ['the file has changed', observed(), earlier, smart],
  ['it is a first install', observed({ stored: 'unconfirmed' }), undefined, smart],
  ['the file is live', observed(LIVE), tried('live'), nothing],
  ['it is live, and the state is lost', observed(LIVE), undefined, { do: 'note-live' }],
  ['someone has loaded it by hand after a failure', observed(LIVE), tried('failed'), { do: 'note-live' }],
  ['the state says live, and ZooKeeper has an earlier file', observed(), tried('live'), smart],
  ['the state says live, and something else was stored', observed({ ...LIVE, stored: 'other' }), tried('live'), full],
  ["the state is the first release's, and ZooKeeper has no record", observed({ stored: 'unconfirmed' }), tried('live', { served: true, version: '1' }), full],
  ['a scheduler has started on a file of its own choice', observed({ stored: 'withdrawn' }), undefined, full],
  ['the scheduler has a new revision', observed({ ...LIVE, revision: 'r0' }), tried('live'), smart],
  ['a cached setting has changed', observed({ ...LIVE, revision: 'r0', settingsChanged: true }), tried('live'), full],
  ['nobody saw the end of an attempt', observed(LIVE), tried('pending', { dirty: true }), full],
  ['the file has no tenants', observed({}, { file: { ...file, problem: 'none' } }), earlier, { do: 'refuse', reason: 'none' }],
  ['that has been said', observed({}, { file: { ...file, problem: 'none' } }), tried('rejected'), nothing],
  ['Zuul has rejected the file', observed(), tried('rejected'), nothing],
  ['another scheduler may take the rejected file', observed({}, { revision: 'r2' }), tried('rejected'), smart],
  ['Zuul has stored the file and failed', observed({ stored: 'other' }), tried('failed', LATER), { do: 'roll-back', scope: 'smart' }],
  ['a rollback was cut short', observed({ stored: 'withdrawn' }), tried('failed', LATER), { do: 'roll-back', scope: 'full' }],
  ['the rollback has failed too', observed({ stored: 'withdrawn' }), tried('failed', { ...LATER, triedRollback: true }), { ...nothing, forMs: 5000 }],
  ['there is no good file to go back to', observed({ stored: 'other', hasLastGood: false }), tried('failed', LATER), { ...nothing, forMs: 5000 }],
  ['the retry is due', observed(), tried('failed', { dirty: true }), full],
  ['the end may still come', observed({ stored: 'other' }), tried('unconfirmed', LATER), nothing],
  ['the scheduler crashes, and the file is corrected', observed({}, DOWN), earlier, { do: 'replace', pods: ['zuul-scheduler-0'] }],
  ['it crashes on that one too', observed({}, DOWN), tried('pending'), nothing],
  ['a config project is unread', observed(LIVE, servedWith({ main: unread, other: clean })), tried('live'), { do: 'reread', scope: { tenant: 'main' } }],
  ['two tenants have one', observed(LIVE, servedWith({ main: unread, other: unread })), tried('live'), { do: 'reread', scope: 'full' }],
  ['it was just read again', observed(LIVE, servedWith({ main: unread })), tried('live', { failures: 1, ...LATER }), { ...nothing, forMs: 5000 }],
  ['it stays unread', observed(LIVE, servedWith({ main: unread })), tried('live', { failures: 6 }), nothing],
  ['web cannot say yet whether it is read', observed(LIVE, { served: { state: 'behind' } }), tried('live', { failures: 2 }), nothing],
  ['it is read at last', observed(LIVE), tried('live', { failures: 2 }), { do: 'note-live' }],
])('when %s', (_, seen, state, step) => {
  expect(decide(seen, state)).toMatchObject(step);
});
