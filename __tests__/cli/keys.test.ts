import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seal, unseal } from '../../lib/cli/key-file';
import { cli, folder } from '../support/synth';

const KEYS = { '/keystorage/a/b/secrets': { schema: 1, keys: [] } };
const VERSION_1 = readFileSync(join(__dirname, 'keys-v1.json'), 'utf8');

test('a file of format version 1 opens', () => {
  expect(unseal(VERSION_1).open('version one')).toEqual(KEYS);
});

test('a file shows nothing of its keys, and opens with the passphrase however its accents are encoded', () => {
  const text = seal(KEYS, 'caf\u00e9');
  expect(text + atob(JSON.parse(text).data)).not.toContain('keystorage');
  expect(unseal(text).open('cafe\u0301')).toEqual(KEYS);
});

test.each([
  ['a wrong passphrase', VERSION_1, 'wrong', 'the passphrase is wrong'],
  [
    'a changed byte',
    VERSION_1.replace(/"data": "(.)/, (_, first) => `"data": "${first === 'A' ? 'B' : 'A'}`),
    'version one',
    'the file is damaged',
  ],
  ['half a file', VERSION_1.slice(0, 100), 'version one', 'not a whole file'],
  ['a later format', VERSION_1.replace('"version": 1', '"version": 2'), 'version one', 'a newer release'],
  ['an empty passphrase', VERSION_1, '\n', 'the passphrase is empty'],
  [
    'a good file from Windows',
    `\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`,
    '\ufeffversion one\r\n',
    'cannot read the kubeconfig',
  ],
])('import of %s stops before it reaches a cluster', (_, file, passphrase, message) => {
  const result = cli(
    ['keys', 'import', 'file', '--passphrase-file=passphrase', '--kubeconfig=none'],
    folder({ file, passphrase }),
  );
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test('export never overwrites', () => {
  expect(cli(['keys', 'export', 'file', '--kubeconfig=none'], folder({ file: 'old' }))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('file exists'),
  });
});

describe('a file of "zuul-admin export-keys"', () => {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 1024 });
  const encrypted = (passphrase) =>
    privateKey.export({ type: 'pkcs1', format: 'pem', cipher: 'aes-256-cbc', passphrase });
  const stored = (password) => ({ schema: 1, keys: [{ version: 0, created: 5, private_key: encrypted(password) }] });
  const exported = (keys) => JSON.stringify({ keys });

  test('opens with the old keystore password', () => {
    const keys = unseal(exported({ '/keystorage/a': stored('p%\u00e9') })).open('p%\u00e9');
    const plain = privateKey.export({ type: 'pkcs8', format: 'pem' });
    expect(keys).toEqual({ '/keystorage/a': { schema: 1, keys: [{ version: 0, created: 5, private_key: plain }] } });
  });

  test.each([
    [
      'one key under another password',
      { '/keystorage/a': stored('old'), '/keystorage/b': stored('other') },
      'does not open /keystorage/b',
    ],
    ['no keys', {}, 'has no keys'],
    ['something else', { '/keystorage/a': null }, 'not a key'],
  ])('with %s is refused whole', (_, keys, message) => {
    expect(() => unseal(exported(keys)).open('old')).toThrow(message);
  });
});
