import { keysDuty } from '../../lib/watcher/keys';
import { decide } from '../../lib/watcher/keys-step';
import { FakeApi } from '../support/api-server';
import { healthy, makeDeployment, setState } from '../support/healthy';

const NOW = 1_000_000;
const marker = { id: 'm', at: NOW };
const backup = { digest: 'last', at: NOW - 60, shape: 's', count: 3 };
const older = { digest: 'older', at: NOW - 600, shape: 'smaller', count: 2 };
const volume = (held) => ({ seenAt: held?.at ?? 0, backup: held, hadKeys: held !== null });
const known = { marker: 'm', backup };
const observed = (fields = {}) => ({
  marker,
  shape: 's',
  volumes: { a: volume(backup) },
  isEveryVolume: true,
  seenAt: NOW,
  now: NOW,
  ...fields,
});
const EMPTY = { a: volume(null) };

// prettier-ignore
test.each([
  ['nothing could be seen', undefined, known, { do: 'nothing' }],
  ['all is as remembered', observed(), known, { do: 'nothing' }],
  ['the state is lost', observed(), undefined, { do: 'remember', state: known }],
  ['a failure has passed', observed(), { ...known, problem: 'full' }, { do: 'remember' }],
  ['a first install', observed({ marker: null, volumes: EMPTY }), undefined, { do: 'mark', pod: 'a' }],
  ['a key is added, or deleted on purpose', observed({ shape: 'other' }), known, { do: 'back-up', pods: ['a'] }],
  ['the backup is a day old', observed({ now: NOW + 86_400 }), known, { do: 'back-up' }],
  ["one scheduler's volume is new", observed({ volumes: { a: volume(backup), b: volume(null) } }), known, { do: 'back-up', pods: ['b'] }],
  ["the first release's backup and state", observed({ marker: { id: 'm', at: 0 }, seenAt: 0, volumes: { a: volume({ ...backup, shape: undefined }) } }), { ...known, seen: 'x' }, { do: 'back-up' }],
  ['ZooKeeper is empty', observed({ marker: null }), known, { do: 'restore', pod: 'a', digest: 'last' }],
  ['ZooKeeper is empty, and the state is lost', observed({ marker: null }), undefined, { do: 'restore' }],
  ['ZooKeeper is from a snapshot', observed({ marker: { id: 'm', at: NOW - 1 }, shape: 'smaller' }), known, { do: 'restore', seenAt: NOW }],
  ['ZooKeeper is from before an earlier restore', observed({ marker: { id: 'earlier', at: NOW - 1 } }), known, { do: 'restore' }],
  ['the second scheduler has the last backup', observed({ marker: null, volumes: { a: volume(older), b: volume(backup) } }), undefined, { do: 'restore', pod: 'b' }],
  ['a scheduler that does not run may have it', observed({ marker: null, volumes: EMPTY, isEveryVolume: false }), undefined, { do: 'nothing' }],
  ['only an older backup is left', observed({ marker: null, volumes: { a: volume(older) } }), known, { do: 'nothing' }],
  ['ZooKeeper and the volume are lost', observed({ marker: null, volumes: EMPTY }), known, { do: 'nothing' }],
  ['the backups are damaged, and the state is lost', observed({ marker: null, volumes: { a: { ...volume(null), hadKeys: true } } }), undefined, { do: 'nothing' }],
  ['the keys were restored or accepted', observed({ marker: { id: 'new', at: NOW } }), known, { do: 'begin-restart', marker: 'new' }],
  ['the keys were restored, and the state is lost', observed({ marker: { ...marker, restart: true } }), undefined, { do: 'begin-restart' }],
  ['the restart for this restore is over', observed({ marker: { ...marker, restart: true } }), known, { do: 'nothing' }],
  ['pods have yet to restart', undefined, { ...known, stalePods: ['x'] }, { do: 'restart', stalePods: ['x'] }],
])('when %s', (_, seen, state, step) => {
  expect(decide(seen, state)).toMatchObject(step);
});

test('after a restore, executors are killed and not rolled, though they are a Deployment', async () => {
  jest.spyOn(console, 'log').mockImplementation(() => {});
  const { api, context, installation, catchUp } = await healthy(await new FakeApi().start());
  try {
    makeDeployment(api, 'zuul-executor', { pods: ['new', 'new'] });
    const stalePods = ['zuul-executor-0', 'zuul-executor-1', 'zuul-web-0', 'launcher-0'];
    setState(api, 'keys', { marker: 'm', stalePods });
    const duty = keysDuty(context);
    for (let run = 0; run < 2; run++) await catchUp().then(duty);
    expect(api.writes.filter((write) => !write.includes('configmaps'))).toEqual(
      stalePods.map((pod) => `DELETE pods/${pod}`),
    );
    expect(installation.state.keys).toEqual({ marker: 'm' });
  } finally {
    api.stop();
  }
});
