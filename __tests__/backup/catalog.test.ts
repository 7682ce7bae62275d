import { catalogOf, chooseSnapshot, lastGood, tagsOf } from '../../lib/backup/catalog';

const day = (number) => new Date(Date.UTC(2027, 0, number)).toISOString().replace('.000', '');

/** A snapshot as restic lists it, with the tags of format 1. */
const snapshot = (id, host, since, at, { name = 'zuul', kind = 'good' } = {}) => ({
  id: id.padEnd(64, '0'),
  time: day(at).replace('Z', '.123456789+00:00'),
  hostname: host,
  tags: ['cdk8s-zuul', kind, `name=${name}`, `since=${day(since)}`, 'zuul=14.3.0', 'keys=2', 'dump=true'],
});

const catalog = (...snapshots) =>
  catalogOf(
    snapshots.map(({ id }) => id),
    snapshots,
  );

test('the tags of format 1 are written and read', () => {
  const listed = snapshot('a', 'uid', 1, 2);
  const contents = { zuulVersion: '14.3.0', keys: { a: {}, b: {} }, dump: {} };
  expect(tagsOf({ name: 'zuul', host: 'uid', since: day(1) }, 'good', contents)).toEqual(listed.tags);
  expect(catalog(listed).entries).toEqual([
    {
      id: 'a0000000',
      at: day(2),
      name: 'zuul',
      host: 'uid',
      since: day(1),
      kind: 'good',
      isKept: false,
      zuulVersion: '14.3.0',
      keys: 2,
      hasDump: true,
    },
  ]);
});

test.each([
  ['an empty repository', [], undefined],
  ["another program's snapshots", [{ id: 'f'.repeat(64), time: day(1), hostname: 'laptop' }], undefined],
  ['one life', [snapshot('b', 'one', 1, 3), snapshot('a', 'one', 1, 2)], 'b'],
  ['one life after another', [snapshot('a', 'one', 1, 2), snapshot('b', 'two', 3, 4)], 'b'],
  ['a later copy by a restore', [snapshot('a', 'one', 1, 2), snapshot('b', 'one', 1, 3, { kind: 'replaced' })], 'a'],
  ['a later one of staging', [snapshot('a', 'one', 1, 3), snapshot('b', 'two', 2, 4, { name: 'staging' })], 'a'],
  ['a drill of long ago', [snapshot('a', 'drill', 2, 3), snapshot('b', 'one', 1, 40)], 'b'],
])('with %s, an installation knows where to start', (_, snapshots, id) => {
  expect(chooseSnapshot(catalog(...snapshots), 'zuul')?.id[0]).toBe(id);
});

test.each([
  ['only others', catalog(snapshot('a', 'one', 1, 2, { name: 'prod' })), 'snapshots of prod, and no good one of zuul'],
  ['no good one', catalog(snapshot('a', 'one', 1, 2, { kind: 'replaced' })), 'no good one of zuul'],
  ['a copy that wrote last', catalog(snapshot('a', 'one', 1, 3), snapshot('b', 'two', 2, 4)), 'side by side'],
  ['a copy that wrote before', catalog(snapshot('a', 'two', 2, 3), snapshot('b', 'one', 1, 4)), 'side by side'],
  ['only a damaged one', catalogOf(['d'.repeat(64)], []), 'cannot be read: dddddddd'],
  ['a damaged one beside a good one', catalogOf(['d'.repeat(64)], [snapshot('a', 'one', 1, 2)]), 'cannot be read'],
])('with %s, it does not guess', (_, found, message) => {
  expect(() => chooseSnapshot(found, 'zuul')).toThrow(message);
});

test("a new snapshot is held against its own life's last, under any name, or else against the last of its name", () => {
  const all = catalog(snapshot('a', 'one', 1, 2, { name: 'before' }), snapshot('b', 'two', 1, 3));
  expect(lastGood(all, { name: 'zuul', host: 'one' }).id[0]).toBe('a');
  expect(lastGood(all, { name: 'zuul', host: 'new' }).id[0]).toBe('b');
  expect(lastGood(all, { name: 'other', host: 'new' })).toBeUndefined();
});
