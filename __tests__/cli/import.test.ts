import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { writeProject } from '../../lib/cli/new-project';
import { describeWithPython, readAsZuul } from '../support/python';
import { BIN, cli, folder, synthFile, TENANTS } from '../support/synth';

/** Every secret here has this word in it, in either case. */
const HUSH = /hush/i;
const PRIVATE_KEY = '-----BEGIN PRIVATE KEY-----\nHUSH\n-----END PRIVATE KEY-----\n';
const CERTIFICATE = '-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n';
const NODEPOOL = `zookeeper-servers: [{ host: old-zookeeper }]
labels: [{ name: small }]
providers:
  - { name: rack, driver: static, pools: [{ name: main, nodes: [{ name: one.example.org, labels: small }] }] }
`;

const CONF = `[zookeeper]
hosts = old-zookeeper:2281

[keystore]
password = HUSH 100%%

[database]
dburi = postgresql://zuul:HUSH@old-database/zuul

[scheduler]
tenant_config = /etc/zuul/main.yaml

[connection code]
driver = git
baseurl = https://git.example.org

[executor]
private_key_file = /keys/nodes
`;

const filesIn = (directory) =>
  readdirSync(directory, { recursive: true }).filter((name) => statSync(join(directory, name)).isFile());

/** Imports the base zuul.conf with these further lines, and checks that no secret has got out. */
function importing(more = '', { conf = CONF + more, files = {}, args = [], env = {}, prepare = (_) => {} } = {}) {
  const old = { 'zuul.conf': conf, 'etc/zuul/main.yaml': TENANTS, 'keys/nodes': PRIVATE_KEY, ...files };
  const directory = folder(Object.fromEntries(Object.entries(old).map(([name, text]) => [`old/${name}`, text])));
  prepare(directory);
  const command = [BIN, 'import', 'old/zuul.conf', '--root=old', '--output=new', ...args];
  const options = { cwd: directory, encoding: 'utf8', env: { PATH: process.env.PATH, ...env } };
  const { status, stdout, stderr } = spawnSync(process.execPath, command, options);
  const project = join(directory, 'new');
  const read = (name) => readFileSync(join(project, name), 'utf8');
  const written = existsSync(project) ? filesIn(project) : [];

  expect(stdout + stderr).not.toMatch(HUSH);
  expect(written.filter((name) => !name.startsWith('secrets/') && HUSH.test(read(name)))).toEqual([]);
  const spec = status === 0 && parse(read('zuul-spec.yaml'));
  return { status, stdout, stderr, project, read, written, spec };
}

function imported(...args) {
  const result = importing(...args);
  expect(result).toMatchObject({ status: 0, stderr: '' });
  return { ...result, output: synthFile(join(result.project, 'zuul-spec.yaml')) };
}

function refusal(...args) {
  const { status, stdout, stderr, project } = importing(...args);
  expect({ status, stdout, isWritten: existsSync(project) }).toEqual({ status: 1, stdout: '', isWritten: false });
  return stderr;
}

/** The Secrets that the script asks kubectl for. */
function secretsMadeIn(project, ...args) {
  const bin = folder({ kubectl: '#!/bin/sh\nprintf "%s\\t" "$@"; echo\n' });
  chmodSync(join(bin, 'kubectl'), 0o755);
  const env = { PATH: `${bin}:${process.env.PATH}` };
  const calls = execFileSync('sh', ['secrets/create.sh', ...args], { cwd: project, env, encoding: 'utf8' });
  const secrets = calls.trim().split('\n');
  return Object.fromEntries(
    secrets.map((call) => {
      expect(call).toContain(['--namespace', 'zuul', ...args].join('\t'));
      const sources = [...call.matchAll(/--from-file=([^=]+)=([^\t]+)/g)];
      const data = sources.map(([, key, path]) => [key, readFileSync(join(project, path), 'utf8')]);
      return [call.split('\t')[3], Object.fromEntries(data)];
    }),
  );
}

