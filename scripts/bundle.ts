/** Bundles the command and the watcher into build/. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { build, type BuildOptions, type Plugin } from 'esbuild';

/**
 * The Kubernetes client's KubeConfig imports all its generated API classes, and a fetch for them.
 * Neither is used here, and together they would triple the watcher, which has to fit a ConfigMap.
 */
const withoutGeneratedApis: Plugin = {
  name: 'without-generated-apis',
  setup(bundler) {
    bundler.onResolve({ filter: /^(\.\/gen\/index\.js|node-fetch)$/ }, ({ importer, path }) => (/client-node.dist.config\.js$/.test(importer) ? { path, namespace: 'unused' } : undefined));
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'export let createConfiguration, ServerConfiguration, Headers;' }));
  },
};

const common: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  minify: true,
  legalComments: 'eof',
  loader: { '.py': 'text' },
  plugins: [withoutGeneratedApis],
  logLevel: 'warning',
};

async function main() {
  mkdirSync('build', { recursive: true });
  const [watcher] = await Promise.all([
    build({ ...common, entryPoints: ['lib/watcher/main.ts'], write: false }),
    build({ ...common, entryPoints: ['lib/cli/main.ts'], outfile: 'build/bin/cdk8s-zuul.js', banner: { js: '#!/usr/bin/env node' }, external: ['cdk8s-zuul/package.json'] }),
  ]);
  writeFileSync('build/watcher.js.br', brotliCompressSync(watcher.outputFiles[0]!.contents));
}

void main();
