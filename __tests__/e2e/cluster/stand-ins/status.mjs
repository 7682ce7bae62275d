// Conditions and status updates, in the form that cert-manager writes them.
import { isDeepStrictEqual } from 'node:util';
import { request } from './api.mjs';

export const timestamp = (date) => new Date(date).toISOString().replace(/\.\d+Z$/, 'Z');

export const conditionOf = (object, type) => object.status?.conditions?.find((found) => found.type === type);

export function condition(object, type, holds, reason, message) {
  const status = holds ? 'True' : 'False';
  const previous = conditionOf(object, type);
  const lastTransitionTime = (previous?.status === status && previous.lastTransitionTime) || timestamp(Date.now());
  return { type, status, reason, message, lastTransitionTime, observedGeneration: object.metadata.generation };
}

/** Unless forced, this fails if the object has changed since it was read. */
export async function updateStatus(path, object, status, { force = false } = {}) {
  if (isDeepStrictEqual(object.status, { ...object.status, ...status })) return;
  const metadata = force ? {} : { resourceVersion: object.metadata.resourceVersion };
  await request('PATCH', `${path}/status`, { metadata, status }, 'application/merge-patch+json');
}
