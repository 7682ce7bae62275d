import { BOOLEAN_OPTIONS, isOption, sectionAt } from './options';
import type { Path } from './review';
import { isNull, isPlain, type Text, type Tree } from './yaml-tree';

/** An unquoted scalar as kubectl reads it, so that `0440` and `yes` mean what they do in any manifest. */
function resolve(text: string): string | number | boolean {
  if (/^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/.test(text)) return true;
  if (/^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/.test(text)) return false;
  if (!/^[-+.\d]/.test(text)) return text;

  const [, sign, digits = ''] = /^([-+]?)(.*)$/.exec(text.replaceAll('_', '')) ?? [];
  // A leading zero means octal.
  const magnitude = digits ? Number(digits.replace(/^0(?=[0-7]+$)/, '0o')) : NaN;
  if (!Number.isFinite(magnitude)) return text;
  return sign === '-' ? -magnitude : magnitude;
}

/** The fields whose own value is always text, and those whose items or values are. */
const TEXT_FIELD = /Version$|^(name|namespace|secretName|key|file|elements|value)$/;
const TEXT_HOLDERS = ['nodeSelector', 'labels', 'annotations', 'matchLabels', 'args', 'command', 'nodes'];

/** Whether `path` leads to an option of zuul.conf, as in `web.port` or `connections.NAME.port`. */
function isOptionPath(path: Path): boolean {
  const [field] = path;
  if (field === 'connections' || field === 'auth') return path.length === 3;
  const section = sectionAt(path.slice(0, -1));
  return section !== undefined && isOption(section, String(path.at(-1)));
}

/** Where only text makes sense, a scalar is what was typed: `14.10` is never 14.1, and `007` is never 7. */
function scalar(tree: Text, path: Path): unknown {
  if (isNull(tree)) return null;
  const isTaggedAsValue = /:(int|float|bool)$/.test(tree.tag ?? '');
  if (!isPlain(tree) && !isTaggedAsValue) return tree.text;

  const value = resolve(tree.text);
  const key = String(path.at(-1));
  if (isOptionPath(path)) return typeof value === 'boolean' && BOOLEAN_OPTIONS.includes(key) ? value : tree.text;
  const isText = TEXT_FIELD.test(key) || TEXT_HOLDERS.includes(String(path.at(-2)));
  return isText ? tree.text : value;
}

/** Left empty, these would quietly turn an external service into a new and empty built-in one. */
const NEVER_EMPTY = ['secretName', 'hosts'];

/** These turn something on by being there, so one with no value may be meant either way. */
const SWITCHES = ['remote', 'logs', 'backup', 'builder', 'launcher.podNodes'];

const isPool = (path: Path) => path.length === 3 && sectionAt(path) === 'executor';

const mustHaveValue = (path: Path) =>
  NEVER_EMPTY.includes(String(path.at(-1))) || SWITCHES.includes(path.join('.')) || isPool(path);

/** Whether `path` is inside a `podTemplate.spec` or `database.cluster`. */
function isInPatch(path: Path): boolean {
  return path[1] === 'cluster' || path.some((step, i) => step === 'podTemplate' && path[i + 1] === 'spec');
}

/** A field with no value is absent, as in Kubernetes, except in a patch, where it removes a field. */
export function toValue(tree: Tree, path: Path = []): unknown {
  if (tree.kind === 'text') return scalar(tree, path);
  if (tree.kind === 'list') return tree.items.map((item, i) => toValue(item, [...path, i]));
  const keepsEmpty = isInPatch(path);
  const entries = tree.entries.filter(
    ({ key, value }) => keepsEmpty || !isNull(value) || mustHaveValue([...path, key.text]),
  );
  return Object.fromEntries(entries.map(({ key, value }) => [key.text, toValue(value, [...path, key.text])]));
}
