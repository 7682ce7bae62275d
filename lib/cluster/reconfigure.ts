import { createHash, randomUUID } from 'node:crypto';
import type { StatefulSet } from 'kubernetes-types/apps/v1';
import type { Pod } from 'kubernetes-types/core/v1';
import { FILES } from '../names';
import { type Client, TYPES } from './client';
import { messageOf } from './errors';
import { runInScheduler } from './exec';
import type { Installation } from './installation';
import { isReady, nameOf, refreshMounts, revisionOf } from './pods';
import { readOutcome, type Result } from './reconfigure-log';
import script from './reconfigure.py';
import { withDeadline } from './time';

export type Scope = 'smart' | 'full' | { readonly tenant: string };

/** A ready scheduler, at the applied revision if there is one, since it stores its own zuul.conf settings for all. */
export function pickScheduler(installation: Installation): Pod | undefined {
  const entry = installation.entry('scheduler');
  const ready = installation.pods(entry).filter(isReady);
  const revision = entry && installation.workload<StatefulSet>(entry)?.status?.updateRevision;
  return ready.find((pod) => revisionOf(pod) === revision) ?? ready[0];
}

const commandFor = (scope: Scope) =>
  typeof scope === 'string' ? `${scope}-reconfigure` : `tenant-reconfigure ${JSON.stringify([scope.tenant])}`;

/** How the scheduler's log tells the commands apart. */
const BEGINNINGS: Record<string, string> = { smart: 'smart=True', full: 'smart=False, tenants=None', tenant: 'smart=False, tenants=[' };

const PATHS = {
  path: `${FILES.tenants.directory}/${FILES.tenants.key}`,
  config: '/etc/zuul/zuul.conf',
  socket: '/var/lib/zuul/scheduler.socket',
};

async function* logSince(client: Client, pod: string, sinceMs: number, signal: AbortSignal): AsyncGenerator<string> {
  const query = {
    container: 'scheduler',
    follow: true,
    timestamps: true,
    sinceTime: new Date(sinceMs - 1000).toISOString().replace(/\.\d+/, ''),
  };
  for await (const line of client.lines(TYPES.Pod, { name: `${pod}/log`, query, signal })) {
    // Both times are from the clock of the scheduler's node.
    if (Date.parse(line.slice(0, line.indexOf(' '))) >= Math.floor(sinceMs)) yield line;
  }
}

/**
 * Gets `content` into one scheduler's mount, has that scheduler load it, and finds out how that went.
 * Returns `stale` if the mount did not have it in time. The scheduler was then not asked, since it would roll the others back.
 *
 * @param settings What an earlier result said of the zuul.conf settings that Zuul caches. If they have changed, `smart` becomes `full`.
 */
export async function reconfigure(
  client: Client,
  pod: Pod,
  content: Buffer,
  scope: Scope,
  settings?: string,
): Promise<(Result & { settings?: string }) | 'stale'> {
  const request = {
    ...PATHS,
    sha256: createHash('sha256').update(content).digest('hex'),
    waitSeconds: 1,
    command: commandFor(scope),
    settings,
  };
  try {
    await refreshMounts(client, pod, randomUUID());
    const sent = await runInScheduler<{ sentAt: number; command: string; settings: string } | null>(client, nameOf(pod), script, request);
    if (!sent) return 'stale';
    const beginning = BEGINNINGS[sent.command.split('-')[0]!]!;
    const result = await withDeadline(30_000, client.signal, ({ signal, reset }) =>
      readOutcome(logSince(client, nameOf(pod), sent.sentAt, signal), beginning, reset),
    );
    return result.outcome === 'live' ? { ...result, settings: sent.settings } : result;
  } catch (error) {
    return { outcome: 'unconfirmed', reason: messageOf(error) };
  }
}
