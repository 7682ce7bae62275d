import { rootCertificates } from 'node:tls';
import { file, mistakes, secretsOf, synth, synthText } from '../support/synth';

const backedUp = (fields = {}, backup = {}) => synth({ backup: { secretName: 'restic', ...backup }, ...fields });
const podOf = ({ find }) => find('CronJob', 'zuul-backup').spec.jobTemplate.spec.template.spec;
const variable = (container, name) => container.env.find((entry) => entry.name === name)?.value;
const execRules = ({ find }, role) =>
  find('Role', role).rules.filter(({ resources }) => resources.includes('pods/exec'));

test("only restic's own container has the repository's Secret, and the snapshot's passwords stay in memory", () => {
  const output = backedUp();
  const { containers, volumes } = podOf(output);
  const withCredentials = containers.filter(({ volumeMounts }) =>
    volumeMounts.some(({ name }) => name === 'credentials'),
  );
  expect(withCredentials.map(({ image }) => image)).toEqual(['docker.io/restic/restic:0.18.1']);
  expect(volumes).toContainEqual({ name: 'snapshot', emptyDir: { medium: 'Memory' } });
  for (const { spec } of output.workloads) expect(secretsOf(spec.template.spec)).not.toContain('restic');
  expect(output.inventory().backup).toEqual({ secretName: 'restic', name: 'zuul', keep: 14 });
});

test('the scheduler and web wait for it, and no other pod changes, so that no executor has to drain', () => {
  const [without, output] = [synth(), backedUp()];
  const changed = output.workloads
    .map(({ metadata }) => metadata.name)
    .filter((name) => JSON.stringify(output.pod(name)) !== JSON.stringify(without.pod(name)));
  expect(changed).toEqual(['zuul-scheduler', 'zuul-web']);
  for (const name of changed) expect(variable(output.main(name), 'AWAIT_BACKUP')).toBe('true');
});

test("it may exec in every pod only for CloudNativePG, and the watcher's rights to exec stay as they were", () => {
  const names = (database) =>
    execRules(backedUp({ database }), 'zuul-backup').flatMap((rule) => rule.resourceNames ?? '*');
  expect(names({})).toContain('zuul-db-0');
  expect(names({})).not.toContain('*');
  expect(names({ secretName: 'outside' })).not.toContain('*');
  expect(names({ engine: 'cloudnative-pg' })).toContain('*');
  expect(execRules(backedUp(), 'zuul-watcher')).toEqual(execRules(synth(), 'zuul-watcher'));
});

test("it has the site's proxy, CA, mirror and image of Node", () => {
  const site = {
    proxy: { url: 'http://proxy:3128' },
    trustedCa: { file: file(rootCertificates[0], 'ca.pem') },
    defaults: { registryMirror: 'mirror.example.org' },
    watcher: { image: 'node:25' },
  };
  const [restic, program] = podOf(backedUp(site)).containers;
  expect(variable(restic, 'HTTPS_PROXY')).toBe('http://proxy:3128');
  expect(restic.volumeMounts.map(({ mountPath }) => mountPath)).toContain(variable(restic, 'SSL_CERT_DIR'));
  expect(restic.image).toMatch(/^mirror.example.org\//);
  expect(program.image).toMatch(/node:25$/);
});

test('its alert gives the age', () => {
  const { rules } = backedUp({ monitoring: { prometheusRule: true } }).all('PrometheusRule')[0].spec.groups[0];
  const { expr, annotations } = rules.find(({ alert }) => alert === 'ZuulBackupStale');
  expect(expr).toMatch(/^time\(\) - zuul_watcher_backup_timestamp_seconds.*check="backup"} == 0$/);
  expect(annotations.summary).toContain('$value | humanizeDuration');
});

test.each([
  ['backup:', /backup: /],
  ['backup: {}', /backup.*secretName/],
  ['backup: {secretName: a, keep: 0}', /backup.keep/],
  ['backup: {secretName: a, name: "a,b"}', /backup.name/],
  ['backup: {secretName: a}\nkeyBackup: {enabled: false}', /backup: this needs a watcher with keyBackup on/],
])('%j is refused', (text, message) => {
  const spec = `scheduler: {config: {secretName: tenants}}\n${text}\n`;
  expect(mistakes(() => synthText(spec)).join('\n')).toMatch(message);
});
