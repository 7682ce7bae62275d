import type { Event } from 'kubernetes-types/core/v1';
import type { Check } from '../cluster/check';
import { type Client, TYPES } from '../cluster/client';

export interface ReportLine extends Pick<Check, 'name' | 'state' | 'detail'> {
  /** The newest warning about the pod or workload that holds it up. */
  readonly event?: string;
  /** The last lines of a container that crashed. */
  readonly log?: string[];
}

async function lastWarning(client: Client, names: string[]): Promise<string | undefined> {
  const { items } = await client.list<Event>(TYPES.Event, { fieldSelector: 'type=Warning' });
  const timeOf = (event: Event) => event.lastTimestamp ?? event.eventTime ?? '';
  // A probe that fails while a program starts is no news.
  const relevant = items.filter(
    ({ involvedObject, reason }) => names.includes(involvedObject.name ?? '') && reason !== 'Unhealthy' && reason !== 'BackOff',
  );
  return relevant.sort((a, b) => timeOf(a).localeCompare(timeOf(b))).at(-1)?.message;
}

async function lastLines(client: Client, { pod, trouble }: Check): Promise<string[] | undefined> {
  if (!trouble?.container) return undefined;
  const lines = [];
  for await (const line of client.lines(TYPES.Pod, {
    name: `${pod}/log`,
    query: { container: trouble.container, previous: trouble.restarted, tailLines: 10 },
  }))
    lines.push(line);
  return lines;
}

/** Adds what the cluster knows about each thing that is not ready. Where it will not tell, the check stands alone. */
export function explain(client: Client, checks: readonly Check[]): Promise<ReportLine[]> {
  const orNothing = () => undefined;
  return Promise.all(
    checks.map(async (check) => {
      const { name, state, detail, pod } = check;
      if (state === 'ready' || state === 'draining' || name === 'api') return { name, state, detail };
      const event = check.trouble ? undefined : await lastWarning(client, pod ? [pod, `data-${pod}`] : [name]).catch(orNothing);
      return { name, state, detail, event, log: await lastLines(client, check).catch(orNothing) };
    }),
  );
}

export function formatReport(lines: readonly ReportLine[]): string[] {
  const width = Math.max(...lines.map(({ name }) => name.length));
  return lines.flatMap(({ name, state, detail, event, log = [] }) => [
    `${state.padEnd(8)} ${name.padEnd(width)}  ${detail}`,
    ...(event ? [`    ${event}`] : []),
    ...log.map((line) => `    | ${line}`),
  ]);
}
