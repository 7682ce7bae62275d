import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { rootCertificates } from 'node:tls';
import { addServer, yaml } from '../support/fixtures';
import { isReady, KUBECONFIG, OWN_CLUSTER, ROOT, run, succeeded } from '../support/namespace';
import { Site } from '../support/site';

/** The real nodepool-builder, with a small `dib-cmd` and moto for a cloud. The tests build on one another. */

const site = new Site('builder');
const POD = 'nodepool-builder-0';
const VOLUME = '/var/lib/nodepool';
const CLOUD = `http://cloud.${site.name}.svc.cluster.local:5000`;

/**
 * It does what disk-image-create does with elements, by that program's own tools: it resolves them, copies their hooks,
 * and runs those as root. The image is the tar of what they have written. It waits while the test holds it.
 */
const DIB_CMD = `#!/bin/bash
set -eu
while [ "$1" != -o ]; do shift; done
output=$2
shift 2
work=$(mktemp -d)
mkdir -p "$work/root" "$work/hooks"
resolve='import sys, diskimage_builder.element_dependencies as d; print(*dict(d.get_elements(sys.argv[1:])).values())'
for element in $(python3 -c "$resolve" "$@"); do cp -a "$element"/. "$work/hooks"; done
sudo mount -t tmpfs tmpfs "$work/root"
sudo umount "$work/root"
run_parts=$(python3 -c 'import diskimage_builder; print(diskimage_builder.__path__[0])')/lib/dib-run-parts
(cd "$work" && sudo -E bash "$run_parts" hooks/root.d)
echo "working in $work, with the cache $DIB_IMAGE_CACHE and statsd at $STATSD_HOST"
stat -c 'root has the mode %a' "$work/root"
while [ -e /tmp/hold ]; do echo held; sleep 1; done
tar -C "$work/root" -cf "$output.raw" .
sudo rm -r "$work"
`;

const BLOB = Buffer.from([0, 255, 13, 10, 128]);

function writeElement(path, content, mode = 0o644) {
  const name = join(site.directory, 'elements', path);
  mkdirSync(dirname(name), { recursive: true });
  writeFileSync(name, content, { mode });
}

const writeHook = (line) => writeElement('site/root.d/50-motd', `#!/bin/sh\nset -e\n${line}\n`, 0o755);

/** The paths are those of Nodepool's own examples, and the pod has none of them. */
function nodepoolFile({ images = ['one'], label = 'one' } = {}) {
  const base = {
    name: 'base',
    abstract: true,
    elements: ['site'],
    'dib-cmd': `${VOLUME}/elements/dib-cmd`,
    'env-vars': { TMPDIR: '/opt/dib_tmp', DIB_IMAGE_CACHE: '/opt/dib_cache' },
  };
  const labels = [{ name: 'vm', diskimage: label, 'instance-type': 't3.small', 'key-name': 'zuul' }];
  const provider = {
    name: 'cloud',
    driver: 'aws',
    'region-name': 'us-west-2',
    diskimages: images.map((name) => ({ name, 'import-method': 'ebs-direct' })),
    pools: [{ name: 'main', 'max-servers': 1, labels }],
  };
  return {
    'images-dir': '/opt/nodepool_dib',
    'elements-dir': '/etc/nodepool/elements',
    'build-log-dir': '/var/log/nodepool/builds',
    'build-log-retention': 1,
    labels: [{ name: 'vm' }],
    diskimages: [base, ...images.map((name) => ({ name, parent: 'base' }))],
    providers: [provider],
  };
}

const inBuilder = (script) => site.exec(POD, ['sh', '-ec', script]);
const cluster = ['--namespace', site.name, '--kubeconfig', KUBECONFIG];
const nodepool = async (...args) => succeeded(await site.cli(['nodepool', ...cluster, '--', ...args]), 'nodepool');
const filesIn = async (folder) => (await inBuilder(`ls ${VOLUME}/${folder}`)).split('\n').filter(Boolean);
const buildsOf = async (image) => (await filesIn('images')).filter((name) => name.startsWith(`${image}-`));
const builderProcess = async () => (await site.processes())[POD];

const LIST_IMAGES = `import boto3, json
keys = dict(aws_access_key_id="dummy", aws_secret_access_key="dummy")
ec2 = boto3.client("ec2", region_name="us-west-2", endpoint_url="http://127.0.0.1:5000", **keys)
print(json.dumps({image["ImageId"]: image["Name"] for image in ec2.describe_images(Owners=["self"])["Images"]}))`;

/** The names of the cloud's images, by their ids. */
const inCloud = async () => JSON.parse(await site.exec('cloud', ['python3', '-c', LIST_IMAGES]));

