import { join } from 'node:path';
import { App } from 'cdk8s';
import { parseAllDocuments } from 'yaml';
import { ZuulRemoteChart } from '../../lib';
import { BASE, cli, file, folder, index, mistakes, secretsOf, synth, synthFile } from '../support/synth';

const REMOTE = {
  remote: {},
  connections: BASE.connections,
  zookeeper: { hosts: 'zk.example.org' },
  executor: { zone: 'eu' },
  fingergw: { zone: 'eu', hostname: 'finger.example.org', service: { type: 'LoadBalancer' } },
};

function remote(fields = {}) {
  const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
  try {
    const chart = new ZuulRemoteChart(new App(), 'zuul', { ...REMOTE, ...fields });
    return { ...index(JSON.parse(JSON.stringify(chart.toJson()))), warnings: warn.mock.calls.map(String) };
  } finally {
    warn.mockRestore();
  }
}

test('a remote site has no scheduler, web, database, ZooKeeper or CA, and makes no keystore password', () => {
  const launcher = { config: { secretName: 'nodepool' } };
  const { workloads, all, inventory, pod, warnings } = remote({ merger: { count: 1 }, launcher });
  expect(workloads.map(({ metadata }) => metadata.name)).toEqual([
    'zuul-executor',
    'zuul-fingergw',
    'zuul-merger',
    'nodepool-launcher',
    'zuul-watcher',
  ]);
  expect(all('Certificate', 'Issuer', 'NetworkPolicy', 'CronJob')).toEqual([]);
  expect(inventory().generated.map(({ type }) => type)).toEqual(['sshkey', 'token']);
  expect(inventory()).not.toHaveProperty('keyBackup');
  expect(secretsOf(pod('zuul-executor'))).toEqual(['zookeeper-client-tls', 'zuul-executor-sshkey', 'zuul-keystore']);
  expect(warnings).toEqual([]);
});

test('the command synthesizes one from a file, and lists the Secrets that it needs', () => {
  const directory = folder({ 'zuul-spec.yaml': REMOTE });
  const { status, stdout, stderr } = cli(['synth', '--strict', '--stdout'], directory);
  expect(status).toBe(0);
  expect(index(parseAllDocuments(stdout).map((each) => each.toJS())).workloads).toHaveLength(3);
  expect(stderr).toMatch(/Secret zookeeper-client-tls, with keys[^]*Secret zuul-keystore, with key password/);
  expect(mistakes(() => synthFile(join(directory, 'zuul-spec.yaml')))).toEqual([
    expect.stringContaining('ZuulRemoteChart'),
  ]);
});

test('the gateway tells the main site the port that is open to it', () => {
  const portWith = (service) =>
    /public_port = (\d+)/.exec(remote({ fingergw: { ...REMOTE.fingergw, service } }).conf('zuul-fingergw'))[1];
  expect([{ type: 'LoadBalancer', nodePort: 30079 }, { nodePort: 30079 }].map(portWith)).toEqual(['9079', '30079']);
});

test("its executors can upload to the main site's log server", () => {
  const logs = { uploadUrl: 'https://upload.example.org/', url: 'https://zuul.example.org/logs' };
  const { find, conf, pod } = remote({ remote: { logs } });
  expect(JSON.parse(find('ConfigMap', 'zuul-logs-upload').data['settings.json'])).toMatchObject({
    address: 'upload.example.org',
    tls: true,
    url: 'https://zuul.example.org/logs/',
  });
  expect(conf('zuul-executor')).toContain('trusted_ro_paths = /etc/zuul-logs:');
  expect(secretsOf(pod('zuul-executor'))).toContain('zuul-logs-upload');
});

// prettier-ignore
test.each([
  [{ scheduler: BASE.scheduler }, 'scheduler: only the main site has this'],
  [{ database: {} }, 'database: only the main site has this'],
  [{ logs: {} }, 'set remote.logs'],
  [{ zookeeper: undefined }, "zookeeper.hosts: a remote site joins the main site's ZooKeeper"],
  [{ zookeeper: { hosts: 'zk', remoteSites: ['a'] } }, 'zookeeper.remoteSites: has no effect'],
  [{ connections: { mail: { driver: 'smtp', server: 'mail' } } }, "connections: executors and mergers here would fail"],
  [{ fingergw: { zone: 'eu' } }, 'fingergw.hostname: the main site finds this gateway'],
  [{ executor: { zone: 'eu', autoscale: { min: 1, max: 2 } } }, 'executor.autoscale: only the main site has the figures'],
  [{ remote: { logs: { uploadUrl: 'https://a/upload', url: 'https://a/' } } }, 'uploadUrl: expected a URL with no path'],
])('refuses %j', (fields, message) => {
  expect(mistakes(() => remote(fields))).toEqual([expect.stringContaining(message)]);
});

test('warns of executors whose live logs the main site could not reach, unless they say where they are', () => {
  for (const fields of [
    { fingergw: undefined },
    { executor: {} },
    { executor: { zone: 'eu', pools: { a: { zone: 'us' } } } },
  ]) {
    expect(remote(fields).warnings).toEqual([expect.stringContaining('zone: the main site would ask these pods')]);
  }
  expect(remote({ fingergw: undefined, executor: { count: 2, hostname: '%(ZUUL_POD_IP)s' } }).warnings).toEqual([]);
});

test('a `remote` with no value is not taken for a main site that lacks its scheduler', () => {
  expect(mistakes(() => synthFile(file('remote:\nzookeeper: {hosts: zk}\n')))).toEqual([
    expect.stringContaining('Write {}'),
  ]);
});

test('a spec with an external ZooKeeper and no scheduler is told of `remote`', () => {
  const spec = file({ zookeeper: { hosts: 'zk', secretName: 'zk' } });
  expect(mistakes(() => synthFile(spec))).toContainEqual(expect.stringContaining('write "remote: {}"'));
});

describe('the main site', () => {
  const zookeeper = { externalNames: ['zk.example.org', '203.0.113.7', '2001:db8::7'], remoteSites: ['eu'] };

  test("gives ZooKeeper's certificate its outside names", () => {
    const { spec } = synth({ zookeeper }).find('Certificate', 'zookeeper-server-tls');
    expect([spec.dnsNames.at(-1), spec.ipAddresses]).toEqual(['zk.example.org', ['203.0.113.7', '2001:db8::7']]);
    expect(mistakes(() => synth({ zookeeper: { externalNames: ['zk.example.org:2281'] } }))).toEqual([
      expect.stringMatching(/externalNames\[0\]: expected a host name or an address/),
    ]);
  });

  test('has a client certificate for each remote site, which the watcher has reissued after a new CA', () => {
    const { find, mayTouch } = synth({ zookeeper });
    expect(find('Certificate', 'zookeeper-remote-eu').spec.usages).not.toContain('server auth');
    expect(mayTouch('patch', 'certificates/status')).toContain('zookeeper-remote-eu');
    expect(mayTouch('get', 'secrets')).toContain('zookeeper-remote-eu');
  });
});
