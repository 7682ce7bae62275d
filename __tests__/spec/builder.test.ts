import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { NodepoolLauncher, ZooKeeperCluster } from '../../lib';
import { file, folder, mistakes, secretsOf, synth, synthConstructs, synthText } from '../support/synth';

const NAME = 'nodepool-builder';
const FILE = `diskimages: [{name: noble, release: 010}]
providers:
  - {name: a, cloud: one, diskimages: [{name: noble}], pools: []}
  - {name: b, cloud: two, pools: []}
`;

const site = (builder, more = '', launcher = {}) => ({
  launcher: { config: { file: file(FILE + more, 'nodepool.yaml') }, ...launcher },
  builder,
});
const withElements = (files) => site({ elements: folder(files) });
const variable = (name, value = 'x') => [{ name, value }];
const patched = (name, fields) => ({ podTemplate: { spec: { containers: [{ name, ...fields }] } } });

test.each(['nodepool', 'both'])('with the type %s, it gets the whole file as it was written', (type) => {
  const { find, warnings, chart } = synth(site({}, 'zookeeper-servers: [{host: old}]', { type }));
  const text = find('ConfigMap', NAME).data['nodepool.yaml'];
  expect(parse(text)).toMatchObject({ ...parse(FILE), 'zookeeper-servers': [{ host: expect.stringMatching(/^zoo/) }] });
  expect(text).toContain('release: 010');
  expect(warnings).toEqual([]);
  expect(chart.nodepool.builder.name).toBe(NAME);
});

test('it has a kept volume, and what the site gives all that calls a cloud', () => {
  const { workload, pod, main } = synth({
    ...site({ env: variable('C', 'builder') }, '', { env: [...variable('B'), ...variable('C')], nodes: ['small'] }),
    env: variable('A'),
    proxy: { url: 'http://proxy:3128' },
    trustedCa: { secretName: 'ca' },
    externalConfig: { openstack: { secretName: 'clouds' } },
  });
  const env = Object.fromEntries(main(NAME).env.map(({ name, value }) => [name, value]));
  expect(env).toMatchObject({ A: 'x', B: 'x', C: 'builder', https_proxy: 'http://proxy:3128' });
  expect(secretsOf(pod(NAME))).toEqual(['ca', 'clouds', 'zookeeper-client-tls']);
  expect(pod(NAME).affinity.nodeAffinity).toBeUndefined();
  expect(workload(NAME).metadata.annotations['argocd.argoproj.io/sync-options']).toContain('Prune=false');
  expect(workload(NAME).spec.volumeClaimTemplates[0].spec.resources.requests.storage).toBe('100Gi');
});

test('the construct alone takes one too, with a file in a Secret', () => {
  const { main, find, pod } = synthConstructs((chart) => {
    const zookeeper = new ZooKeeperCluster(chart, 'zookeeper', { hosts: 'zk', secretName: 'zk' });
    new NodepoolLauncher(chart, 'nodepool', { zookeeper, config: { secretName: 'nodepool' }, builder: {} });
  });
  expect(secretsOf(pod(NAME))).toEqual(['nodepool', 'zk']);
  expect(main(NAME).args.slice(-2)).toEqual(['-s', '/etc/nodepool-secure/secure.yaml']);
  expect(find('ConfigMap', NAME).data['secure.yaml']).toContain('host: zk');
});

test('an external one adds nothing to the output', () => {
  expect(synth(site({ external: true })).objects).toEqual(synth(site(undefined)).objects);
});

test('elements ship byte for byte, with their modes and links, and a change of them leaves the pod as it is', () => {
  const elements = folder({ 'a/install.d/10-a': '#!/bin/sh\n', 'a/dos': 'a\r\n', 'a/.git/config': '', 'a/empty': '' });
  chmodSync(join(elements, 'a/install.d/10-a'), 0o755);
  symlinkSync('/etc/hosts', join(elements, 'a/link'));
  const { find, workload } = synth(site({ elements }));
  const { data, binaryData } = find('ConfigMap', `${NAME}-elements`);
  const shipped = JSON.parse(data['index.json']).map(({ key, ...entry }) =>
    key ? { ...entry, text: data[key] ?? atob(binaryData[key]) } : entry,
  );
  expect(shipped).toEqual([
    { path: 'a/dos', executable: false, text: 'a\r\n' },
    { path: 'a/empty', executable: false, text: '' },
    { path: 'a/install.d/10-a', executable: true, text: '#!/bin/sh\n' },
    { path: 'a/link', link: '/etc/hosts' },
  ]);
  const other = synth(withElements({ 'b/element-deps': 'vm' }));
  expect(other.workload(NAME)).toEqual(workload(NAME));
  expect(other.find('ConfigMap', NAME)).not.toEqual(find('ConfigMap', NAME));
});