describe('a whole site', () => {
  const more = `variables = /etc/zuul/vars.yaml
git_dir = /srv/git
trusted_ro_paths = /opt/scripts
disk_limit_per_job = 500
[web]
root = https://zuul.example.org/
listen_address = 127.0.0.1
log_config = /not/there
[connection "review"]
driver = gerrit
server = review.example.org
user = zuul
password = HUSH%%1
sshkey = ~/.ssh/review
[connection cloud]
driver = openstack
cloud = one
client_config_file = clouds.yaml
[connection bus]
driver = mqtt
server = localhost
ca_certs = /etc/zuul/ca.pem
[auth admin]
driver = HS256
issuer_id = me
client_id = zuul
secret = %(ZUUL_ADMIN)s
[gearman]
server = old
`;
  const files = {
    'etc/zuul/vars.yaml': 'mirror: one\n',
    'etc/zuul/ca.pem': CERTIFICATE,
    'etc/nodepool/nodepool.yaml': NODEPOOL,
    'var/lib/zuul/.ssh/review': 'HUSH review',
    'clouds.yaml': 'clouds: { one: { pin: HUSH } }',
  };
  let site;
  beforeAll(() => (site = imported(more, { files, env: { ZUUL_ADMIN: 'HUSH admin\n' } })));

  test('becomes a spec that synthesizes with no warning, and has neither the old ZooKeeper nor the database', () => {
    expect(site.spec).toMatchObject({
      scheduler: { config: { file: 'tenants.yaml' } },
      executor: { disk_limit_per_job: 500, variables: { file: 'site-vars.yaml' } },
      launcher: { type: 'both', config: { file: 'nodepool.yaml' } },
      web: { root: 'https://zuul.example.org/' },
    });
    expect(Object.keys(site.spec.connections)).toEqual(['code', 'review', 'cloud', 'bus']);
    expect(site.read(site.spec.connections.bus.ca_certs.file)).toBe(CERTIFICATE);
    expect(site.read('tenants.yaml')).toBe(TENANTS);
    expect(cli(['synth', '--strict'], site.project).status).toBe(0);
    expect(site.read('dist/zuul.k8s.yaml')).not.toMatch(/old-zookeeper|old-database/);
  });

  test('has a script that makes each Secret that synth asks for, and the keystore password is in none', () => {
    const secrets = secretsMadeIn(site.project, '--context=mine');
    expect(secrets).toEqual({
      'connection-review': { password: 'HUSH%1' },
      'files-connection-review': { sshkey: 'HUSH review' },
      'files-connection-cloud': { client_config_file: files['clouds.yaml'] },
      // The pod takes one line end off.
      'auth-admin': { secret: 'HUSH admin\n\n' },
      'executor-sshkey': { sshkey: PRIVATE_KEY },
    });
    const asked = cli(['synth', '--stdout'], site.project).stderr.match(/(?<=- Secret )[\w-]+/g);
    expect(asked.sort()).toEqual(Object.keys(secrets).sort());
    expect(site.read('secrets/old-keystore-password')).toBe('HUSH 100%');
  });

  test('keeps the secrets from other users and from Git', () => {
    const modeOf = (name) => statSync(join(site.project, name)).mode & 0o777;
    expect(modeOf('secrets')).toBe(0o700);
    expect(new Set(site.written.filter((name) => name.startsWith('secrets/')).map(modeOf))).toEqual(new Set([0o600]));
    const git = (...args) => execFileSync('git', args, { cwd: site.project, encoding: 'utf8' });
    git('init', '--quiet');
    expect(git('status', '--porcelain')).toMatch(/^(?![^]*secrets)[^]*zuul-spec.yaml/);
  });

  test('lists what it dropped, in the terminal and in the spec', () => {
    const dropped = (text) => text.match(/(?<=line )\d+, [^:]+(?=: \w)/g);
    expect(dropped(site.stdout)).toEqual([
      '2, [zookeeper] hosts',
      '8, [database] dburi',
      '20, [executor] git_dir',
      '21, [executor] trusted_ro_paths',
      '25, [web] listen_address',
      '26, [web] log_config',
      '46, [gearman]',
    ]);
    expect(dropped(site.read('zuul-spec.yaml'))).toEqual(dropped(site.stdout));
    expect(site.stdout).toContain('[connection bus] server: this names the machine itself');
  });
});

