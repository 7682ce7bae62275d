import { createPublicKey, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { compareKeys, parseContents, requireFit } from '../../lib/backup/contents';
import { openKeys } from '../../lib/backup/project-keys';
import { readSnapshotFile, writeSnapshotFile } from '../../lib/cli/snapshot-file';
import { cli, folder } from '../support/synth';

/** snapshot-v1.age is from a real installation, and snapshot-v1.pub is what that served as its project's key. */
const fixture = (name) => join(__dirname, 'formats', name);
const VERSION_1 = readFileSync(fixture('snapshot-v1.age'));
const PASSPHRASE = 'correct horse \u00e9';

test('a file of format 1 opens whole, however the accent of its passphrase is encoded', async () => {
  const dumpFile = join(folder(), 'dump');
  const { contents } = await readSnapshotFile(fixture('snapshot-v1.age'), 'correct horse e\u0301', dumpFile);
  expect(contents).toMatchObject({ zuulVersion: '14.3.0', tablePrefix: '', dump: { bytes: statSync(dumpFile).size } });
  expect(readFileSync(dumpFile, 'latin1')).toMatch(/^PGDMP/);
  expect(atob(contents.secrets['zuul-executor-sshkey'].data.sshkey)).toContain('PRIVATE KEY');
  const [key] = openKeys(contents.keys, contents.keystorePassword)['/keystorage/code/config/config/secrets'].keys;
  const publicKey = createPublicKey(key.private_key).export({ type: 'spki', format: 'pem' });
  expect(publicKey).toBe(readFileSync(fixture('snapshot-v1.pub'), 'utf8'));
});

test('contents and a dump that each span many chunks come back as they were, and the file is private', async () => {
  const dump = randomBytes(300_000);
  const directory = folder({ dump });
  const contents = { format: 1, keystorePassword: 'line\n\u00e9'.repeat(40_000), dump: { bytes: dump.length } };
  const file = join(directory, 'file');
  await writeSnapshotFile(file, { contents, dumpFile: join(directory, 'dump') }, 'x');
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readFileSync(file, 'latin1')).not.toContain('keystorePassword');
  expect((await readSnapshotFile(file, 'x', join(directory, 'back'))).contents).toEqual(contents);
  expect(readFileSync(join(directory, 'back')).equals(dump)).toBe(true);
});

test('a file that could not be written to its end does not stay', async () => {
  const file = join(folder(), 'file');
  const snapshot = { contents: { format: 1, dump: { bytes: 1 } }, dumpFile: `${file}.missing` };
  await expect(writeSnapshotFile(file, snapshot, 'x')).rejects.toThrow('ENOENT');
  expect(existsSync(file)).toBe(false);
});

const flipped = Buffer.from(VERSION_1);
flipped[flipped.length - 100] ^= 1;

test.each([
  ['a wrong passphrase', VERSION_1, 'wrong', 'the passphrase is wrong'],
  ['a changed byte', flipped, PASSPHRASE, 'is damaged'],
  ['half a file', VERSION_1.subarray(0, 30_000), PASSPHRASE, 'is damaged'],
  ['an empty file', '', PASSPHRASE, 'is not from "cdk8s-zuul backup"'],
  ['a file of keys', '{"keys": {}}', PASSPHRASE, 'use "cdk8s-zuul keys import"'],
  ['a passphrase from Windows', VERSION_1, `\ufeff${PASSPHRASE}\r\n`, 'cannot read the kubeconfig'],
])('a restore of %s stops before it reaches a cluster', (_, file, passphrase, message) => {
  const args = ['restore', 'file', '--passphrase-file=passphrase', '--kubeconfig=none'];
  expect(cli(args, folder({ file, passphrase }))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});

test.each([
  [['backup', 'file'], 1, 'file exists'],
  [['backup', 'new', '--accept'], 2, 'takes no file'],
  [['restore', 'file', '--snapshot', '12345678'], 2, 'a file cannot be used with'],
  [['restore', '--snapshot', '--host=x'], 2, 'Expected an ID'],
])('%j is refused', (args, status, message) => {
  const result = cli([...args, '--kubeconfig=none'], folder({ file: 'old' }));
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(message) });
});

test.each([
  ['{"format":2}', 'format 2, which a newer release wrote'],
  ['{"keystorePassword":"hunter2', /^this is not a snapshot of cdk8s-zuul\.$/],
  ['null', 'not a snapshot'],
])('the contents %s are refused', (text, message) => {
  expect(() => parseContents(text)).toThrow(message);
});

test.each([
  ['14.3.0', '14.3.0', true],
  ['9.5.0', '14.3.0', true],
  ['14.9.0', '14.10.0', true],
  ['14.3.1.dev5', '14.3.1.dev2', true],
  ['14.10.0', '14.9.0', false],
  ['14.3.1.dev5', '14.3.0', false],
  ['15.0.0', '14.3.0', false],
])('a snapshot of Zuul %s fits %s: %s', (taken, here, fits) => {
  const check = () => requireFit({ zuulVersion: taken, dump: null }, { zuulVersion: here });
  if (fits) expect(check).not.toThrow();
  else expect(check).toThrow(`from Zuul ${taken}, and this is the older ${here}`);
});

test('a dump whose tables Zuul would not find is refused', () => {
  const contents = { zuulVersion: '14.3.0', tablePrefix: 'ci_', dump: {} };
  expect(() => requireFit(contents, { zuulVersion: '14.3.0', tablePrefix: '' })).toThrow('the prefix "ci_"');
});

test('a key counts as the same under another encryption, and beside a newer version of itself', () => {
  const key = (...times) => ({
    keys: times.map((created) => ({ created, private_key: randomBytes(8).toString('hex') })),
  });
  const earlier = { same: key(1), rotated: key(1), substitute: key(1), deleted: key(1) };
  const now = { same: key(1), rotated: key(1, 2), substitute: key(2), added: key(2) };
  expect(compareKeys(earlier, now)).toEqual({ replaced: ['substitute'], lacking: ['deleted'] });
});
