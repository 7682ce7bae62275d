import { builderFiles, differingFiles, type LiveFiles, nodepoolFiles, tenantFiles } from '../live-files';
import type { Check } from './check';

const PROCEDURE =
  'What it would lose cannot be checked. If Zuul or Nodepool loads it as it is, compare the two files by hand.';

/** Where the new output has its files or, if it holds them all, where the old one had them. */
const unseen = (before: LiveFiles, after: LiveFiles) => (after.elsewhere.length > 0 ? after : before).elsewhere;

/** Says which tenant and Nodepool files the other checks could not look into. */
export const checkLiveFiles: Check = (before, after, findings) => {
  const tenants = [tenantFiles(before), tenantFiles(after)] as const;
  const nodepool = [nodepoolFiles(before), nodepoolFiles(after)] as const;
  for (const place of unseen(...tenants)) findings.unchecked(`the tenant file in ${place}`);
  for (const place of unseen(...nodepool)) {
    findings.unchecked(`the Nodepool file in ${place}, and so any provider that it loses`);
  }
  const builder = [builderFiles(before), builderFiles(after)] as const;
  for (const { problem } of [tenants, nodepool, builder].flatMap((sides) => differingFiles(...sides))) {
    if (problem) findings.refuse('unreadable-output', problem, PROCEDURE);
  }
};
