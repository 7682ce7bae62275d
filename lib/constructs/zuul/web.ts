import { SECRETS } from '../../names';
import { sizeOf } from '../../spec/scaling';
import { contribute } from '../../workload/members';
import type { Workload } from '../../workload/workload';
import { autoscaleWeb } from './autoscalers';
import type { Context } from './context';
import { addDaemon } from './daemon';

/** The port of the Service, whichever the pods listen on. */
export const WEB_PORT = 9000;

export function addWeb(context: Context): Workload {
  const { httpRoute } = context.settings.web ?? {};
  const web = addDaemon(context, 'web', (portOf) => ({
    ...sizeOf(context.settings.web),
    requests: { cpu: '100m', memory: '384Mi' },
    ports: { 'zuul-web': portOf('port') },
    // A Gateway passes websockets only to a port that is marked for them.
    services: [{ ports: { 'zuul-web': WEB_PORT }, appProtocol: httpRoute && 'kubernetes.io/ws' }],
  }));
  autoscaleWeb(context, web);
  contribute(web, () => ({ generated: [{ type: 'token', name: SECRETS.adminAuth }] }));
  return web;
}
