import { dirname } from 'node:path';
import * as z from 'zod';
import { check } from './check';
import { parseTrees } from './parse-yaml';
import { type Path, Review } from './review';
import { remoteSpecFields, specSchema } from './schema';
import type { Spec } from './settings';
import { toValue } from './to-value';
import { entriesOf, get, itemsOf, textOf, type Tree } from './yaml-tree';

const OPERATOR = 'operator.zuul-ci.org';
const RESOURCE_FIELDS = ['apiVersion', 'kind', 'metadata', 'spec', 'status'];

type Fail = (at: Tree | undefined, path: Path, message: string) => void;

const kindOf = (tree: Tree) => textOf(get(tree, 'kind'));
const isZuulResource = (tree: Tree) => kindOf(tree) === 'Zuul';
const isPlainMapping = (tree: Tree) => tree.kind === 'dict' && !get(tree, 'apiVersion') && !get(tree, 'kind');

/** `kubectl get -o yaml` wraps resources in a list. */
const unwrapList = (tree: Tree) => (/^(Zuul)?List$/.test(kindOf(tree) ?? '') ? itemsOf(get(tree, 'items')) : [tree]);

/** The one document that describes Zuul. Others, such as Secrets, are left alone. */
function pickDocument(documents: Tree[], fail: Fail): Tree | undefined {
  const all = documents.flatMap(unwrapList);
  const certain = all.filter(
    (tree) => isZuulResource(tree) || (isPlainMapping(tree) && (get(tree, 'scheduler') ?? get(tree, 'remote'))),
  );
  // A mapping with no scheduler may be a spec that lacks one, and the checks will say so.
  const [first, second] = certain.length > 0 ? certain : all.filter(isPlainMapping);
  if (!first) {
    fail(all[0], [], 'found no spec here. Expected a mapping with a scheduler field, or a resource of kind Zuul.');
  } else if (second) {
    const cause = `a second installation starts here, after the one on line ${first.line}.`;
    fail(second, [], `${cause} Give each a file of its own.`);
    return undefined;
  }
  return first;
}

/** The place of the field at `path` or, when it is missing, of the nearest one around it. */
function nearest(root: Tree, path: Path): Tree {
  let [tree, place] = [root, root];
  for (const step of path) {
    const item = typeof step === 'number' ? itemsOf(tree)[step] : undefined;
    const entry = item ? { key: item, value: item } : entriesOf(tree).find(({ key }) => key.text === step);
    if (!entry) break;
    [tree, place] = [entry.value, entry.key];
  }
  return place;
}

/** The `spec` of a zuul-operator resource, unless it cannot be read. */
function specOfResource(resource: Tree, fail: Fail): Tree | undefined {
  for (const { key } of entriesOf(resource).filter((entry) => !RESOURCE_FIELDS.includes(entry.key.text))) {
    fail(key, [key.text], 'unknown field. Indent it under spec, or remove it.');
  }
  const version = textOf(get(resource, 'apiVersion'));
  if (version !== `${OPERATOR}/v1alpha2`) {
    const cause =
      version === `${OPERATOR}/v1alpha1`
        ? `${version} is the operator's old format, which is not supported.`
        : 'not a version of zuul-operator that is supported.';
    fail(nearest(resource, ['apiVersion']), ['apiVersion'], `${cause} Convert the resource to ${OPERATOR}/v1alpha2.`);
    return undefined;
  }
  const spec = get(resource, 'spec');
  if (spec?.kind === 'dict') return spec;
  fail(nearest(resource, ['spec']), ['spec'], 'expected a mapping that describes the installation.');
  return undefined;
}

/** Gives a zuul-operator resource the meaning that it has to the operator, where our default differs. */
function withOperatorDefaults(spec: Record<string, unknown>, review: Review): Record<string, unknown> {
  review.warn(
    [],
    'this describes a new installation. Applying it over the objects of a live zuul-operator is not supported: ' +
      'use a new namespace, then import the keys and the database.',
  );
  if (spec.zuulImageVersion === undefined) {
    review.warn(
      ['zuulImageVersion'],
      "not set. To the operator that meant Zuul's master branch, and here it is a pinned release. " +
        'Set it to the version that last used your database.',
    );
  }
  const database = spec.database ?? {};
  const isMapping = typeof database === 'object' && !Array.isArray(database);
  if (!isMapping || 'secretName' in database) return spec;
  return { ...spec, database: { engine: 'percona', ...database } };
}

/** The file's fields, not yet checked. Undefined if it has no spec, and then `review` says why. */
function readFields(file: string, review: Review): Record<string, unknown> | undefined {
  const fail: Fail = (at, path, message) =>
    review.errors.push({ file, line: at?.line ?? 1, column: at?.column ?? 1, path, message });
  const text = review.readText(file);
  const documents = text === undefined ? undefined : parseTrees(text, file, review);
  const document = documents && pickDocument(documents, fail);
  if (!document) return undefined;

  const isResource = isZuulResource(document);
  const root = isResource ? specOfResource(document, fail) : document;
  if (!root) return undefined;
  const resourceNamespace = isResource ? get(get(document, 'metadata'), 'namespace') : undefined;
  review.locate = (path) => {
    const { line, column } = path[0] === 'namespace' && resourceNamespace ? resourceNamespace : nearest(root, path);
    return { file, line, column };
  };

  const fields = toValue(root) as Record<string, unknown>;
  if (!isResource) return fields;
  return { ...withOperatorDefaults(fields, review), namespace: textOf(resourceNamespace) ?? fields.namespace };
}

/**
 * Reads and checks a spec file or a zuul-operator resource. Throws a SpecError with all of its mistakes.
 *
 * @param namespace In place of the one that the file names.
 */
export function readSpec(file: string, namespace?: string): { spec: Spec; review: Review } {
  const review = new Review(dirname(file));
  const fields = readFields(file, review);
  const spec = { ...fields, namespace: namespace ?? fields?.namespace };
  if (fields) check('remote' in fields ? z.strictObject(remoteSpecFields) : specSchema, spec, review, true);
  review.throwIfFailed();
  return { spec: spec as Spec, review };
}
