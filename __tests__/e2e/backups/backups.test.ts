import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSnapshotFile, writeSnapshotFile } from '../../../lib/cli/snapshot-file';
import { BackedUpSite, Outside } from '../support/backups';
import { PASSPHRASE, plantCanary } from '../support/canary';
import { kill, loseVolumes, runNow, takeSecret, tryNow } from '../support/faults';
import { authorize } from '../support/fixtures';
import { ROOT, succeeded } from '../support/namespace';

/** What a backup must refuse, and every other way to restore one. suites/backup.test.ts has the loss of a namespace. */

const outside = new Outside('outside');
const site = new BackedUpSite('backups', outside);
const SMALLEST = { zookeeper: { count: 1 }, fingergw: { count: 0 } };
Object.assign(site.spec, SMALLEST);
site.spec.backup.keep = 2;

const others = [];

function another(prefix, fields = {}) {
  const other = new BackedUpSite(prefix, outside);
  Object.assign(other.spec, SMALLEST, { launcher: undefined }, fields);
  other.tenants[1].tenant['use-nodepool'] = false;
  others.push(other);
  return other;
}

const ids = (snapshots) => snapshots.map(({ id }) => id);
const restore = (where, ...args) => where.command(['restore', ...args, '--yes', '--timeout=5m'], PASSPHRASE);
const failure = (text) => ({ status: 1, stderr: expect.stringMatching(text) });

let canary;
let history;

beforeAll(async () => {
  await outside.prepare();
  await site.install();
  canary = await plantCanary(site);
  await canary.check();
  history = await site.history();
});
afterEach(() => Promise.all(others.splice(0).map((other) => other.remove())));
afterAll(() => Promise.all([site.remove(), outside.remove()]));

test('the CronJob takes snapshots, and keeps as many as it is told', async () => {
  const [first] = await site.snapshots();
  await runNow(site, 'zuul-backup');
  await runNow(site, 'zuul-backup');
  const last = await site.backUp();
  const left = ids(await site.snapshots());
  // restic also keeps the oldest, for as long as there are fewer days than `keep`.
  expect(left).toEqual([first.id, expect.any(String), last]);
});

test('restore says what it will replace and asks; it spares a running build, and what it replaced comes back', async () => {
  const snapshot = await site.backUp();
  await site.build();
  const later = await site.history();
  const asked = await site.command(['restore', '--snapshot', snapshot]);
  expect(asked).toMatchObject({ ...failure('nothing was changed'), stdout: expect.stringContaining('build history') });
  expect(await site.history()).toEqual(later);

  const build = await site.holdBuild();
  const executor = await site.executor();
  const restoring = restore(site, '--snapshot', snapshot);
  await site.until('the executor drains', async () => (await site.get('pod', executor)).metadata.deletionTimestamp);
  await site.untilCheck('zuul-scheduler', 'ready');
  await site.untilCheck('zuul-web', 'ready');
  await build.finish();
  const [, replaced] = /kept as snapshot (\w+)/.exec(succeeded(await restoring, 'restore'));
  expect(await site.history()).toEqual([`${build.uuid} SUCCESS`, ...history]);

  succeeded(await restore(site, '--snapshot', replaced), 'restore');
  expect(await site.history()).toEqual(expect.arrayContaining(later));
});

test('a restore into a running Zuul that is killed half way is finished by the next Job', async () => {
  const snapshot = await site.backUp();
  history = await site.history();
  await site.build();
  let restoring;
  await site.killRestoreHalfWay(() => void (restoring = restore(site, '--snapshot', snapshot)));
  expect((await restoring).status).toBe(1);
  await site.wait();
  expect(await site.history()).toEqual(history);
});

test('a dump that the database turns down changes nothing, and Zuul goes on', async () => {
  const [whole, cut, dumpFile] = ['good.age', 'cut.age', 'cut.dump'].map((name) => join(site.directory, name));
  const passphrase = PASSPHRASE.env.CDK8S_ZUUL_PASSPHRASE;
  succeeded(await site.command(['backup', whole], PASSPHRASE), 'backup');
  const snapshot = await readSnapshotFile(whole, passphrase, dumpFile);
  truncateSync(dumpFile, snapshot.contents.dump.bytes - 200);
  await writeSnapshotFile(cut, snapshot, passphrase);
  const processes = await site.processes();
  expect(await restore(site, cut)).toMatchObject(failure('pg_restore: error'));
  expect(await site.history()).toEqual(history);
  expect((await site.backupState()).start).toEqual({ phase: 'open' });
  expect((await site.processes())['zuul-scheduler-0']).toBe(processes['zuul-scheduler-0']);
});

