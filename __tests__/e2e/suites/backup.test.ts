import { BackedUpSite, Outside } from '../support/backups';
import { plantCanary } from '../support/canary';
import { inZooKeeper } from '../support/faults';
import { commit, tenantWith } from '../support/fixtures';
import { isReady } from '../support/namespace';

/** Losing the namespace and coming back, with real restic and a real S3 server. */

const outside = new Outside('outside');
const site = new BackedUpSite('backup', outside);
Object.assign(site.spec, { zookeeper: { count: 1 }, fingergw: { count: 0 } });

const LASTING_SECRETS = ['zuul-keystore', 'zuul-executor-sshkey', 'zuul-admin-auth'];
const secrets = () => Promise.all(LASTING_SECRETS.map((name) => site.secret(name)));

let canary;
let before;

async function remember() {
  await site.backUp();
  before = {
    secrets: await secrets(),
    history: await site.history(),
    laterKey: await site.projectKey('more', 'later'),
  };
}

/** Nobody has given the node a new key, so the job runs there only with the old one. */
async function expectAllBack() {
  await site.wait();
  expect(await secrets()).toEqual(before.secrets);
  expect(await site.history()).toEqual(before.history);
  expect(await site.projectKey('more', 'later')).toBe(before.laterKey);
  await canary.check();
  const log = await site.kubectl(['logs', 'zuul-scheduler-0']);
  expect(log).toContain('Starting scheduler');
  expect(log).not.toMatch(/Generating a new/);
}

async function expectNothingStarted() {
  const waiting = /Waiting for the keys and the history/;
  await site.until('the scheduler waits', async () => waiting.test(await site.kubectl(['logs', 'zuul-scheduler-0'])));
  expect([...(await site.pods('zuul-scheduler')), ...(await site.pods('zuul-web'))].filter(isReady)).toEqual([]);
  expect(await site.sql("select count(*) from pg_tables where schemaname = 'public'")).toBe('0');
  const projects = 'print(zk.exists("/keystorage") and zk.get_children("/keystorage") or [])';
  expect(await inZooKeeper(site, projects)).toBe('[]\n');
  expect(await site.secret('zuul-executor-sshkey')).toBeNull();
}

beforeAll(() => outside.prepare());
afterAll(() => Promise.all([site.remove(), outside.remove()]));

test('an empty repository is a first install, which is ready once it has a snapshot', async () => {
  await site.install();
  expect((await site.status()).check('backup')).toMatchObject({
    state: 'ready',
    detail: expect.stringMatching(/^the last good snapshot, \w{8}, is \d min old\./),
  });
  const metrics = await site.proxy('services/zuul-watcher:9097', '/metrics');
  const takenAt = Number(/^zuul_watcher_backup_timestamp_seconds (\d+)$/m.exec(metrics)[1]);
  expect(takenAt * 1000).toBe(Date.parse((await site.backupState()).last.at));
});

test("a new project's keys reach the repository with no command", async () => {
  const [first] = await site.snapshots();
  await commit(site, 'later');
  site.tenants.push(tenantWith('more', ['later']));
  await site.apply();
  await site.wait();
  canary = await plantCanary(site);
  await canary.check();
  const isCurrent = async () => /old\.$/.test((await site.status()).check('backup').detail);
  await site.until('no snapshot is due', isCurrent, 240);
  const last = (await site.snapshots()).at(-1);
  expect(last).toMatchObject({ name: site.name, zuul: '14.3.0', dump: 'yes' });
  expect(last.keys).toBeGreaterThanOrEqual(first.keys + 2);
});

test('after the namespace is deleted, one apply brings back the keys, the history and the executor key', async () => {
  await remember();
  expect(before.history).toEqual([expect.stringMatching(/ SUCCESS$/)]);
  await site.lose();
  await site.applyAgain();
  await expectAllBack();
});

describe('when the way back is blocked', () => {
  let stored;
  let mend;

  test('with the storage down, nothing starts, even with the keystore password at hand', async () => {
    await remember();
    stored = await outside.objects('snapshots');
    await outside.stopStorage();
    await site.lose();
    await site.setSecret('zuul-keystore', before.secrets[0]);
    await site.applyAgain();
    await site.untilBlocked('restore', /Zuul waits for its backup.*(connection refused|no such host)/);
    await expectNothingStarted();
  });

  test('nor with a wrong password', async () => {
    await site.setSecret('backup', { ...site.credentials, RESTIC_PASSWORD: 'wrong' });
    // One that has read the right password is still trying, and would get through.
    await site.kubectl(['delete', 'jobs', '--all', '--cascade=foreground']);
    await outside.startStorage();
    await site.untilBlocked('restore', /RESTIC_PASSWORD does not open the repository/);
    await expectNothingStarted();
  });

  test('nor with a damaged snapshot', async () => {
    mend = await outside.damage(await outside.objects('data'));
    await site.setSecret('backup', site.credentials);
    await site.untilBlocked('restore', /snapshot \w{8} is damaged.*--snapshot ID/);
    await expectNothingStarted();
    expect(await outside.objects('snapshots')).toEqual(stored);
  });

  test('a restore that is killed half way is done again, and everything is back', async () => {
    expect(await site.killRestoreHalfWay(mend)).toMatchObject({ phase: 'restoring', replaces: false });
    await expectAllBack();
    expect(await outside.objects('snapshots')).toEqual(expect.arrayContaining(stored));
  });
});
