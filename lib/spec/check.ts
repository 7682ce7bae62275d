import type * as z from 'zod';
import { checkBuilder } from './check-builder';
import { checkComponents } from './check-components';
import { checkDefaults, checkLogLevels } from './check-defaults';
import { checkExecutors } from './check-executors';
import { checkLogs } from './check-logs';
import { checkPodNodes } from './check-pod-nodes';
import { checkRelease } from './check-release';
import { checkRemote } from './check-remote';
import { checkScaling } from './check-scaling';
import { checkForSecrets } from './check-secrets';
import { checkShape } from './check-shape';
import { checkSiteFiles } from './check-site-files';
import { checkZuulConf } from './check-zuul-conf';
import { executorGroups } from './executor-groups';
import { checkNodepoolFile } from './files/check-nodepool';
import { checkTenantFile } from './files/tenant-file';
import type { Path, Review } from './review';
import { type Draft, runsNodepool } from './settings';
import { readTrustedCa } from './trusted-ca';

/** The keys of these fields are names that the user chooses, and never become keys in the output. */
const NAME_MAPS = ['connections', 'auth', 'externalConfig'];

/** cdk8s writes these as they are, and Kubernetes refuses them or reads them as line breaks. */
const UNWRITABLE = /[\x7f-\x9f\u2028\u2029\ufffe\uffff]/;

function checkWritable(value: unknown, path: Path, review: Review): void {
  if (typeof value === 'string' && UNWRITABLE.test(value)) {
    review.error(path, 'holds a control character that a manifest cannot. Remove it.');
  }
  if (typeof value !== 'object' || value === null) return;
  for (const [key, item] of Object.entries(value)) {
    if (key === 'constructor' && !NAME_MAPS.includes(String(path[0]))) {
      review.error([...path, key], 'cdk8s cannot write a key of this name. Choose another.');
    }
    checkWritable(item, [...path, Array.isArray(value) ? Number(key) : key], review);
  }
}

/** The checks that read `executor` or `jobVolumes`, and know of no pools. */
function checkWithOneGroup(spec: Draft, review: Review): void {
  checkZuulConf(spec, review);
  checkComponents(spec, review);
  checkLogs(spec, review);
  checkLogLevels(spec, review);
  checkSiteFiles(spec, review);
}

/** Reports every mistake in `input`, which is a whole spec or the part of one that `schema` describes. */
export function check(schema: z.ZodType, input: unknown, review: Review, isWholeSpec: boolean): void {
  const spec = checkShape(schema, input, review) as Draft;
  checkWritable(spec, [], review);
  checkForSecrets(spec, [], review);
  // A mistake that several groups share is reported once.
  for (const group of executorGroups(spec, review)) checkWithOneGroup(group.spec, group.review);
  checkExecutors(spec, review);
  checkScaling(spec, review);
  checkRemote(spec, isWholeSpec, review);
  checkDefaults(spec, review);
  checkRelease(spec, review);
  if (spec.scheduler?.config?.file) checkTenantFile(spec.scheduler.config.file, spec, isWholeSpec, review);
  if (spec.trustedCa?.file) readTrustedCa(spec.trustedCa.file, review);
  if (spec.launcher?.config?.file && runsNodepool(spec)) checkNodepoolFile(spec.launcher.config.file, spec, review);
  checkBuilder(spec, review);
  checkPodNodes(spec, review);
}
