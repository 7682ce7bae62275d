import { allReady, type Check } from '../cluster/check';
import { hasStatus } from '../cluster/client';
import type { Installation } from '../cluster/installation';
import { assess } from '../cluster/readiness';
import { pause } from '../cluster/time';
import { CommandError } from './errors';
import { explain, formatReport } from './report';

type Display = (checks: readonly Check[], seconds: number) => void;

/** A line for each change. */
function plainLines(): Display {
  const shown = new Map<string, string>();
  return (checks, seconds) => {
    for (const { name, state, detail } of checks) {
      const text = `${name}: ${state}: ${detail}`;
      if (shown.get(name) !== text) console.log(`[${seconds.toFixed(1).padStart(6)}s] ${text}`);
      shown.set(name, text);
    }
  };
}

/** One table that is drawn over, cut to the terminal's size so that it never scrolls. */
function liveTable(): Display {
  let height = 0;
  return (checks, seconds) => {
    const { stdout } = process;
    const rows = (stdout.rows || 24) - 2;
    const shown = checks.length > rows ? checks.filter(({ state }) => state !== 'ready').slice(0, rows) : checks;
    const lines = [...formatReport(shown), `${Math.round(seconds)} s`].map((line) =>
      line.replace(/\s/g, ' ').slice(0, (stdout.columns || 80) - 1),
    );
    stdout.moveCursor(0, -height);
    stdout.clearScreenDown();
    stdout.write(`${lines.join('\n')}\n`);
    height = lines.length;
  };
}

/** Shows the progress until the installation is ready. Throws, naming what blocks it, if it fails or the time runs out. */
export async function awaitReady(installation: Installation, timeoutMs: number): Promise<void> {
  const started = performance.now();
  const display = process.stdout.isTTY ? liveTable() : plainLines();
  const isFinal = (checks: Check[]) =>
    allReady(checks) || checks.some(({ state }) => state === 'failed') || installation.errors.some((error) => hasStatus(error, 401, 403));
  for (;;) {
    const changed = installation.changed();
    if (isFinal(assess(installation))) await installation.refresh();
    const checks = assess(installation);
    const elapsed = performance.now() - started;
    display(checks, elapsed / 1000);
    if (allReady(checks)) return;
    if (isFinal(checks) || elapsed >= timeoutMs) {
      const blockers = formatReport(
        await explain(
          installation.client,
          checks.filter(({ state }) => state !== 'ready'),
        ),
      );
      throw new CommandError(
        `Zuul is not ready${isFinal(checks) ? '' : ` after ${Math.round(elapsed / 1000)} s`}:\n${blockers.join('\n')}`,
      );
    }
    await Promise.race([changed, pause(Math.min(1000, timeoutMs - elapsed), installation.client.signal)]);
  }
}
