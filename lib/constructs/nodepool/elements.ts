import { isUtf8 } from 'node:buffer';
import type { Construct } from 'constructs';
import type { ConfigMap } from 'kubernetes-types/core/v1';
import { kubeName, stableHash } from '../../kube-name';
import { NAMES } from '../../names';
import type { ElementFile } from '../../spec/elements';
import { configMapMount, type Mount } from '../../workload/mounts';
import { PlainObject, WAVES } from '../../workload/objects';

/**
 * A ConfigMap's volume has no folders, modes or links, unless the pod's spec lists them, and then each new file would
 * restart the builder. So they are in an index, from which nodepool_elements.py makes the tree again.
 */

const NAME = `${NAMES.builder}-elements`;
const INDEX = 'index.json';

/** What YAML would not carry byte for byte. */
// eslint-disable-next-line no-control-regex
const NOT_PLAIN = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/;

const isText = (content: Buffer) => isUtf8(content) && !NOT_PLAIN.test(content.toString());

/** Adds the ConfigMap of the builder's elements. `hash` changes with any of them. */
export function addElements(scope: Construct, files: readonly ElementFile[]): { mount: Mount; hash: string } {
  const data: Record<string, string> = {};
  const binaryData: Record<string, string> = {};
  const index = files.map((file) => {
    if ('link' in file) return file;
    const { path, content, executable } = file;
    const key = kubeName('file', path);
    if (isText(content)) data[key] = content.toString();
    else binaryData[key] = content.toString('base64');
    return { path, key, executable };
  });
  data[INDEX] = `[\n${index.map((entry) => JSON.stringify(entry)).join(',\n')}\n]\n`;

  const contents = Object.keys(binaryData).length > 0 ? { data, binaryData } : { data };
  const placement = { name: NAME, component: NAMES.builder, wave: WAVES.zuul };
  new PlainObject<ConfigMap>(scope, placement, { apiVersion: 'v1', kind: 'ConfigMap', ...contents });
  return { mount: configMapMount('elements', '/setup/elements', NAME), hash: stableHash(contents) };
}
