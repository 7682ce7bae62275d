import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { notice } from '../scripts/notice';
import { folder, ROOT } from './support/synth';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const bundleOf = (inputs) => ({ outputs: { 'out.js': { inputs } } });

test("NOTICE has each bundled package's licence, and the watcher carries those of its own", () => {
  const watcher = brotliDecompressSync(readFileSync(join(ROOT, 'build/watcher.js.br'))).toString();
  for (const file of ['zod/LICENSE', 'ws/LICENSE', 'cdk8s/NOTICE', 'cdk8s/node_modules/yaml/LICENSE']) {
    expect(read('NOTICE')).toContain(read(`node_modules/${file}`).trim());
  }
  expect(read('NOTICE')).toMatch(/^ws .*\nIn the command, the watcher and the backup\.$/m);
  expect(watcher.replace(/^\/\/ /gm, '')).toContain(read('node_modules/ws/LICENSE').trim());
  expect(watcher).not.toMatch(/^\/\/ zod /m);
});

test("the watcher's program has nothing of restic, of dumps or of snapshots' files", () => {
  const unpack = (name) => brotliDecompressSync(readFileSync(join(ROOT, `build/${name}.js.br`))).toString();
  for (const text of ['--keep-daily', 'pg_restore', 'installation.json', 'def is_history_gone']) {
    expect(unpack('backup')).toContain(text);
    expect(unpack('watcher')).not.toContain(text);
  }
});

test('a package with no licence file stops the build, unless none of it is bundled', () => {
  const file = join(folder({ 'node_modules/@a/b/package.json': '{"name":"@a/b"}' }), 'node_modules/@a/b/lib/index.js');
  expect(() => notice({ it: bundleOf({ [file]: { bytesInOutput: 1 } }) })).toThrow('@a/b has no licence file');
  expect(notice({ it: bundleOf({ [file]: { bytesInOutput: 0 } }) })).not.toContain('@a/b');
});