test('an emptied database gives no snapshot, and restore brings it back', async () => {
  await site.backUp();
  const stored = await outside.objects('snapshots');
  await site.sql('truncate zuul_buildset, zuul_ref cascade');
  expect(await tryNow(site, 'zuul-backup')).toMatchObject({ succeeded: false });
  await site.untilBlocked('backup', /last good snapshot.*The database: the build history is gone/);
  expect(await outside.objects('snapshots')).toEqual(stored);
  succeeded(await restore(site), 'restore');
  expect(await site.history()).toEqual(history);
});

describe('lost keys give no snapshot, and restore brings them back', () => {
  let stored;

  beforeEach(async () => {
    await site.backUp();
    stored = await outside.objects('snapshots');
  });

  async function expectRestored() {
    expect(await outside.objects('snapshots')).toEqual(stored);
    succeeded(await restore(site), 'restore');
    await canary.check();
    const backedUp = await site.exec('zuul-scheduler-0', ['sh', '-c', 'cat $(ls ~/key-backups/keys-* | tail -n 1)']);
    const inZuul = await site.exec('zuul-scheduler-0', ['zuul-admin', 'export-keys', '/dev/stdout']);
    expect(JSON.parse(backedUp).keys).toEqual(JSON.parse(inZuul).keys);
  }

  test('while the watcher knows of the loss', async () => {
    await loseVolumes(site, 'zookeeper', 'zuul-scheduler');
    await site.untilBlocked('keys', /substitute/);
    expect(await site.command(['backup'])).toMatchObject(failure('The keys: ZooKeeper has lost its data'));
    expect(await site.command(['backup', 'lost.age'], PASSPHRASE)).toMatchObject(failure('has lost its data'));
    await expectRestored();
  });

  test('and when all else has forgotten it', async () => {
    await site.scaleWatcher(0);
    await site.kubectl(['delete', 'configmap', 'zuul-watcher-state']);
    await loseVolumes(site, 'zookeeper', 'zuul-scheduler');
    await kill(site, '--selector=app.kubernetes.io/component in (zuul-executor,zuul-web,nodepool-launcher)');
    await site.scaleWatcher(1);
    await site.untilBlocked('backup', /has another key for \/keystorage/, 300);
    expect((await site.status()).check('keys').state).toBe('ready');
    await expectRestored();
  });
});

test('restore brings back a keystore password that was lost', async () => {
  const password = await site.secret('zuul-keystore');
  await takeSecret(site, 'zuul-keystore');
  expect(await site.command(['backup'])).toMatchObject(failure('Secret zuul-keystore is missing'));
  succeeded(await restore(site), 'restore');
  expect(await site.secret('zuul-keystore')).toEqual(password);
});

test('a damaged repository is reported, and loses no snapshot', async () => {
  await site.backUp();
  const stored = await outside.objects('snapshots');
  const mendData = await outside.damage(await outside.objects('data'));
  expect(await site.command(['backup'])).toMatchObject(failure('cannot be held against the last'));
  expect(await outside.objects('snapshots')).toEqual(stored);
  await mendData();

  const mend = await outside.damage([stored[0]]);
  const damaged = stored[0].split('/').at(-1).slice(0, 8);
  expect(await site.command(['restore', '--list'])).toMatchObject(failure(`cannot be read: ${damaged}`));
  expect(await site.command(['backup'])).toMatchObject(failure(`cannot be read: ${damaged}`));
  await mend();
  await site.backUp();
});

test("a copy under another name waits to be told, and then leaves the original's snapshots and database alone", async () => {
  const snapshot = await site.backUp();
  history = await site.history();
  const originals = await site.snapshots();
  const staging = another('staging');
  staging.spec.backup.keep = 1;
  await staging.prepare();
  await staging.apply();
  await staging.untilBlocked(
    'restore',
    new RegExp(`has snapshots of ${site.name}, and no good one of ${staging.name}`),
  );
  succeeded(await restore(staging, '--snapshot', snapshot), 'restore');
  expect(await staging.projectKey()).toBe(canary.publicKey);
  expect(await staging.history()).toEqual(history);
  expect((await staging.secret('zuul-db')).dburi).toContain(`.${staging.name}.svc`);

  await staging.backUp();
  await staging.backUp();
  expect((await site.snapshots()).filter(({ name }) => name === site.name)).toEqual(originals);
});

