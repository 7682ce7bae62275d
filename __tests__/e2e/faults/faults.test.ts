import { X509Certificate } from 'node:crypto';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PASSPHRASE, plantCanary } from '../support/canary';
import {
  apiServer,
  fewestInQuorum,
  inZooKeeper,
  kill,
  loseVolumes,
  renew,
  runNow,
  zookeeperLeader,
} from '../support/faults';
import { commit, JOBS, tenantFile } from '../support/fixtures';
import { isReady, KUBECONFIG, Namespace, OWN_CLUSTER } from '../support/namespace';
import { Site, SMALL } from '../support/site';
import { expectLive, fingerLog } from '../support/streams';

const site = new Site('faults');
const keyFile = join(site.directory, 'keys.json');
let canary;

const zuulProcesses = async () =>
  Object.entries(await site.processes())
    .filter(([name]) => /^(nodepool|zuul-(?!db|watcher))/.test(name))
    .map(([, process]) => process);

async function keyPaths(pod = 'zuul-scheduler-0') {
  return Object.keys(
    JSON.parse(
      await site.exec(pod, [
        'sh',
        '-c',
        'rm -f /tmp/keys; zuul-admin export-keys /tmp/keys 2>/dev/null; cat /tmp/keys',
      ]),
    ).keys,
  );
}

async function expectWhole() {
  await site.wait();
  await canary.check();
}

beforeAll(async () => {
  for (const component of ['scheduler', 'executor', 'web'])
    site.spec[component] = { ...site.spec[component], count: 2, ...SMALL };
  Object.assign(site.spec, { database: { dump: { keep: 2 } }, keyBackup: { generations: 3 } });
  await site.install();
  canary = await plantCanary(site);
  await expectWhole();
});
afterAll(() => site.remove());

test('the ZooKeeper leader is killed during a build, and the build passes', async () => {
  const build = await site.holdBuild();
  await kill(site, await zookeeperLeader(site));
  await site.wait();
  await build.finish();
  await expectWhole();
});

test('one of two schedulers is killed during a build, and the build passes', async () => {
  const build = await site.holdBuild();
  await site.exec('zuul-scheduler-0', ['sh', '-c', 'kill -KILL $(cat /proc/1/task/1/children)']).catch(() => {});
  await site.until(
    'it has died',
    async () => (await site.get('pod', 'zuul-scheduler-0')).status.containerStatuses[0].restartCount > 0,
  );
  await build.finish();
  await expectWhole();
});

test('executors are rolled during a long build, which keeps streaming and passes on its first attempt', async () => {
  const [before, build] = [await site.processes(), await site.holdBuild()];
  site.spec.executor.env = [{ name: 'ROLLED', value: 'yes' }];
  await site.apply();
  const holder = await site.until('the executor with the build drains', async () => {
    const draining = (await site.pods('zuul-executor')).filter(({ metadata }) => metadata.deletionTimestamp);
    if (draining.length !== 1) return false;
    const { name } = draining[0].metadata;
    return (await site.exec(name, ['ls', '/var/lib/zuul/builds'])).includes(build.uuid) && name;
  });
  expect((await site.status()).check('zuul-executor')).toMatchObject({
    state: 'draining',
    detail: expect.stringContaining(holder),
  });
  const log = await fingerLog(site, build.uuid);
  await expectLive(site, log).finally(log.close);
  await build.finish();
  await expectWhole();
  for (const { metadata } of await site.pods('zuul-executor')) expect(before[metadata.name]).toBeUndefined();
});

test("ZooKeeper's certificates are renewed, and served on the client and quorum ports, with the quorum never lost", async () => {
  const fewest = await fewestInQuorum(site, async () => {
    for (const name of ['zookeeper-ca', 'zookeeper-client-tls', 'zookeeper-server-tls']) await renew(site, name);
    await site.wait();
  });
  const served = `import socket, ssl, sys, tempfile
with tempfile.NamedTemporaryFile("w") as pem:
    pem.write(sys.stdin.read())
    pem.flush()
    context = ssl._create_unverified_context(certfile=pem.name)
for address in sys.argv[1:]:
    print(context.wrap_socket(socket.create_connection(address.split(":"), 10)).getpeercert(True).hex())`;
  const secret = await site.secret('zookeeper-server-tls');
  const addresses = [
    ...[0, 1, 2].flatMap((i) => [2281, 3888].map((port) => `zookeeper-${i}.zookeeper-headless:${port}`)),
    `${await zookeeperLeader(site)}.zookeeper-headless:2888`,
  ];
  expect(await site.exec('node', ['python3', '-c', served, ...addresses], secret['tls-combined.pem'])).toBe(
    `${new X509Certificate(secret['tls.crt']).raw.toString('hex')}\n`.repeat(7),
  );
  expect(fewest).toBe(2);
  await expectWhole();
});

