import type { Severity } from '../review';
import { didYouMean } from '../suggest';
import { get, textOf, type Tree } from '../yaml-tree';
import { fieldAt, itemsAt, type Located } from './located';
import { driverOf, labelsOf, type NodepoolFile } from './nodepool-file';
import { identityOf, isTruthy } from './python-yaml';

/** What the parts of a Nodepool file name: labels, images and parents. */

/** The items of a list, by their names as Python sees them. Of two with one name, Nodepool keeps the last. */
class Named {
  private readonly items = new Map<unknown, Located>();
  private readonly texts: string[] = [];
  /** A name with a placeholder in it could turn out to be any name, and a list that is one could hold any. */
  private isOpen: boolean;

  constructor(
    private readonly file: NodepoolFile,
    parent: Located,
    key: string,
  ) {
    const list = get(parent.tree, key);
    this.isOpen = list !== undefined && file.hasPlaceholder(list);
    for (const item of itemsAt(parent, key)) {
      const name = get(item.tree, 'name');
      this.isOpen ||= file.hasPlaceholder(name ?? item.tree);
      if (name?.kind !== 'text') continue;
      this.items.set(identityOf(name), item);
      this.texts.push(name.text);
    }
  }

  find(name: Tree): Located | undefined {
    return name.kind === 'text' ? this.items.get(identityOf(name)) : undefined;
  }

  /** Reports `use` unless it names an item. `home` says where the items stand. */
  check(severity: Severity, use: Located | undefined, noun: string, home: string): void {
    const { source, hasPlaceholder } = this.file;
    if (!use || this.isOpen || hasPlaceholder(use.tree) || this.find(use.tree) || source.hasFailedAt(use.path)) return;
    if (use.tree.kind !== 'text') return source.report(severity, use.tree, use.path, `expected the name of a ${noun}.`);
    const name = use.tree.text;
    const hint = this.texts.includes(name) ? 'Put it in quotes in both places.' : didYouMean(name, this.texts);
    const fix = `${hint ?? ''} Declare it under ${home}.`.trim();
    source.report(severity, use.tree, use.path, `${noun} "${name}" is not declared. ${fix}`);
  }
}

const topOf = ({ root }: NodepoolFile): Located => ({ tree: root, path: [] });

/** A field that Nodepool follows only if it is not empty. */
function referenceAt(parent: Located, key: string): Located | undefined {
  const field = fieldAt(parent, key);
  return isTruthy(field?.tree) ? field : undefined;
}

export const poolLabelsOf = (provider: Located): Located[] =>
  itemsAt(provider, 'pools').flatMap((pool) => itemsAt(pool, 'labels'));

function checkOnce({ source, unmask }: NodepoolFile, severity: Severity, items: Located[], noun: string): void {
  const lines = new Map<string, number>();
  for (const item of items) {
    const field = fieldAt(item, 'name');
    const name = textOf(field?.tree);
    if (!field || name === undefined) continue;
    const cause = `duplicate ${noun}: "${unmask(name)}" is already defined on line ${lines.get(name)}.`;
    if (lines.has(name)) source.report(severity, field.tree, field.path, `${cause} Rename or remove one.`);
    else lines.set(name, item.tree.line);
  }
}

/** Nodepool drops the first of two without a word. Two providers would also need one launcher's name. */
export function checkNames(file: NodepoolFile, providers: Located[]): void {
  checkOnce(file, 'error', providers, 'provider');
  checkOnce(file, 'warning', itemsAt(topOf(file), 'diskimages'), 'diskimage');
  for (const provider of providers) checkOnce(file, 'warning', itemsAt(provider, 'pools'), 'pool');
}

