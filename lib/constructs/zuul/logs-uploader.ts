import { LOG_SERVER, TEXT_SUFFIXES } from '../../config/logs-nginx';
import { NAMES, SECRETS } from '../../names';
import { LOG_UPLOADER } from '../../spec/option-paths';
import { type ServiceSettings, uploadsLogs } from '../../spec/settings';
import { type Mount, secretMount } from '../../workload/mounts';
import { configMap, WAVES } from '../../workload/objects';
import { readAsset } from '../shared/assets';
import { serviceHost } from '../shared/hosts';
import type { Context } from './context';
import { rootOf } from './routes';

/** The executor's side of the log server: a program and a credential that only trusted playbooks see. */

/** Also the name of the ConfigMap with the program. */
export const UPLOAD_SERVICE = `${NAMES.logs}-upload`;

/** Where browsers find the builds' logs. With no route, that is a port that kubectl forwards. */
function logsUrl({ logs = {}, web, remote }: ServiceSettings): string {
  const root = rootOf(logs) ?? rootOf(web) ?? `http://localhost:${LOG_SERVER.port}/`;
  return (remote?.logs?.url ?? logs.url ?? new URL(LOG_SERVER.path, root).href).replace(/\/*$/, '/');
}

function serverOf({ scope, settings }: Context): { address: string; tls: boolean } {
  const inCluster = `http://${serviceHost(scope, UPLOAD_SERVICE, settings)}:${LOG_SERVER.uploadPort}`;
  const [scheme, , address] = (settings.remote?.logs?.uploadUrl ?? inCluster).split('/');
  return { address: address!, tls: scheme === 'https:' };
}

export function addUploader(context: Context): void {
  const { scope, settings } = context;
  const uploadSettings = {
    ...serverOf(context),
    url: logsUrl(settings),
    user: LOG_SERVER.user,
    passwordFile: `${LOG_UPLOADER.credential}/secret`,
    textSuffixes: TEXT_SUFFIXES.map((suffix) => `.${suffix}`),
  };
  configMap(
    scope,
    { name: UPLOAD_SERVICE, component: NAMES.logs, wave: WAVES.zuul },
    { upload: readAsset('lib/in-pod/logs_upload.py').toString(), 'settings.json': JSON.stringify(uploadSettings) },
  );
}

export function uploaderMounts(settings: ServiceSettings): Mount[] {
  if (!uploadsLogs(settings)) return [];
  const program = { name: 'log-uploader', configMap: { name: UPLOAD_SERVICE, defaultMode: 0o555 } };
  return [
    { path: LOG_UPLOADER.program, readOnly: true, volume: program },
    secretMount('log-credential', LOG_UPLOADER.credential, SECRETS.logsUpload, ['secret']),
  ];
}
