import { messageOf } from '../cluster/errors';
import { backoff, pause, withDeadline } from '../cluster/time';
import type { Context, Duty } from './context';
import { log } from './log';

/** Runs a duty after every change, one run at a time, until the term ends. Changes during a run cause one more. */
export async function runDuty({ installation, client, metrics }: Context, name: string, duty: Duty): Promise<void> {
  let changed = false;
  let wake = () => {};
  installation.onChange(() => {
    changed = true;
    wake();
  });

  for (let failures = 0; !client.signal?.aborted;) {
    changed = false;
    try {
      // Until all is read, a missing object may only be one that has not arrived.
      const again = installation.synced && installation.exists ? await duty() : undefined;
      failures = 0;
      if (changed) continue;
      await withDeadline(
        again ?? 3600_000,
        client.signal,
        ({ signal }) =>
          new Promise<void>((resolve) => {
            wake = resolve;
            signal.addEventListener('abort', () => resolve());
            if (signal.aborted) resolve();
          }),
      );
    } catch (error) {
      if (client.signal?.aborted) return;
      log('error', messageOf(error), { duty: name });
      metrics.count('duty_errors_total', 'duty', name);
      await pause(backoff(++failures), client.signal);
    }
  }
}
