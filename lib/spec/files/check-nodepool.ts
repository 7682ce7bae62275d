import { nodepoolRelease, type Release } from '../release';
import type { Path, Review } from '../review';
import type { Draft } from '../settings';
import { didYouMean } from '../suggest';
import { entriesOf, get, isPlain, itemsOf, textOf, type Tree } from '../yaml-tree';
import { walk } from './config-file';
import { NODEPOOL_FORMATS, type NodepoolPart } from './formats';
import { fieldAt, itemsAt, type Located } from './located';
import { checkDriverRules } from './nodepool-drivers';
import { driverOf, type NodepoolFile, readNodepoolFile } from './nodepool-file';
import { checkImages, checkLabels, checkNames, imagesInUse } from './nodepool-references';
import { kindOf } from './python-yaml';
import { type Mismatch, mismatches, type Shape } from './shape';

/**
 * The launcher never runs Nodepool's schema, and real sites run files that `nodepool config-validate` rejects.
 * So a mismatch is an error only where the launcher cannot load it either.
 */

/** Synth writes these itself. */
const REPLACED = ['zookeeper-servers', 'zookeeper-tls'];

/** They serve Nodepool's own tests. */
const UNLISTED_DRIVERS = ['example', 'fake', 'test'];

function isFatal({ at, path, cause }: Mismatch, { fatal }: NodepoolPart): boolean {
  const place = path.map((step) => (typeof step === 'number' ? '*' : step)).join('.');
  if (cause !== 'missing' && cause !== 'type') return false;
  return fatal[place]?.includes(cause === 'missing' ? cause : kindOf(at)) ?? false;
}

function report({ source }: NodepoolFile, { at, explain }: Mismatch, path: Path, stopsLauncher: boolean): void {
  if (stopsLauncher) source.error(at, path, explain());
  else source.warn(at, path, `${explain()} The launcher starts, but "nodepool config-validate" rejects this.`);
}

function checkTop(file: NodepoolFile, { version }: Release): void {
  const { top } = NODEPOOL_FORMATS.of(version);
  const images = itemsOf(get(file.root, 'diskimages'));
  const inUse = imagesInUse(file);
  for (const mismatch of mismatches(file.root, top.shape, file.hasPlaceholder)) {
    const [field, index, key] = mismatch.path;
    // Of an abstract image that no other builds on, the launcher reads only the name.
    const isUnread = field === 'diskimages' && key && key !== 'name' && !inUse.has(images[index as number]!);
    if (!REPLACED.includes(String(field))) report(file, mismatch, mismatch.path, !isUnread && isFatal(mismatch, top));
  }
}

function reportUnknownDriver({ source }: NodepoolFile, { tree, path }: Located, release: Release): void {
  const drivers = Object.keys(NODEPOOL_FORMATS.of(release.version).drivers);
  const listed = drivers.filter((driver) => !UNLISTED_DRIVERS.includes(driver));
  const fix = didYouMean(textOf(tree) ?? '', listed) ?? `Use one of: ${listed.join(', ')}.`;
  const message = `Nodepool ${release.version} has no such driver. ${fix}`;
  if (release.isKnown) source.error(tree, path, message);
  else source.warn(tree, path, `${message} If this image has it, the provider is not checked.`);
}

/** What every driver asks of a provider. */
const ANY_PROVIDER: Shape = { fields: { name: 'text' }, others: 'anything', required: [['name']] };

/** Returns whether it has one of the release's drivers. */
function checkProvider(file: NodepoolFile, provider: Located, release: Release): boolean {
  const { drivers } = NODEPOOL_FORMATS.of(release.version);
  const name = driverOf(provider) ?? '';
  const driver = Object.hasOwn(drivers, name) ? drivers[name] : undefined;
  const field = fieldAt(provider, 'driver');
  if (field && !driver && !file.hasPlaceholder(field.tree)) reportUnknownDriver(file, field, release);
  if (name === 'fake' && textOf(field?.tree) !== name) {
    const message = 'Nodepool gives a provider whose name starts with "fake" a driver that makes no nodes. Rename it.';
    file.source.warn(provider.tree, provider.path, message);
  }
  const shape = driver?.shape ?? ANY_PROVIDER;
  for (const mismatch of mismatches(provider.tree, shape, file.hasPlaceholder)) {
    const isNoMapping = mismatch.path.length === 0;
    report(file, mismatch, [...provider.path, ...mismatch.path], !driver || isNoMapping || isFatal(mismatch, driver));
  }
  checkDriverRules(file, provider, shape);
  return driver !== undefined;
}

