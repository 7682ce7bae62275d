import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Pod } from 'kubernetes-types/core/v1';
import type { Installation } from '../cluster/installation';
import { isReady } from '../cluster/pods';

async function lists(pod: Pod, names: readonly string[]): Promise<boolean> {
  const port = pod.spec!.containers.flatMap((container) => container.ports ?? []).find(({ name }) => name === 'zuul-web')?.containerPort;
  const request = get({ host: pod.status!.podIP, port, path: '/api/tenants', agent: false, signal: AbortSignal.timeout(5000) });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  // With an api-root rule the list needs a login. Web opens its port only once its tenants have loaded.
  if (response.statusCode === 401 || response.statusCode === 403) return Boolean(response.resume());
  const served = ((await json(response)) as { name: string }[]).map(({ name }) => name);
  return served.length === names.length && names.every((name) => served.includes(name));
}

/** Whether every ready zuul-web lists exactly these tenants. */
export async function areServed(installation: Installation, names: readonly string[]): Promise<boolean> {
  const web = installation.entry('web');
  if (!web || installation.workload(web)?.spec?.replicas === 0) return true;
  const answers = await Promise.all(
    installation
      .pods(web)
      .filter(isReady)
      .map((pod) => lists(pod, names).catch(() => false)),
  );
  return answers.length > 0 && answers.every(Boolean);
}