test('a copy under the same name is reported, and then a third does not guess which of the two it is', async () => {
  const twin = another('twin', { backup: { secretName: 'backup', name: site.name } });
  await twin.prepare();
  await twin.apply();
  await twin.wait();
  expect(await twin.projectKey()).toBe(canary.publicKey);
  await site.backUp();
  expect((await site.status()).check('backup').detail).toContain('Another installation writes under the same name');

  await twin.lose();
  await twin.applyAgain();
  await twin.untilBlocked('restore', /two installations have run side by side/);
  succeeded(await restore(twin, '--start-empty'), 'restore --start-empty');
  expect(await twin.projectKey()).not.toBe(canary.publicKey);
});

test('an older Zuul refuses the snapshot by name, and a later one takes it', async () => {
  const [old, current] = ['13.1.1', '14.3.0'].map((version) => ({ zuulImageVersion: version }));
  const file = join(site.directory, 'newer.age');
  succeeded(await site.command(['backup', file], PASSPHRASE), 'backup');
  const other = another('older', old);
  other.credentials = outside.credentials('older');
  await other.prepare();
  await other.apply();
  await other.wait();
  const key = await other.projectKey();
  expect(await restore(other, file)).toMatchObject(failure('from Zuul 14.3.0, and this is the older 13.1.1'));
  expect(await other.projectKey()).toBe(key);

  await other.lose();
  Object.assign(other.spec, current);
  await other.apply();
  await other.wait();
  expect(await other.projectKey()).toBe(key);

  await other.lose();
  Object.assign(other.spec, old);
  await other.apply('--allow', 'zuul-downgrade');
  await other.untilBlocked('restore', /from Zuul 14.3.0, and this is the older 13.1.1/);
});

test('with no repository, a file restores a new installation before its first start, and then a running one', async () => {
  const file = join(site.directory, 'whole.age');
  succeeded(await site.command(['backup', file], PASSPHRASE), 'backup');
  expect(statSync(file).mode & 0o777).toBe(0o600);
  history = await site.history();
  const other = another('from-file', { backup: undefined });
  await other.prepare();
  succeeded(await other.command(['keys', 'await']), 'keys await');
  await other.apply();
  succeeded(await restore(other, file), 'restore');
  expect(await other.kubectl(['logs', 'zuul-scheduler-0'])).not.toContain('Generating a new');
  expect([await other.projectKey(), await other.history()]).toEqual([canary.publicKey, history]);
  expect(await other.secret('zuul-executor-sshkey')).toEqual(await site.secret('zuul-executor-sshkey'));

  const fixture = join(other.directory, 'version-1.age');
  writeFileSync(fixture, readFileSync(join(ROOT, '__tests__/backup/formats/snapshot-v1.age')));
  succeeded(await restore(other, fixture), 'restore');
  expect(await other.history()).toEqual([expect.stringMatching(/ SUCCESS$/)]);
  expect(await other.projectKey()).toBe(readFileSync(join(ROOT, '__tests__/backup/formats/snapshot-v1.pub'), 'utf8'));

  const replaced = readdirSync(other.directory).find((name) => name.startsWith('version-1.age.replaced-'));
  succeeded(await restore(other, replaced), 'restore');
  expect([await other.projectKey(), await other.history()]).toEqual([canary.publicKey, history]);
});

test('a running site that turns the backup on does not wait for it, and SFTP will do', async () => {
  const other = another('sftp', { backup: undefined });
  await other.prepare();
  await other.apply();
  await other.wait();
  other.spec.backup = { secretName: 'sftp' };
  await other.apply();
  await other.untilBlocked('secret/sftp', /does not exist/);
  await other.until('the new scheduler runs', async () => {
    const { checks } = await other.status();
    return checks.every(({ name, state }) => state === 'ready' || /backup|secret/.test(name));
  });

  const key = join(other.directory, 'key');
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', key]);
  await authorize(outside, readFileSync(`${key}.pub`, 'utf8'));
  await other.setSecret('sftp', {
    RESTIC_REPOSITORY: `sftp:zuul@${other.nodeHost}:/home/zuul/repository`,
    RESTIC_PASSWORD: 'over SFTP',
    sshkey: readFileSync(key),
    known_hosts: `${other.nodeHost} ${await outside.exec('node', ['cat', '/etc/ssh/ssh_host_ed25519_key.pub'])}`,
  });
  await other.wait();
  expect(await other.snapshots()).toMatchObject([{ name: other.name, dump: 'yes' }]);
});
