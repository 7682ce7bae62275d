import * as z from 'zod';
import { checkComponents } from './check-components';
import { checkForSecrets } from './check-secrets';
import { checkShape } from './check-shape';
import { checkZuulConf } from './check-zuul-conf';
import { readNodepoolFile } from './nodepool-file';
import { formatProblem, type Path, Review } from './review';
import { type Draft, runsNodepool, specSchema } from './schema';
import { checkTenantFile } from './tenant-file';
import { readTrustedCa } from './trusted-ca';

/** These hold names that never become keys in the output. */
const NAME_MAPS = ['connections', 'auth', 'externalConfig'];

/** cdk8s writes these as they are, and Kubernetes refuses them or reads them as line breaks. */
const UNWRITABLE = /[\x7f-\x9f\u2028\u2029\ufffe\uffff]/;

function checkWritable(value: unknown, path: Path, review: Review): void {
  if (typeof value === 'string' && UNWRITABLE.test(value))
    review.error(path, 'holds a control character that a manifest cannot. Remove it.');
  for (const [key, item] of typeof value === 'object' && value !== null ? Object.entries(value) : []) {
    if (key === 'constructor' && !NAME_MAPS.includes(String(path[0])))
      review.error([...path, key], 'cdk8s cannot write a key of this name. Choose another.');
    checkWritable(item, [...path, Array.isArray(value) ? Number(key) : key], review);
  }
}

/** Reports every mistake in `input`, which is a whole spec or has the part of one that `schema` describes. */
export function check(schema: z.ZodType, input: unknown, review: Review): void {
  const spec = checkShape(schema, input, review) as Draft;
  checkWritable(spec, [], review);
  checkForSecrets(spec, [], review);
  checkZuulConf(spec, review);
  checkComponents(spec, review);
  if (spec.scheduler?.config?.file) checkTenantFile(spec.scheduler.config.file, spec, schema === specSchema, review);
  if (spec.trustedCa?.file) readTrustedCa(spec.trustedCa.file, review);
  if (spec.launcher?.config?.file && runsNodepool(spec)) readNodepoolFile(spec.launcher.config.file, review);
}

export function printWarnings(review: Review): void {
  for (const warning of review.warnings.splice(0)) console.warn(`warning: ${formatProblem(warning)}`);
}

/** Checks the props of a construct that is used alone, arranged as they would be in a spec. */
export function checkProps(schema: z.ZodType | z.ZodRawShape, props: unknown): Review {
  const review = new Review();
  check(schema instanceof z.ZodType ? schema : z.strictObject(schema), props, review);
  review.throwIfFailed();
  printWarnings(review);
  return review;
}
