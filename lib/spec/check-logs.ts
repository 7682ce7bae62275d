import { isWithin } from '../container-paths';
import { asPath, LOG_UPLOADER } from './option-paths';
import type { Review } from './review';
import { type Draft, uploadsLogs } from './settings';

const hasRoute = (component: object = {}) => 'ingress' in component || 'httpRoute' in component;

/** A build's link is stored with it for good, so the port-forward's address must not go to a site that has users. */
function checkAddress({ logs = {}, web = {} }: Draft, review: Review): void {
  if ('url' in logs || hasRoute(logs) || hasRoute(web)) return;
  const isExposed = [web, logs].some(
    ({ service }) => service?.nodePort || (service?.type ?? 'ClusterIP') !== 'ClusterIP',
  );
  const hasPublicRoot = web.root !== undefined && !/^http:\/\/localhost[:/]/.test(String(web.root));
  if (!isExposed && !hasPublicRoot) return;
  review.error(
    ['logs'],
    "synth cannot tell where browsers reach the logs, and each build's link would lead to localhost. " +
      'Set logs.ingress, logs.httpRoute or logs.url.',
  );
}

function checkCredential({ executor = {}, jobVolumes = [] }: Draft, review: Review): void {
  const givesCredential = (path: string) => {
    const folder = asPath(path);
    return folder && (isWithin(LOG_UPLOADER.credential, folder) || isWithin(folder, LOG_UPLOADER.credential));
  };
  const message = 'with this, any job could read the credential that uploads logs. Name a narrower path.';
  for (const option of ['untrusted_ro_paths', 'untrusted_rw_paths'] as const) {
    const paths = String(executor[option] ?? '').split(':');
    if (paths.some(givesCredential)) review.error(['executor', option], message);
  }
  for (const [i, volume] of jobVolumes.entries()) {
    if (volume?.context === 'untrusted' && givesCredential(volume.path ?? '')) {
      review.error(['jobVolumes', i, 'path'], message);
    }
  }
}

export function checkLogs(spec: Draft, review: Review): void {
  if (spec.logs) checkAddress(spec, review);
  if (uploadsLogs(spec)) checkCredential(spec, review);
}
