import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { App, Chart } from 'cdk8s';
import { CertManagerCa } from '../../../lib';
import { PASSPHRASE, plantCanary } from '../support/canary';
import {
  kill,
  loseVolumes,
  patchFile,
  renew,
  restoreLatestDump,
  runNow,
  snapshotZooKeeper,
  takeSecret,
  tryNow,
} from '../support/faults';
import { commit, tenantFile, tenantWith, UNLOADABLE_TENANT, yaml } from '../support/fixtures';
import { Site } from '../support/site';

/** Faults in combination, where the watcher's notes are gone or would mislead it. */

const site = new Site('losses');
let canary;

async function expectWhole() {
  await site.wait(420);
  await canary.check();
}

const blockedBy = async (name) => (await site.untilCheck(name, 'blocked', 240)).detail;
const latestDump = async () => (await site.exec('zuul-db-dumps-0', ['readlink', '/dumps/latest.dump'])).trim();

beforeAll(async () => {
  Object.assign(site.spec, { database: { dump: { keep: 1 } }, fingergw: { count: 0 } });
  await site.install();
  canary = await plantCanary(site);
});
afterAll(() => site.remove());

test('with the state and both passwords gone, none is made or accepted beside the old volumes, and the right ones clear everything', async () => {
  await site.wait();
  const { dburi } = await site.secret('zuul-db');
  await site.scaleWatcher(0);
  await site.kubectl(['delete', 'configmap', 'zuul-watcher-state']);
  const putBack = [await takeSecret(site, 'zuul-keystore'), await takeSecret(site, 'zuul-db')];
  await site.scaleWatcher(1);
  await site.until(
    'the watcher has judged both',
    async () => (await site.events('Blocked')).filter((text) => / is gone/.test(text)).length > 1,
  );
  for (const name of ['zuul-keystore', 'zuul-db']) {
    expect(await blockedBy(`secret/${name}`)).toContain('is gone');
    expect(await site.secret(name)).toBeNull();
  }

  // As in a namespace that is restored from Git, where every pod is new.
  await site.kubectl([
    'delete',
    'pods',
    '--selector=cdk8s-zuul/workload in (zuul-scheduler,zuul-web,zuul-executor,zuul-db)',
  ]);
  expect(await blockedBy('secret/zuul-db')).toContain('is gone');
  const wrong = { password: 'wrong', dburi: dburi.replace(/:\w+@/, ':wrong@') };
  await site.applyObjects({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'zuul-db' },
    type: 'kubernetes.io/basic-auth',
    data: { password: btoa(wrong.password), dburi: btoa(wrong.dburi) },
  });
  await site.until(
    'the wrong URI is refused',
    async () => /does not open the database/.test((await site.status()).check('secret/zuul-db')?.detail),
    240,
  );
  expect(await blockedBy('secret/zuul-keystore')).toContain('is gone');
  await site.setSecret('zuul-keystore', { password: 'wrong' });
  expect(await blockedBy('secret/zuul-keystore')).toMatch(/^EMERGENCY/);

  for (const restore of putBack) await restore();
  await expectWhole();
});

test('ZooKeeper is put back to a snapshot: the later keys and tenants return, and the smaller set is never backed up', async () => {
  const putBack = await snapshotZooKeeper(site);
  await commit(site, 'later');
  site.tenants = [...tenantFile(), tenantWith('later', ['later'])];
  await site.apply();
  await site.wait();
  const [key, backups] = [await site.projectKey('later', 'later'), await site.backups()];
  await putBack();
  await expectWhole();
  expect([await site.projectKey('later', 'later'), await site.backups()]).toEqual([key, backups]);
  expect(await site.events('KeysLost')).toEqual([expect.stringContaining('was put back to an earlier state')]);
});