test('a file from Windows gives the same spec', () => {
  const conf = `\ufeff${CONF.replaceAll('\n', '\r\n')}`;
  expect(imported('', { conf }).read('zuul-spec.yaml')).toBe(imported().read('zuul-spec.yaml'));
});

describeWithPython('names and values', () => {
  test('reach Zuul as the text that they were', () => {
    const values = ['no', '1.10', '007', '0o7', '1_0', '12:30', '~', 'null', '', '"q"', "'", '*a', '{a}', '#', 'é\\n'];
    const others = ['a: b', '100%%', '%%%%', '%%(ZUUL_X)s', '=', '<<', '2024-01-01', '- x', '99999999999999999999'];
    const names = ['no', '1.10', '<<', '__proto__', 'a b', '$(touch x)', 'É/..', '*', 'null', '#: a', "it's"];
    const sections = [...values, ...others].map((value, i) => {
      const header = `connection "${names[i] ?? `c${i}`}"`;
      return [header, `[${header}]\ndriver = smtp\nserver = mail\nuser = ${value}\n`];
    });
    const conf = sections.map(([, text]) => `${text}password = HUSH\n`).join('');
    const { output, project } = imported(conf);
    const [before, after] = readAsZuul([sections.map(([, text]) => text).join(''), output.conf('zuul-scheduler')]);
    expect(after).toMatchObject(before);
    expect(Object.keys(secretsMadeIn(project))).toHaveLength(sections.length + 1);
  });
});

describe('what may be secret', () => {
  test.each([
    ['baseurl = https://HUSH@git.example.org', 'https://HUSH@git.example.org'],
    ['baseurl = me:HUSH@git.example.org', 'me:HUSH@git.example.org'],
    ['baseurl = https://git.example.org/?private_token=HUSH', 'https://git.example.org/?private_token=HUSH'],
    ['baseurl = https://git.example.org\n  password = HUSH', 'https://git.example.org\npassword = HUSH'],
    ['baseurl = https://git.example.org ; was HUSH', 'https://git.example.org ; was HUSH'],
    ['baseurl = https://git.example.org/%(ZUUL_PATH)s', 'https://git.example.org/HUSH'],
    ['baseurl = https://git.example.org/%(token)s\ntoken = HUSH', 'https://git.example.org/HUSH'],
  ])('%j goes to a Secret', (lines, baseurl) => {
    const { project } = imported(`[connection other]\ndriver = git\n${lines}\n`, { env: { ZUUL_PATH: 'HUSH' } });
    expect(secretsMadeIn(project)['connection-other']).toEqual({ baseurl });
  });

  test("so does every option of a driver of the site's own, but not the user of an SSH URL", () => {
    const { project, spec } = imported(
      '[connection own]\ndriver = own\npin = HUSH\n[connection ssh]\ndriver = git\nbaseurl = ssh://git@example.org\n',
    );
    expect(secretsMadeIn(project)['connection-own']).toEqual({ pin: 'HUSH' });
    expect(spec.connections.ssh.baseurl).toBe('ssh://git@example.org');
  });

  test("in a component's section it becomes a variable from a Secret", () => {
    const { project, output } = imported('[tracing]\nenabled = true\nendpoint = https://me:HUSH@traces\n');
    const name = 'ZUUL_TRACING_ENDPOINT';
    expect(output.conf('zuul-web')).toContain(`endpoint = %(${name})s`);
    const { secretKeyRef } = output.main('zuul-web').env.find((entry) => entry.name === name).valueFrom;
    expect(secretsMadeIn(project)[secretKeyRef.name][secretKeyRef.key]).toBe('https://me:HUSH@traces');
  });

  test('an option that Zuul does not read is dropped, by name only if that reads like one', () => {
    const { stdout, written, read } = imported('vault_pin = HUSH\nHUSHc2VjcmV0==\nhush==\n');
    expect(stdout).toMatch(/19, \[executor\] vault_pin: Zuul does not read.*\n.*20, \[executor\] an option/);
    expect(written.filter((name) => HUSH.test(read(name)))).toHaveLength(2);
  });

  test.each([
    ['etc/nodepool/nodepool.yaml', `${NODEPOOL}diskimages: [{ name: a, env-vars: { MY_TOKEN: HUSH } }]\n`, ''],
    ['etc/zuul/main.yaml', `${TENANTS}# https://me:HUSH@git.example.org\n`, ''],
    ['etc/nodepool/nodepool.yaml', `${NODEPOOL}#   password: HUSH\n`, ''],
    ['vars.yaml', 'registry:\n  dbPass: HUSH\n', 'variables = /vars.yaml\n'],
    ['vars.yaml', '{\n\t"a":\t1,\n"password": "HUSH"\n}}', 'variables = /vars.yaml\n'],
    ['both.pem', CERTIFICATE + PRIVATE_KEY, 'winrm_cert_pem_file = /both.pem\n'],
  ])('%s goes to a Secret if it has one', (name, text, more) => {
    const { project, stdout } = imported(more, { files: { [name]: text } });
    expect(Object.values(secretsMadeIn(project)).flatMap(Object.values)).toContain(text);
    expect(stdout).toContain(`old/${name} may hold a secret`);
  });
});