export function checkLabels(file: NodepoolFile, providers: Located[]): void {
  const declared = new Named(file, topOf(file), 'labels');
  const uses = providers.flatMap((provider) => itemsAt(provider, 'pools').flatMap((pool) => labelsOf(pool, provider)));
  for (const use of uses) declared.check('error', use, 'label', 'the top-level labels');
  for (const label of providers.filter((provider) => driverOf(provider) === 'metastatic').flatMap(poolLabelsOf)) {
    declared.check('warning', fieldAt(label, 'backing-label'), 'label', 'the top-level labels');
  }

  if (providers.length === 0 || uses.some(({ tree }) => file.hasPlaceholder(tree))) return;
  const served = new Set(uses.map(({ tree }) => textOf(tree)));
  for (const { tree, path } of itemsAt(topOf(file), 'labels').flatMap((label) => fieldAt(label, 'name') ?? [])) {
    if (tree.kind !== 'text' || served.has(tree.text) || file.hasPlaceholder(tree)) continue;
    const cause = `no pool serves label "${tree.text}", so a job that asks for it fails.`;
    file.source.warn(tree, path, `${cause} Add it to a pool, or remove it.`);
  }
}

export const isAbstract = (image: Located): boolean => isTruthy(get(image.tree, 'abstract'));

/** An image, and then each that it builds on. It ends before one would stand twice. */
function lineOf(image: Located, images: Named): Located[] {
  const line = new Map<Tree, Located>();
  for (let next: Located | undefined = image; next && !line.has(next.tree);) {
    line.set(next.tree, next);
    const parent = referenceAt(next, 'parent');
    next = parent && images.find(parent.tree);
  }
  return [...line.values()];
}

/** The top-level diskimages that the launcher reads: those that are not abstract, and what they build on. */
export function imagesInUse(file: NodepoolFile): Set<Tree> {
  const images = new Named(file, topOf(file), 'diskimages');
  const concrete = itemsAt(topOf(file), 'diskimages').filter((image) => !isAbstract(image));
  return new Set(concrete.flatMap((image) => lineOf(image, images).map(({ tree }) => tree)));
}

function checkParents(file: NodepoolFile, images: Named): void {
  const inUse = imagesInUse(file);
  for (const image of itemsAt(topOf(file), 'diskimages')) {
    const severity = inUse.has(image.tree) ? 'error' : 'warning';
    const parent = referenceAt(image, 'parent');
    images.check(severity, parent, 'diskimage', 'the top-level diskimages');
    const lastParent = referenceAt(lineOf(image, images).at(-1)!, 'parent');
    if (parent && lastParent && images.find(lastParent.tree)?.tree === image.tree) {
      file.source.report(severity, parent.tree, parent.path, 'this image builds on itself. Remove a parent.');
    }
  }
}

/** The drivers whose labels name a `cloud-image`. All but gce take a `diskimage` too. */
const CLOUD_DRIVERS = ['openstack', 'fake', 'aws', 'azure', 'ibmvpc', 'gce'];

function checkProviderImages(file: NodepoolFile, provider: Located, images: Named): void {
  function checkBuilt(use: Located | undefined): void {
    images.check('error', use, 'diskimage', 'the top-level diskimages');
    const image = use && images.find(use.tree);
    if (!image || !isAbstract(image) || file.hasPlaceholder(get(image.tree, 'abstract')!)) return;
    file.source.error(
      use.tree,
      use.path,
      'this diskimage is abstract, and is never built. Name one that builds on it.',
    );
  }

  const driver = driverOf(provider) ?? '';
  if (!CLOUD_DRIVERS.includes(driver)) return;
  const labels = poolLabelsOf(provider);
  const cloudImages = new Named(file, provider, 'cloud-images');
  for (const label of labels) {
    cloudImages.check('error', referenceAt(label, 'cloud-image'), 'cloud-image', "the provider's cloud-images");
  }
  if (driver === 'gce') return;

  for (const upload of itemsAt(provider, 'diskimages')) checkBuilt(fieldAt(upload, 'name'));
  const uploads = new Named(file, provider, 'diskimages');
  // OpenStack's driver loads a label whose image it never uploads, and the label then has no nodes.
  const isOpenStack = driver === 'openstack' || driver === 'fake';
  for (const use of labels.map((label) => referenceAt(label, 'diskimage'))) {
    if (isOpenStack) checkBuilt(use);
    uploads.check(isOpenStack ? 'warning' : 'error', use, 'diskimage', "the provider's diskimages");
  }
}

export function checkImages(file: NodepoolFile, providers: Located[]): void {
  const images = new Named(file, topOf(file), 'diskimages');
  checkParents(file, images);
  for (const provider of providers) checkProviderImages(file, provider, images);
}
