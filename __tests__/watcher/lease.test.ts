import { Election } from '../../lib/watcher/lease';
import { FakeApi, until } from '../support/api-server';

let api;
let running;
let history;

function campaign(name, client = api.client()) {
  const stop = new AbortController();
  const lead = (term) => {
    history.push(`${name} leads`);
    term.addEventListener('abort', () => history.push(`${name} stops`));
  };
  const election = new Election(client, name, lead, { durationMs: 3000, deadlineMs: 2000, renewMs: 50, retryMs: 50 });
  const ended = election.run(stop.signal);
  const candidate = { election, stop: () => (stop.abort(), ended) };
  running.push(candidate);
  return candidate;
}

beforeEach(async () => {
  jest.spyOn(console, 'log').mockImplementation(() => {});
  [api, running, history] = [await new FakeApi().start(), [], []];
});
afterEach(async () => {
  await Promise.all(running.map((candidate) => candidate.stop()));
  api.stop();
});

test('of two that start together one leads, and hands over when it stops', async () => {
  const candidates = { a: campaign('a'), b: campaign('b') };
  await until(() => api.writes.length > 5);
  const [leader, other] = history[0] === 'a leads' ? ['a', 'b'] : ['b', 'a'];
  await candidates[leader].stop();
  await until(() => history.length === 3);
  expect(history).toEqual([`${leader} leads`, `${leader} stops`, `${other} leads`]);
});

test('a leader that is cut off stops before another starts', async () => {
  const cut = new AbortController();
  campaign('a', api.client().until(cut.signal));
  await until(() => history.length === 1);
  campaign('b');
  cut.abort();
  await until(() => history.length === 3);
  expect(history).toEqual(['a leads', 'a stops', 'b leads']);
});
