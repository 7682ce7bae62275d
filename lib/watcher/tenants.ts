import { nameOf, revisionOf } from '../cluster/pods';
import { pickScheduler, reconfigure } from '../cluster/reconfigure';
import type { TenantsState } from '../cluster/state';
import { tenantNames } from '../cluster/tenant-names';
import { backoff } from '../cluster/time';
import type { Context, Duty } from './context';
import { areServed } from './served-tenants';

const EVENTS = {
  live: ['Normal', 'Reconfigured', 'the tenant file is live'],
  rejected: ['Warning', 'TenantFileRejected', 'the tenant file was rejected, and the running configuration is unchanged'],
  failed: ['Warning', 'ReconfigureFailed', 'the reconfigure failed, and will be retried in full'],
  unconfirmed: ['Warning', 'ReconfigureUnconfirmed', 'the reconfigure could not be confirmed, and will be retried in full'],
} as const;

/**
 * Keeps Zuul on the current tenant file. A scheduler that starts takes both the tenants and some
 * zuul.conf settings from ZooKeeper, so each new revision of the scheduler needs a reconfigure too.
 */
export function tenantsDuty(context: Context): Duty {
  const { installation, client } = context;
  let parsed: { fingerprint: string; result: ReturnType<typeof tenantNames> } | undefined;
  let polls = 0;

  async function conclude(state: TenantsState & { outcome: keyof typeof EVENTS }): Promise<void> {
    const [type, reason, message] = EVENTS[state.outcome];
    await context.save('tenants', state);
    context.metrics.count('reconfigures_total', 'outcome', state.outcome);
    context.report(type, reason, state.reason ? `${message}: ${state.reason}` : message);
    polls = 0;
  }

  return async () => {
    const source = installation.entry('scheduler')?.file;
    const file = source && installation.file(source);
    if (!file || !context.keyId) return undefined;
    const { content, version } = file;
    const fingerprint = context.fingerprint(content);
    if (parsed?.fingerprint !== fingerprint) parsed = { fingerprint, result: tenantNames(content) };
    const { result: tenants } = parsed;
    const last = installation.state.tenants;
    const { dirty = false, settings } = last ?? {};
    const isSameFile = last?.fingerprint === fingerprint;
    if (isSameFile) await context.save('tenants', { ...last, version });

    if (tenants.problem !== undefined)
      return isSameFile ? undefined : conclude({ outcome: 'rejected', reason: tenants.problem, fingerprint, version, settings, dirty });
    const pod = pickScheduler(installation);
    if (!pod) return undefined;
    const revision = revisionOf(pod);
    const same = isSameFile && last.revision === revision ? last : undefined;

    if (same?.outcome === 'rejected' || same?.served) return undefined;
    if (same?.outcome === 'live') {
      if (!(await areServed(installation, tenants.names))) return backoff(++polls, 50, 2000);
      return context.save('tenants', { ...same, version, served: true });
    }
    const waitMs = Date.parse(same?.retryAt ?? '') - Date.now();
    if (waitMs > 0) return waitMs;

    const attempt = { fingerprint, version, revision, settings, failures: same?.failures };
    // Saved first, so that whoever leads next knows of an attempt whose end nobody saw.
    await context.save('tenants', { ...attempt, outcome: 'pending', dirty: true });
    const result = await reconfigure(client, pod, content, dirty ? 'full' : 'smart', settings);
    if (result === 'stale') {
      const reason = `the file has not reached the mount of ${nameOf(pod)}`;
      const isLate = ++polls > 5;
      await context.save('tenants', {
        ...attempt,
        dirty,
        ...(isLate ? { outcome: 'unconfirmed', reason, retryAt: new Date(Date.now() + 10_000).toISOString() } : { outcome: 'pending' }),
      });
    } else if (result.outcome === 'live' || result.outcome === 'rejected') {
      await conclude({
        ...attempt,
        ...result,
        failures: undefined,
        ...(result.outcome === 'live' ? { dirty: false, liveAt: new Date().toISOString() } : { dirty }),
      });
    } else {
      const failures = (attempt.failures ?? 0) + 1;
      await conclude({
        ...attempt,
        ...result,
        dirty: true,
        failures,
        retryAt: new Date(Date.now() + backoff(failures, 2000, 900_000)).toISOString(),
      });
    }
    return 0;
  };
}