const untilUploaded = (image) =>
  site.until(
    `${image} is uploaded`,
    async () => new RegExp(`\\| ${image} .*\\| (ami-\\w+) +\\| ready`).exec(await nodepool('image-list'))?.[1],
    240,
  );

/** Runs the command of docs/builder.md that prints an image's newest log. */
async function newestLog(image) {
  const [command] = /^kubectl exec .*logs.*/m.exec(readFileSync(join(ROOT, 'docs/builder.md'), 'utf8'));
  const own = command.replace('-n zuul', `-n ${site.name}`).replace('IMAGE', image);
  return succeeded(await run('sh', ['-c', own]), own);
}

const untilHeld = (image) => site.until(`${image} is being built`, async () => /held/.test(await newestLog(image)));

async function change(...synthArgs) {
  await site.apply(...synthArgs);
  await site.wait();
}

beforeAll(async () => {
  const noMetadata = { name: 'AWS_EC2_METADATA_DISABLED', value: 'true' };
  Object.assign(site.spec, {
    auth: undefined,
    zookeeper: { count: 1 },
    executor: { count: 0 },
    fingergw: { count: 0 },
    externalConfig: { aws: { secretName: 'aws' } },
    trustedCa: { file: 'ca.pem' },
    env: [
      noMetadata,
      { name: 'AWS_ENDPOINT_URL', value: CLOUD },
      { name: 'AWS_SHARED_CREDENTIALS_FILE', value: '/etc/aws/credentials' },
      { name: 'STATSD_HOST', value: '127.0.0.1' },
    ],
    builder: { elements: 'elements', storageSize: '1Gi' },
  });
  site.tenants = [{ tenant: { name: 'main', source: {} } }];
  site.nodepool = nodepoolFile();
  writeFileSync(join(site.directory, 'ca.pem'), rootCertificates[0]);
  writeElement('dib-cmd', DIB_CMD, 0o755);
  writeElement('site/element-deps', 'blob\n');
  writeElement('site/element-provides', 'operating-system\n');
  writeElement('blob/files/a blob', BLOB);
  writeElement('blob/root.d/40-blob', '#!/bin/sh\ncp -L hooks/link root/blob\n', 0o755);
  symlinkSync('files/a blob', join(site.directory, 'elements/blob/link'));
  writeHook('echo first > root/motd');

  await site.create();
  await site.setSecret('aws', { credentials: '[default]\naws_access_key_id = dummy\naws_secret_access_key = dummy\n' });
  await addServer(site, 'cloud', {
    image: OWN_CLUSTER ? 'localhost/moto:1' : 'docker.io/motoserver/moto:5.2.1',
    command: ['moto_server', '--host', '0.0.0.0'],
    env: [noMetadata, { name: 'MOTO_EC2_LOAD_DEFAULT_AMIS', value: 'false' }],
    readinessProbe: { tcpSocket: { port: 5000 }, periodSeconds: 2 },
  });
  await site.apply();
  await site.wait(420);
});
afterAll(() => site.remove());

test('it builds an image from the elements, on its volume, and uploads it', async () => {
  const id = await untilUploaded('one');
  expect(await inCloud()).toEqual({ [id]: expect.stringMatching(/^one-\d+$/) });

  const [build] = await buildsOf('one');
  const extract = `tar -xOf ${VOLUME}/images/${build}`;
  expect(await inBuilder(`${extract} ./motd`)).toBe('first\n');
  expect(await inBuilder(`${extract} ./blob | sha256sum`)).toContain(createHash('sha256').update(BLOB).digest('hex'));

  const log = await newestLog('one');
  expect(log).toMatch(`working in ${VOLUME}/tmp/`);
  expect(log).toMatch(`the cache ${VOLUME}/cache and statsd at 127.0.0.1`);
  expect(log).toMatch(/root has the mode 755\nExit code: 0/);
  expect((await site.status()).check('builder')).toMatchObject({ state: 'ready' });
});

test('a new file and new elements reach it during a build, which goes on', async () => {
  const before = await builderProcess();
  await inBuilder('touch /tmp/hold');
  site.nodepool = nodepoolFile({ images: ['one', 'two'] });
  await change();
  await untilHeld('two');

  site.nodepool.labels[0]['max-ready-age'] = 600;
  writeHook('echo second > root/motd');
  writeElement('site/README', 'A new file restarts nothing either.');
  await change();
  await inBuilder('rm /tmp/hold');
  await untilUploaded('two');
  expect(await inBuilder(`tar -xOf ${VOLUME}/images/two-*.raw ./motd`)).toBe('first\n');
  expect(await filesIn('logs')).toHaveLength(2);
  expect(await builderProcess()).toBe(before);
});