/** The variables of the launchers or the builder, or undefined if `envFrom` may bring any. */
export function variablesOf(spec: Draft, reader: 'launcher' | 'builder'): string[] | undefined {
  const { env = [], launcher, [reader]: own } = spec;
  const container = own?.podTemplate?.spec?.containers?.find((each) => each?.name === reader);
  if (container?.envFrom) return undefined;
  const patched = Array.isArray(container?.env) ? container.env : [];
  const entries = [...env, ...(launcher?.env ?? []), ...(own?.env ?? []), ...patched];
  return entries.flatMap((variable) => variable?.name ?? []);
}

/** Values that load, and then cannot work. */
function warnOfValues({ source, root, hasPlaceholder, unmask }: NodepoolFile, spec: Draft): void {
  const variables = variablesOf(spec, 'launcher');
  const ofBuilder = variablesOf(spec, 'builder');
  walk(root, (tree, path) => {
    if (tree.kind !== 'text') return !REPLACED.includes(String(path[0]));
    if (path.at(-1) === 'shell-type' && /[/\\]/.test(tree.text)) {
      const cause = 'every job would fail, since this names a shell plugin of Ansible, not a path.';
      source.warn(tree, path, `${cause} Use one such as sh.`);
    }
    if (!variables || !hasPlaceholder(tree)) return true;
    for (const [, name = '', suffix] of unmask(tree.text).matchAll(/%\((NODEPOOL_[^)]*)\)(s$)?/g)) {
      const fix = didYouMean(name, variables) ?? 'Add it under launcher.env.';
      // A launcher builds no image, and can parse a placeholder that is left in quotes.
      const isForBuilds = path.includes('env-vars') && !isPlain(tree) && (ofBuilder?.includes(name) ?? true);
      if (!variables.includes(name) && !isForBuilds) source.warn(tree, path, `no env entry defines ${name}. ${fix}`);
      if (suffix) source.warn(tree, path, 'unlike Zuul, Nodepool keeps the "s" after a placeholder. Remove it.');
    }
    return true;
  });
}

const SECRET_NAME = /passw|secret|token|credential|private.?key/i;

export function mayHoldSecret(key: string, value: Tree): boolean {
  if (['password', 'userdata', 'user-data', 'custom-data'].includes(key)) {
    // The first character is the mask that stands for "%".
    const isPlaceholder = /^.\(NODEPOOL_\w+\)$/.test(textOf(value) ?? '');
    return !isPlaceholder;
  }
  if (key === 'env-vars') return entriesOf(value).some((entry) => SECRET_NAME.test(entry.key.text));
  return key === 'env' && itemsOf(value).some((item) => SECRET_NAME.test(textOf(get(item, 'name')) ?? ''));
}

export function checkNodepoolFile(name: string, spec: Draft, review: Review): void {
  const file = readNodepoolFile(name, review);
  if (!file) return;
  const release = nodepoolRelease(spec);
  const providers = itemsAt({ tree: file.root, path: [] }, 'providers');
  if (providers.length === 0) {
    file.source.warn(file.root, [], 'has no providers, so no Nodepool launcher runs. Add one under "providers".');
  }

  checkTop(file, release);
  const known = providers.filter((provider) => checkProvider(file, provider, release));
  checkNames(file, providers);
  checkLabels(file, providers);
  checkImages(file, known);
  warnOfValues(file, spec);
  file.source.warnOfSecrets(file.root, mayHoldSecret);
}