test('legacy sections, repeated names and [DEFAULT] mean what they do to Zuul', () => {
  const { spec, stdout } = imported(`[DEFAULT]
domain = example.org
user = zuul
[gerrit]
server = review.%(domain)s
git_over_ssh = false
[smtp]
server = ignored
[Connection 'smtp']
driver = smtp
server = first
[connection smtp]
driver = smtp
server = second
[connection old]
driver = sql
dburi = HUSH
`);
  expect(spec.connections).toEqual({
    code: expect.anything(),
    smtp: { driver: 'smtp', server: 'second', user: 'zuul' },
    gerrit: { driver: 'gerrit', server: 'review.example.org', user: 'zuul', git_over_ssh: true },
  });
  expect(stdout).toMatch(
    /\[DEFAULT\] domain: [^]*\[smtp\]: Zuul uses[^]*'smtp'\]: Zuul uses[^]*old\]: Zuul has no sql/,
  );
});

test("a component's option that synth refuses is dropped, and one of a connection stops the import", () => {
  const { spec, stdout } = imported('cgroup_memory_limit = 1G\nmin_avail_mem = lots\nmerge_jobs = false\n');
  expect(spec).toMatchObject({ merger: { count: 1 } });
  expect(Object.keys(spec.executor)).toEqual(['sshkey', 'merge_jobs']);
  expect(stdout).toMatch(/cgroup_memory_limit: synth refuses it: only root[^]*min_avail_mem: synth refuses it/);
  expect(refusal('[connection mail]\ndriver = smtp\nport = many\n')).toMatch(/zuul.conf:21 .*port: .*expected a port/);
});

test('a token that expires is not copied', () => {
  const more = '[connection cloud]\ndriver = aws\nweb_identity_token_file = /token\n';
  const { spec, stdout } = imported(more, { files: { token: 'HUSH' } });
  expect(spec.connections.cloud).toEqual({ driver: 'aws' });
  expect(stdout).toContain('web_identity_token_file: a copy of this token would expire');
});

test('--keep-database needs the release, and puts the URI in a Secret', () => {
  expect(importing('', { args: ['--keep-database'] })).toMatchObject({ status: 2, written: [] });
  const { spec, project } = imported('', { args: ['--keep-database', '--zuul-version=13.1.0'] });
  expect(spec.zuulImageVersion).toBe('13.1.0');
  expect(secretsMadeIn(project)[spec.database.secretName]).toEqual({ dburi: /dburi = (.*)/.exec(CONF)[1] });
});

