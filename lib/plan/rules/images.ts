import { isDeepStrictEqual } from 'node:util';
import { asList, asMapping, builderFiles, type LiveFiles, type Mapping, nodepoolFiles } from '../live-files';
import type { Manifests } from '../manifests';
import type { Check, Findings } from './check';
import { livePools, movesOf, withDriver } from './providers';

/**
 * Within a minute a builder deletes from a cloud each image that its provider does not list, whatever uses it. It never
 * touches the uploads of a provider that is not in its file.
 */

/** The builder's own file, or else the launchers', which a builder elsewhere is taken to have too. */
const filesOf = (manifests: Manifests): LiveFiles =>
  manifests.workloadsOf('builder').length > 0 ? builderFiles(manifests) : nodepoolFiles(manifests);

const textsOf = ({ files }: LiveFiles) => [...files.values()].map(({ text }) => text);

function providersIn({ files }: LiveFiles): Map<unknown, Mapping> {
  const providers = [...files.values()].flatMap(({ value }) => asList(asMapping(value).providers)).map(asMapping);
  return new Map(providers.map((provider) => [provider.name, withDriver(provider)]));
}

const uploadsOf = (provider: Mapping) => asList(provider.diskimages).map((image) => String(asMapping(image).name));

/** The labels of a provider that may launch a node from this image. */
function labelsOn(image: string, provider: Mapping): string[] {
  const labels = livePools(provider).flatMap((pool) => asList(pool.labels).map(asMapping));
  return labels.filter(({ diskimage }) => diskimage === image).map(({ name }) => String(name));
}

const listed = (names: string[]) => [...new Set(names)].join(', ');

function checkProvider(old: Mapping, next: Mapping | undefined, findings: Findings): void {
  const subject = `Nodepool provider "${String(old.name)}"`;
  const uploads = uploadsOf(old);
  if (!next || movesOf(old, next).length > 0) {
    const message = `${subject} ${next ? 'moves' : 'is removed'} while its cloud has the images ${listed(uploads)}.`;
    if (uploads.length > 0) findings.refuse('images-left', message);
    return;
  }
  const kept = uploadsOf(next);
  for (const image of uploads.filter((name) => !kept.includes(name))) {
    const labels = [...labelsOn(image, old), ...labelsOn(image, next)];
    const loss = `${subject} loses the image ${image}`;
    if (labels.length > 0) findings.refuse('image-removed', `${loss}, which these labels use: ${listed(labels)}.`);
    else findings.note(`${loss}, and the builder deletes it from that cloud.`);
  }
  const served = livePools(old).flatMap((pool) => asList(pool.labels).map((label) => asMapping(label).name));
  for (const image of kept.filter((name) => !uploads.includes(name))) {
    const labels = labelsOn(image, next).filter((name) => served.includes(name));
    if (labels.length === 0) continue;
    findings.note(`${subject} has no nodes for ${listed(labels)} until the image ${image} is built and uploaded.`);
  }
}

export const checkImages: Check = (before, after, findings) => {
  const [old, next] = [filesOf(before), filesOf(after)];
  const [unseen] = [...next.elsewhere, ...old.elsewhere];
  if (unseen) {
    // With no builder here, what checkLiveFiles says of that file is enough.
    if (after.workloadsOf('builder').length === 0) return;
    findings.unchecked(`whether the builder deletes an image that is in use, with its file in ${unseen}`);
    return;
  }
  if (isDeepStrictEqual(textsOf(old), textsOf(next))) return;
  // checkLiveFiles refuses these.
  if ([...old.files.values(), ...next.files.values()].some(({ problem }) => problem)) return;
  const kept = providersIn(next);
  for (const [name, provider] of providersIn(old)) checkProvider(provider, kept.get(name), findings);
};
