import { allReady, type Check } from '../cluster/check';
import { hasStatus } from '../cluster/client';
import type { Installation } from '../cluster/installation';
import { type Observation, observationVersion, observe } from '../cluster/observation';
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

/** While pods are starting, a look would take processor time from them and tell little. */
const LOOK_MS = { starting: 10_000, running: 300 };

/** Shows the progress until the installation is ready. Throws, naming what blocks it, if it fails or the time runs out. */
export async function awaitReady(installation: Installation, timeoutMs: number): Promise<void> {
  const started = performance.now();
  const elapsed = () => performance.now() - started;
  const display = process.stdout.isTTY ? liveTable() : plainLines();
  const isDenied = () => installation.errors.some((error) => hasStatus(error, 401, 403));
  const isFinal = (checks: Check[]) => allReady(checks) || checks.some(({ state }) => state === 'failed') || isDenied();
  const allRun = (checks: Check[]) =>
    checks.every(({ name, state }) => state === 'ready' || !installation.inventory.workloads.some((entry) => entry.name === name));
  let last: { observation?: Observation; version?: string; at: number } = { at: -Infinity };

  for (;;) {
    const changed = installation.changed();
    let checks = assess(installation, last.observation);
    const isLate = elapsed() >= timeoutMs;
    if (isLate || isFinal(checks) || elapsed() - last.at > (allRun(checks) ? LOOK_MS.running : LOOK_MS.starting)) {
      if (!last.version) display(checks, elapsed() / 1000);
      const version = observationVersion(installation);
      last = { observation: await observe(installation), version, at: elapsed() };
      if (isFinal(assess(installation, last.observation))) await installation.refresh();
      checks = assess(installation, last.observation);
      // An answer counts only if nothing has changed since the look for it began.
      const isCurrent = version === observationVersion(installation);
      if (isCurrent && allReady(checks)) return display(checks, elapsed() / 1000);
      if (isLate || (isCurrent && isFinal(checks))) {
        display(checks, elapsed() / 1000);
        const blockers = formatReport(
          await explain(
            installation,
            checks.filter(({ state }) => state !== 'ready'),
          ),
        );
        throw new CommandError(
          `Zuul is not ready${isFinal(checks) ? '' : ` after ${Math.round(elapsed() / 1000)} s`}:\n${blockers.join('\n')}`,
        );
      }
    }
    display(checks, elapsed() / 1000);
    await Promise.race([
      changed,
      pause(Math.max(0, Math.min(allRun(checks) ? LOOK_MS.running : 1000, timeoutMs - elapsed())), installation.client.signal),
    ]);
  }
}
