import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Found the same way from the source, the compiled library and the bundled command. */
export const PACKAGE_ROOT = dirname(require.resolve('cdk8s-zuul/package.json'));

export const readAsset = (path: string): Buffer => readFileSync(join(PACKAGE_ROOT, path));

/** Files of lib/in-pod, as the data of a ConfigMap. */
export const readScripts = (...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, readAsset(`lib/in-pod/${name}`).toString()]));

/** For `node -e`. Our programs ship packed in a ConfigMap, so that nobody has to publish an image. */
export const unpackAndRun = ({ directory, key }: { directory: string; key: string }): string =>
  "new Function('require', require('zlib').brotliDecompressSync(" +
  `require('fs').readFileSync('${directory}/${key}')).toString())(require)`;