describe('it writes nothing, and says', () => {
  const changed = (from, to) => ({ conf: CONF.replace(from, to) });

  test.each(
    [
      [changed('[zookeeper]\n', 'HUSH = 1\n'), /zuul.conf:1: expected a \[section\] first/],
      [changed('[keystore]', 'HUSH'), /zuul.conf:4: expected "option = value"/],
      [changed('[database]', 'Password = HUSH'), /zuul.conf:7: this option is on line 5 too/],
      [{ conf: '# Nothing\n' }, /has no \[section\]/],
      [{ conf: Buffer.from(CONF, 'utf16le').fill(0xff, 0, 1) }, /is not UTF-8/],
      [changed('100%%', '%HUSH'), /zuul.conf:5 \[keystore\] password: this value has a lone %/],
      [changed('100%%', '%(HUSH)s'), /password: a %\(name\)s here names no option/],
      [changed('100%%', '%(ZUUL_OLD)s'), /password: the variable ZUUL_OLD is not set. Export it/],
      [changed('driver = git\n', ''), /:13 \[connection code\]: Zuul does not start without a driver/],
      [changed('/keys/nodes', '/gone'), /:18 \[executor\] private_key_file: old\/gone does not exist. Copy it there/],
      [changed('/keys/nodes', '/keys'), /old\/keys is not a regular file/],
      [changed('/keys/nodes', PRIVATE_KEY.replaceAll('\n', '\n ')), /private_key_file: expected the path of a file/],
      [changed(/private_key_file.*/, ''), /old\/var\/lib\/zuul\/.ssh\/id_rsa does not exist.*set private_key_file/],
      [changed('tenant_config', 'tenant_config_script'), /tenant_config_script: .*give --tenants its output/],
      [changed('connection code', 'connection other'), /old\/etc\/zuul\/main.yaml:5:7 .*code/],
      [{ files: { 'keys/nodes': 'k'.repeat(2 ** 20 + 1) } }, /is larger than the 1 MiB/],
      [{ args: ['--nodepool=gone.yaml'] }, /gone.yaml does not exist/],
      [{ args: ['--root=gone'] }, /--root gone is not a folder/],
    ].map(([options, message]) => [message, options]),
  )('%s', (message, options) => expect(refusal('', options)).toMatch(message));

  test('that a link leads out of the root', () => {
    const prepare = (directory) => symlinkSync(join(folder({ key: 'mine' }), 'key'), join(directory, 'old/link'));
    expect(refusal('', { ...changed('/keys/nodes', '/link'), prepare })).toContain('a link that leads out of old');
  });
});

test('a variable that only a dropped option uses need not be set, and --tenants stands in for a script', () => {
  const conf = CONF.replace('HUSH@', '%(ZUUL_UNSET)s@').replace('tenant_config', 'tenant_config_script');
  const { read } = imported('', { conf, files: { listed: `${TENANTS}# Listed\n` }, args: ['--tenants=old/listed'] });
  expect(read('tenants.yaml')).toContain('# Listed');
});

test.each(['zuul-spec.yaml', 'tenants.yaml', 'secrets/mine'])('it never overwrites: %s', (name) => {
  const output = folder({ [name]: 'mine' });
  const { status, stderr } = importing('', { args: [`--output=${output}`] });
  expect([status, stderr]).toEqual([1, expect.stringContaining('so nothing was written')]);
  expect(filesIn(output).map((each) => readFileSync(join(output, each), 'utf8'))).toEqual(['mine']);
});

test('a write that fails half way leaves only what was there', () => {
  const directory = folder({ mine: '' });
  const files = new Map(['first', 'secrets/a/key', `secrets/${'n'.repeat(300)}`].map((name) => [name, 'text']));
  for (const output of [directory, join(directory, 'new/project')]) {
    expect(() => writeProject(output, { files })).toThrow('ENAMETOOLONG');
    expect(readdirSync(directory)).toEqual(['mine']);
  }
});