test('the database pod is killed, and the history is whole', async () => {
  const before = await site.history();
  await kill(site, 'zuul-db-0');
  await expectWhole();
  expect((await site.history()).slice(1)).toEqual(before);
});

test('a ZooKeeper outage with the data intact restores and restarts nothing', async () => {
  const before = await zuulProcesses();
  await kill(site, 'zookeeper-0', 'zookeeper-1', 'zookeeper-2');
  await expectWhole();
  expect([await zuulProcesses(), await site.events('KeysLost')]).toEqual([before, []]);
});

test('backups come in generations, one whose key is later deleted is kept for good, and a failed one replaces none', async () => {
  await commit(site, 'extra');
  const setTenants = async (...tenants) => {
    site.tenants = [...tenantFile(), ...tenants];
    await site.apply();
    await site.wait();
  };
  await setTenants({ tenant: { name: 'extra', source: { code: { 'untrusted-projects': ['extra'] } } } });
  await setTenants();
  await site.exec('zuul-scheduler-0', ['zuul-admin', 'delete-keys', 'code', 'extra']);
  const kept = await site.until(
    'the watcher notices',
    async () => (await site.backups()).find((name) => name.startsWith('kept-')),
    150,
  );
  for (const name of ['a', 'b', 'c']) await setTenants({ tenant: { name, source: {} } });
  for (const pod of ['zuul-scheduler-0', 'zuul-scheduler-1'])
    expect((await site.backups(pod)).map((name) => name.split('-')[0])).toEqual(['kept', 'keys', 'keys', 'keys']);
  expect(await site.exec('zuul-scheduler-0', ['cat', `/var/lib/zuul/key-backups/${kept}`])).toContain(
    '/keystorage/code/extra',
  );

  const before = await site.backups();
  await inZooKeeper(site, 'zk.create("/keystorage/code/broken", b"{")');
  expect((await site.untilCheck('keys', 'blocked', 150)).detail).toContain('could not be backed up');
  expect(await site.backups()).toEqual(before);
  await inZooKeeper(site, 'zk.delete("/keystorage/code/broken")');
  await site.wait();
});

test('every ZooKeeper pod and volume is destroyed, and Zuul is back with its keys within five minutes', async () => {
  const [before, keys, build] = [await zuulProcesses(), await keyPaths(), await site.holdBuild()];
  // With the default grace period of six hours, one of them is now draining a build that can never be reported.
  await site.kubectl(['delete', 'pod', '--selector=cdk8s-zuul/workload=zuul-executor', '--wait=false']);
  await loseVolumes(site, 'zookeeper');
  await site.wait(300);
  await build.release();
  await site.until(
    'every old process is gone',
    async () => !(await zuulProcesses()).some((process) => before.includes(process)),
  );
  expect((await keyPaths()).sort()).toEqual(keys.sort());
  expect(keys.join()).not.toContain('/code/extra');
  expect(await site.events('KeysLost')).toHaveLength(1);
  await expectWhole();
});

test('keys that Zuul makes in an empty ZooKeeper while the watcher is down are overwritten, and never backed up', async () => {
  const before = await site.backups();
  await site.scaleWatcher(0);
  await loseVolumes(site, 'zookeeper');
  await site.kubectl([
    'delete',
    'pod',
    '--selector=app.kubernetes.io/component in (zuul-scheduler,zuul-executor,zuul-web)',
    '--grace-period=1',
  ]);
  await site.until('Zuul serves a new key', async () => (await site.projectKey()) !== canary.publicKey, 240);
  expect(await site.command(['keys', 'export', keyFile], PASSPHRASE)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('has lost the keys'),
  });
  await site.scaleWatcher(1);
  await expectWhole();
  expect(await site.backups()).toEqual(before);
});

test('the keystore Secret is deleted: none is made, status says why, and restoring it recovers', async () => {
  await site.kubectl(['delete', 'secret', 'zuul-keystore']);
  await site.until('the watcher has noticed', async () =>
    (await site.events('Blocked')).some((message) => message.includes('zuul-keystore is gone')),
  );
  expect((await site.status()).check('secret/zuul-keystore')).toMatchObject({
    state: 'blocked',
    detail: expect.stringContaining('Restore the Secret'),
  });
  expect(await site.secret('zuul-keystore')).toBeNull();
  // As docs/secrets-and-keys.md says.
  const read =
    'import configparser; c = configparser.ConfigParser(); c.read("/etc/zuul/zuul.conf"); print(c["keystore"]["password"])';
  await site.setSecret('zuul-keystore', { password: await site.exec('zuul-scheduler-0', ['python3', '-c', read]) });
  await kill(site, 'zuul-scheduler-0', 'zuul-scheduler-1');
  await expectWhole();
});

