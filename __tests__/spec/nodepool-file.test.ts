import { file, mistakes, synth } from '../support/synth';

const withFile = (text, { launcher = {}, ...fields } = {}) => ({
  externalConfig: { kubernetes: { secretName: 'kubeconfig' } },
  builder: { external: true },
  ...fields,
  launcher: { ...launcher, config: { file: file(text, 'nodepool.yaml') } },
});
const errors = (text, fields?) => mistakes(() => synth(withFile(text, fields)));
const warnings = (text, fields?) => synth(withFile(text, fields)).warnings;

/** The provider is on line 3, and `rest` starts on line 4. */
const provider = (fields, rest = '') => `labels: [{name: a}]\nproviders:\n  - {name: p, ${fields}}\n${rest}`;
const pool = (fields, label) => `${fields}, pools: [{name: main, labels: [{name: a, ${label}}]}]`;
const pod = (label) => provider(pool('driver: kubernetes', `type: pod, ${label}`));
const node = (fields, rest?) => provider(`driver: static, pools: [{name: main, nodes: [{name: n, ${fields}}]}]`, rest);
const images = (list) => node('labels: a', `diskimages: [${list}]`);
const AWS = 'driver: aws, region-name: r';

test.each([
  [provider(pool('driver: k8s', '')), 3, 'Did you mean "kubernetes"?'],
  [provider(pool('driver: kubernetes', 'typ: pod')), 3, 'type: this field is required. Rename "typ" to it.'],
  [provider('driver: static, pools: {name: main}'), 3, 'expected a list, but found a mapping'],
  [provider('driver: static, pools: [{}]'), 3, 'pools[0].name: this field is required'],
  [node('labels: a, timeout: 10s'), 3, 'without quotes or a unit'],
  [node('labels: a b'), 3, 'label "b" is not declared'],
  [node('labels: [a, c]'), 3, 'label "c" is not declared'],
  [node('labels: ["22.04"]').replace('name: a', 'name: 22.04'), 3, 'Put it in quotes in both places.'],
  [node('labels: a', '  - {name: p, driver: static}'), 4, 'duplicate provider: "p" is already defined on line 3'],
  [node('labels: a', 'tenant-resource-limits: [{max-servers: 1}]'), 4, 'tenant-name: this field is required'],
  [images('{name: i, parent: base}'), 4, 'diskimage "base" is not declared'],
  [images('{name: i, parent: i}'), 4, 'builds on itself'],
  [provider('diskimages: [{name: i}]', 'diskimages: [{name: i, abstract: true}]'), 3, 'is abstract'],
  [provider(pool('cloud-images: [{name: noble}]', 'cloud-image: nobel')), 3, 'Did you mean "noble"?'],
  [provider(pool(AWS, 'diskimage: i'), 'diskimages: [{name: i}]'), 3, "under the provider's diskimages"],
  [provider(pool(AWS, 'dedicated-host: true')), 3, 'Give its pool an availability-zone.'],
  [provider('driver: ibmvpc, vpc: v, region: r, zone: z, pools: [{name: m, max-servers: 1}]'), 3, 'has no subnet'],
  [provider(pool('driver: metastatic', 'backing-label: a, max-age: 1, min-retention-time: 2')), 3, 'at most max-age'],
])('what the launcher cannot load is refused on its line: %#', (text, line, message) => {
  const [only, ...rest] = errors(text);
  expect([only, rest]).toEqual([expect.stringContaining(message), []]);
  expect(only).toMatch(new RegExp(`^nodepool.yaml:${line}:\\d+`));
});

test.each([
  [pod('cpu: 500m'), 'config-validate'],
  [pod('nmae: x'), 'Did you mean "name"?'],
  [node('labels: a, timeout: "10"'), 'config-validate'],
  [node('labels: a', 'zookeeper-timeout: 10'), 'Add ".0".'],
  [node('labels: a', '---\n'), 'a second YAML document'],
  [images('{name: i, abstract: true, parent: base}'), 'diskimage "base" is not declared'],
  [images('{name: i, abstract: true, elements: 1}'), 'config-validate'],
  [images('{name: i}, {name: i}'), 'duplicate diskimage'],
  [provider('driver: static'), 'no pool serves label "a"'],
  [pod('shell-type: /bin/bash'), 'a shell plugin of Ansible, not a path'],
  [pod('cpu: %(NODEPOOL_CPU)'), 'no env entry defines NODEPOOL_CPU'],
  [provider(pool('driver: metastatic', 'backing-label: b')), 'label "b" is not declared'],
  [provider(pool('cloud: c', 'diskimage: i, min-ram: 1'), 'diskimages: [{name: i}]'), "the provider's diskimages"],
])('what loads, but is not valid or cannot work, is warned of: %#', (text, message) => {
  expect(warnings(text)).toEqual([expect.stringContaining(message)]);
});

test.each([
  { env: [{ name: 'NODEPOOL_X', value: '2' }] },
  { launcher: { env: [{ name: 'NODEPOOL_X', valueFrom: { secretKeyRef: { name: 's', key: 'k' } } }] } },
  {
    launcher: {
      podTemplate: { spec: { containers: [{ name: 'launcher', envFrom: [{ secretRef: { name: 's' } }] }] } },
    },
  },
])('a placeholder that %j may define stands for any value', (fields) => {
  expect(warnings(node('labels: [%(NODEPOOL_X)], timeout: %(NODEPOOL_X)'), fields)).toEqual([]);
});

test("a placeholder in Zuul's spelling is warned of", () => {
  const env = [{ name: 'NODEPOOL_X', value: '2' }];
  expect(warnings(pod('cpu: %(NODEPOOL_X)s'), { env })).toEqual([expect.stringContaining('keeps the "s"')]);
});

test('the ZooKeeper settings are replaced, and so not judged', () => {
  expect(warnings(node('labels: a', 'zookeeper-servers: [{port: %(NODEPOOL_X)}]\nzookeeper-tls: x'))).toEqual([]);
});

test('a mistake in pools that many providers share is reported once', () => {
  const text = provider('driver: static, pools: &pools [{}]', '  - {name: q, driver: static, pools: *pools}');
  expect(errors(text)).toHaveLength(1);
});

test.each([{ nodepoolImageVersion: 'latest' }, { launcher: { image: 'registry.example.org/nodepool:11.0.0' } }])(
  'an unknown driver is a warning in %j',
  (fields) => {
    const output = synth(withFile(provider(pool('driver: proxmox', 'template: t')), fields));
    expect(output.warnings).toContainEqual(expect.stringContaining('has no such driver'));
    expect(output.workload('nodepool-launcher-p')).toBeDefined();
  },
);

test('a field that may hold a secret passes with a warning that does not quote it', () => {
  const lines = warnings('providers: [{name: a, password: hunter2}, {name: b, password: %(NODEPOOL_X)}]');
  expect(lines.filter((line) => line.includes('may hold a secret'))).toEqual([
    expect.stringContaining('providers[0].password'),
  ]);
  expect(lines.join()).not.toContain('hunter2');
});

test('a shard over 1 MiB is refused', () => {
  expect(errors(`providers: [{name: a, note: ${'x'.repeat(1_100_000)}}]`)).toEqual([
    expect.stringMatching(/nodepool-launcher-a: too large to apply/),
  ]);
});