test('it keeps its images and its id over a restart, and clears away the build that this cut short', async () => {
  const kept = () => inBuilder(`cd ${VOLUME}/images; cat builder_id.txt; sha256sum one-* two-*`);
  const [before, uploads] = [await kept(), await inCloud()];
  await inBuilder('touch /tmp/hold');
  site.nodepool = nodepoolFile({ images: ['one', 'two', 'three'] });
  await change();
  await untilHeld('three');
  expect(await filesIn('tmp')).toHaveLength(1);

  await site.kubectl(['delete', 'pod', POD]);
  await site.until('the builder is back', async () => isReady(await site.get('pod', POD)), 240);
  // It goes through the images in their order, so by now it has found the first two up to date.
  const id = await untilUploaded('three');
  expect(await kept()).toEqual(before);
  expect(await inCloud()).toEqual({ ...uploads, [id]: expect.stringMatching(/^three-/) });
  expect(await inBuilder(`tar -xOf ${VOLUME}/images/three-*.raw ./motd`)).toBe('second\n');
  expect(await filesIn('tmp')).toEqual([]);
});

test('image-removed: in the steps of the procedure it needs no --allow, and the image leaves the cloud', async () => {
  site.nodepool = nodepoolFile({ images: ['two', 'three'], label: 'two' });
  await expect(site.synth()).rejects.toThrow('--allow image-removed');
  site.nodepool = nodepoolFile({ images: ['one', 'two', 'three'], label: 'two' });
  await change();
  site.nodepool = nodepoolFile({ images: ['two', 'three'], label: 'two' });
  await change();
  await site.until('its build is gone', async () => (await buildsOf('one')).length === 0, 240);
  await site.until('its upload is gone', async () => !/one-/.test(Object.values(await inCloud()).join()), 240);
  expect(Object.keys(await inCloud())).toHaveLength(2);
});

test('status names a build that fails, whose logs do not pile up', async () => {
  writeHook('echo no mirror; false');
  await change();
  await nodepool('image-build', 'two');
  const seen = new Set();
  await site.until('it has failed three times', async () => {
    const logs = (await filesIn('logs')).filter((name) => name.startsWith('two-'));
    for (const name of logs) seen.add(name);
    return seen.size > 3;
  });
  // Nodepool prunes before each build. The log of the image that was removed has gone too.
  expect((await filesIn('logs')).map((name) => name.split('-')[0]).join()).toMatch(/^three,three,two(,two)?$/);
  await site.until('the log has the cause', async () => /no mirror/.test(await newestLog('two')));
  expect((await site.status()).check('builder').detail).toContain('the last build of two failed');

  writeHook('echo third > root/motd');
  await change();
  await site.until('it is built', async () => !/failed/.test((await site.status()).check('builder').detail));
});

test('it takes a file from a Secret, and status says what it cannot load or start', async () => {
  const file = nodepoolFile({ images: ['two', 'three', 'four'], label: 'two' });
  const setFile = (content) => site.setSecret('nodepool', { 'nodepool.yaml': yaml(content) });
  await setFile(file);
  site.spec.launcher.config = { secretName: 'nodepool' };
  await site.apply();
  await site.kubectl(['delete', 'deployment', 'nodepool-launcher-cloud']);
  await site.wait();
  await untilUploaded('four');
  const before = await builderProcess();

  await setFile({ ...file, diskimages: [] });
  expect((await site.untilCheck('builder', 'failed')).detail).toMatch(/cannot load .*KeyError: 'two'/);
  await setFile({ ...file, providers: [{ ...file.providers[0], 'profile-name': 'absent' }] });
  await site.until('status names the provider', async () => {
    const { state, detail } = (await site.status()).check('builder');
    return state === 'blocked' && /provider cloud failed to start.*ProfileNotFound/.test(detail);
  });
  await setFile(file);
  await site.wait();
  expect(await builderProcess()).toBe(before);
});

test('images-left and builder-removed: after their procedures no image is left', async () => {
  const file = nodepoolFile({ images: [] });
  file.providers[0].pools = [];
  await site.setSecret('nodepool', { 'nodepool.yaml': yaml({ ...file, labels: [] }) });
  await site.until(
    'Nodepool lists no build',
    async () => !/\| (two|three|four) /.test(await nodepool('dib-image-list')),
    300,
  );
  expect(await inCloud()).toEqual({});

  delete site.spec.builder;
  await expect(site.synth()).rejects.toThrow('--allow builder-removed');
  await site.apply('--allow=builder-removed');
  await site.kubectl(['delete', 'statefulset', 'nodepool-builder']);
  await site.wait();
  expect((await site.status()).check('builder')).toBeUndefined();
});