test('a scheduler that restarts on a file that Zuul has stored and cannot load comes back on the last good one, with no watcher', async () => {
  await site.scaleWatcher(0);
  await patchFile(site, 'zuul-tenants', 'main.yaml', yaml([...site.tenants, UNLOADABLE_TENANT]));
  expect(await site.command(['reconfigure'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the reconfigure failed'),
  });
  await site.kubectl(['delete', 'pod', 'zuul-scheduler-0']);
  await site.untilCheck('zuul-scheduler', 'ready');
  expect((await site.get('pod', 'zuul-scheduler-0')).status.containerStatuses[0].restartCount).toBe(0);
  await canary.check();
  await site.apply();
  await expectWhole();
});

describe('a change of CA completes by itself, and a running build passes', () => {
  async function change(action) {
    const cas = () =>
      Promise.all(['client', 'server'].map(async (end) => (await site.secret(`zookeeper-${end}-tls`))['ca.crt']));
    const [[before], losses, build] = [await cas(), await site.events('KeysLost'), await site.holdBuild()];
    await action();
    await site.until('both leaves are from the new CA', async () => !(await cas()).includes(before));
    await site.wait();
    await build.finish();
    await canary.check();
    expect([new Set(await cas()).size, await site.events('KeysLost')]).toEqual([1, losses]);
  }

  test("when the CA's Secret is deleted", () => change(() => site.kubectl(['delete', 'secret', 'zookeeper-ca'])));

  test('when certManager.issuerRef changes', () =>
    change(async () => {
      const chart = new Chart(new App(), 'site', { namespace: site.name });
      new CertManagerCa(chart, 'ca', { name: 'site' });
      await site.applyObjects(...chart.toJson());
      site.spec.certManager = { issuerRef: { name: 'site-ca' } };
      await site.apply();
    }));

  test("when that issuer's own CA is replaced, and one certificate comes up for renewal", () =>
    change(async () => {
      await site.kubectl(['delete', 'secret', 'site-ca']);
      await site.until('it has a new key', () => site.secret('site-ca'));
      await renew(site, 'zookeeper-client-tls');
    }));
});

test("the database's volume is lost: status says so, no dump is pushed out, and restoring one clears it", async () => {
  await runNow(site, 'zuul-db-dump');
  const [history, dump] = [await site.history(), await latestDump()];
  await loseVolumes(site, 'zuul-db');
  expect(await blockedBy('database')).toMatch(/history is gone.*Restore a dump.*history accept/);
  expect(await tryNow(site, 'zuul-db-dump')).toMatchObject({
    succeeded: false,
    log: expect.stringContaining('has no tables'),
  });

  // New tables and a new build do not hide it.
  await site.kubectl(['delete', 'pod', 'zuul-scheduler-0']);
  await site.untilCheck('zuul-scheduler', 'ready');
  await site.build();
  expect(await blockedBy('database')).toContain('none of the builds that it had');
  expect(await tryNow(site, 'zuul-db-dump')).toMatchObject({
    succeeded: false,
    log: expect.stringContaining('none of the builds'),
  });
  expect(await latestDump()).toBe(dump);

  await restoreLatestDump(site);
  await runNow(site, 'zuul-db-dump');
  await site.wait();
  expect(await site.history()).toEqual(history);
});

test('history accept goes on without the history, and keeps the last dump for good', async () => {
  expect(await site.command(['history', 'accept'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('nothing to accept'),
  });
  const dump = await latestDump();
  await loseVolumes(site, 'zuul-db');
  await blockedBy('database');
  expect(await site.command(['history', 'accept'])).toMatchObject({ status: 0 });
  await expectWhole();
  await runNow(site, 'zuul-db-dump');
  expect(await site.history()).toHaveLength(1);
  expect(await site.exec('zuul-db-dumps-0', ['ls', '/dumps'])).toBe(
    `kept-${dump}\nlatest.dump\n${await latestDump()}\n`,
  );
});

describe('the volumes of ZooKeeper and the scheduler are lost together', () => {
  async function loseBoth() {
    await site.wait();
    await loseVolumes(site, 'zookeeper', 'zuul-scheduler');
    await kill(
      site,
      (await site.pods('zuul-executor'))[0].metadata.name,
      (await site.pods('zuul-web'))[0].metadata.name,
    );
    expect(await blockedBy('keys')).toMatch(/keys import.*keys accept/);
    await site.until('Zuul serves a substitute', async () => (await site.projectKey()) !== canary.publicKey, 240);
    expect(await site.command(['keys', 'export', 'substitutes.json'], PASSPHRASE)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('has lost the keys'),
    });
    expect(existsSync(join(site.directory, 'substitutes.json'))).toBe(false);
  }

  test('export refuses the substitute keys, and an import brings the real ones back', async () => {
    expect(await site.command(['keys', 'accept'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('nothing to accept'),
    });
    expect(await site.command(['keys', 'export', 'real.json'], PASSPHRASE)).toMatchObject({ status: 0 });
    await loseBoth();
    expect(await site.command(['keys', 'import', 'real.json'], PASSPHRASE)).toMatchObject({ status: 0 });
    await expectWhole();
  });

  test('keys accept makes the substitutes the real keys', async () => {
    await loseBoth();
    const substitute = await site.projectKey();
    expect(await site.command(['keys', 'accept'])).toMatchObject({ status: 0 });
    expect([await site.projectKey(), await site.backups()]).toEqual([substitute, ['keys-00000001.json']]);
    expect(await site.command(['keys', 'export', 'accepted.json'], PASSPHRASE)).toMatchObject({ status: 0 });
    expect(await site.build()).toMatchObject({ result: 'SUCCESS' });
  });
});
