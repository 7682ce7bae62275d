import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A file that ships in the package, found the same way from the source, the compiled library and the bundled command. */
export function readAsset(path: string): Buffer {
  return readFileSync(join(dirname(require.resolve('cdk8s-zuul/package.json')), path));
}