(OWN_CLUSTER ? test : test.skip)(
  'the API server is down for a minute while the tenant file is due to change, and the change arrives afterwards',
  async () => {
    const before = await site.processes();
    site.tenants = tenantFile('after-outage');
    await site.synth();
    await site.kubectl([
      'patch',
      'configmap',
      'zuul-tenants',
      '--patch',
      JSON.stringify({ data: { 'main.yaml': readFileSync(join(site.directory, 'tenants.yaml'), 'utf8') } }),
    ]);
    await apiServer('stop');
    // The minute is the fault itself.
    await setTimeout(60_000);
    await apiServer('start');
    await expectWhole();
    expect(await site.tenantNames()).toEqual(['after-outage', 'main']);
    expect(await site.processes()).toEqual(before);
  },
);

test("keys export works on a scheduler that is laid out as zuul-operator's", async () => {
  const operator = new Namespace('operator');
  await operator.create();
  try {
    await operator.setSecret('tls', await site.secret('zookeeper-client-tls'));
    const tls = 'tls_ca=/tls/client/ca.crt\ntls_cert=/tls/client/tls.crt\ntls_key=/tls/client/tls.key';
    await operator.setSecret('zuul-config', {
      'zuul.conf': `[zookeeper]\nhosts=zookeeper.${site.name}:2281\n${tls}\n[keystore]\npassword=${(await site.secret('zuul-keystore')).password}\n`,
    });
    const mounts = { 'zuul-config': '/etc/zuul', tls: '/tls/client' };
    const container = {
      name: 'scheduler',
      image: 'quay.io/zuul-ci/zuul-scheduler:14.3.0',
      args: ['sleep', 'infinity'],
      volumeMounts: Object.entries(mounts).map(([name, mountPath]) => ({ name, mountPath })),
    };
    const spec = {
      containers: [container],
      volumes: Object.keys(mounts).map((name) => ({ name, secret: { secretName: name } })),
    };
    await site.kubectl(['delete', 'networkpolicy', 'zookeeper']);
    await operator.until('the pod is made', () =>
      operator.applyObjects({
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: { name: 'zuul-scheduler-0', labels: { 'app.kubernetes.io/component': 'zuul-scheduler' } },
        spec,
      }),
    );
    await operator.until('it runs', async () => isReady(await operator.get('pod', 'zuul-scheduler-0')));
    const result = await site.cli(
      ['keys', 'export', 'operator.json', '--namespace', operator.name, '--kubeconfig', KUBECONFIG],
      PASSPHRASE,
    );
    expect(result).toMatchObject({ status: 0, stdout: `Wrote ${(await keyPaths()).length} keys to operator.json.\n` });
  } finally {
    await operator.remove();
  }
});

test('the namespace is deleted, and a new install, keys import and the database dump bring everything back', async () => {
  const [before, oldPassword] = [await site.history(), await site.secret('zuul-keystore')];
  expect(existsSync(keyFile)).toBe(false);
  expect(await site.command(['keys', 'export', keyFile], PASSPHRASE)).toMatchObject({ status: 0 });
  expect([statSync(keyFile).mode & 0o777, readFileSync(keyFile, 'utf8').includes('PRIVATE')]).toEqual([0o600, false]);
  for (let i = 0; i < 3; i++) await runNow(site, 'zuul-db-dump');
  expect(await site.exec('zuul-db-dumps-0', ['ls', '/dumps'])).toMatch(/^latest.dump\n(zuul-\w+.dump\n){2}$/);
  const dump = Buffer.from(await site.exec('zuul-db-dumps-0', ['base64', '/dumps/latest.dump']), 'base64');

  await site.kubectl(['delete', 'namespace', site.name, '--wait=false']);
  await site.until('the namespace is gone', async () => !(await site.get('namespace', site.name)), 300);
  await site.install({ ...JOBS, ...canary.files });
  const newKey = await site.projectKey();
  expect([
    newKey === canary.publicKey,
    (await site.secret('zuul-keystore')).password === oldPassword.password.trim(),
    await site.history(),
  ]).toEqual([false, false, []]);

  const processes = await site.processes();
  writeFileSync(join(site.directory, 'wrong'), 'wrong\n');
  expect(await site.command(['keys', 'import', keyFile, '--passphrase-file=wrong'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('passphrase is wrong'),
  });
  expect([await site.projectKey(), await site.processes()]).toEqual([newKey, processes]);

  // As docs/operations.md says.
  await site.exec(
    'zuul-db-0',
    ['pg_restore', '--username=zuul', '--dbname=zuul', '--clean', '--if-exists', '--single-transaction'],
    dump,
  );
  expect(await site.command(['keys', 'import', keyFile], PASSPHRASE)).toMatchObject({ status: 0 });
  expect(await site.history()).toEqual(before);
  await expectWhole();
});