function linkOut() {
  const elements = folder({ 'a/element-deps': '' });
  symlinkSync('../../shared', join(elements, 'a/link'));
  return site({ elements });
}

test.each([
  [{ builder: {} }, 'builder: the builder works from the Nodepool file'],
  [{ builder: {}, launcher: { type: 'zuul-launcher' } }, 'no Nodepool runs'],
  [{ builder: {}, launcher: {} }, 'launcher.config: Nodepool needs its file'],
  [site({ external: true, storageSize: '1Gi' }), 'builder.storageSize: has no effect on an external builder'],
  [site({ service: {} }), 'builder.service: unknown field'],
  [site({ logLevel: 'debug', ...patched('builder', { args: ['x'] }) }), 'builder.logLevel: this is an argument'],
  [site({ podTemplate: { spec: { containers: [{ name: 'x' }] } } }), 'builder.podTemplate.spec.containers[0]'],
  [site({}, 'elements-dir: /etc/nodepool/elements'), 'nodepool.yaml:5:15 elements-dir: the builder has no such folder'],
  [site({ elements: '/no/such' }), 'builder.elements: /no/such does not exist'],
  [site({ elements: file('') }), 'is a file'],
  [withElements({ README: '' }), 'has no element'],
  [withElements({ 'install.d/10-a': '' }), 'is itself an element'],
  [withElements({ 'a/big': 'x'.repeat(600_000), 'b/big': 'x'.repeat(600_000) }), 'larger than the 1 MiB'],
  [withElements({ 'a/id': '-----BEGIN OPENSSH PRIVATE KEY-----' }), 'a/id holds a private key'],
  [linkOut(), 'a/link is a link out of the folder'],
])('mistake %# is refused', (fields, words) => {
  expect(mistakes(() => synth(fields))).toEqual([expect.stringContaining(words)]);
});

test('a builder with no value is refused, since it may be meant either way', () => {
  const spec = 'scheduler: {config: {secretName: t}}\nlauncher: {config: {secretName: n}}\nbuilder:\n';
  expect(mistakes(() => synthText(spec))).toEqual([expect.stringMatching(/:3:1 builder: .*Write \{\}/)]);
});

const NEEDS_VARIABLE = 'max-hold-age: %(NODEPOOL_AGE)';
const forBuilds = (placeholder) => ({
  launcher: { config: { file: file(`${FILE.replace('release: 010', `env-vars: {A: ${placeholder}}`)}`) } },
  builder: { env: variable('NODEPOOL_A') },
});

test.each([
  [site(undefined), 'nodepool.yaml:1:14 diskimages: nothing builds these images'],
  [site({}, 'build-log-retention: -1'), "would fill the builder's volume"],
  [site({}, NEEDS_VARIABLE, patched('launcher', { env: variable('NODEPOOL_AGE') })), 'Add it under builder.env'],
  [site({}, NEEDS_VARIABLE), 'no env entry defines NODEPOOL_AGE'],
  [forBuilds('%(NODEPOOL_A)'), 'no env entry defines NODEPOOL_A'],
  [withElements({ 'a/install.d/10-a': '#!/bin/sh\n' }), '10-a is not executable'],
])('doubt %# is warned of', (fields, words) => {
  expect(synth(fields).warnings).toEqual([expect.stringContaining(words)]);
});

test.each([
  site({ external: true }, 'elements-dir: /there'),
  site({}, 'images-dir: /opt/images\nbuild-log-dir: /var/log/builds'),
  site({ elements: folder({ 'a/environment.d/10-a': '#!/bin/sh\n' }) }, 'elements-dir: /there'),
  site({ image: 'own:1' }, 'elements-dir: /there'),
  site({}, NEEDS_VARIABLE, { env: variable('NODEPOOL_AGE') }),
  forBuilds('"%(NODEPOOL_A)"'),
  { launcher: { config: { secretName: 'nodepool' } } },
])('spec %# passes with no warning', (fields) => {
  expect(synth(fields).warnings).toEqual([]);
});
