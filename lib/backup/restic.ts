import { existsSync, open, read, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ClusterError } from '../cluster/errors';
import { pause } from '../cluster/time';

/** The exit codes that restic documents. */
export const NO_REPOSITORY = 10;
export const LOCKED = 11;
const WRONG_PASSWORD = 12;

/** restic gives up by itself on storage that has failed for 15 minutes. */
const NO_LIMIT = 24 * 3600;

/** Runs restic, and returns its output. */
export type Restic = (args: readonly string[], seconds?: number) => Promise<string>;

/** Of storage that fails, the retries tell why, and the last word only that they were broken off. */
function causeIn(stderr: string): string {
  const retried = [...stderr.matchAll(/returned error, retrying after \S+ (.*)/g)].at(-1)?.[1];
  const lines = stderr.trim().split('\n');
  const inJson = lines.at(-1)!.startsWith('{') && (JSON.parse(lines.at(-1)!) as { message?: string }).message;
  const said = inJson ? [...lines.slice(0, -1), inJson] : lines;
  const cause = retried ?? said.slice(-4).join(' ');
  return /context canceled/.test(cause) ? 'the storage does not answer' : cause.replace(/\s+/g, ' ').trim();
}

export class ResticError extends ClusterError {
  constructor(
    readonly code: number,
    stderr: string,
  ) {
    const cause = code === WRONG_PASSWORD ? 'RESTIC_PASSWORD does not open the repository' : causeIn(stderr);
    super(`restic: ${cause.slice(-600).replace(/\.$/, '') || `exit code ${code}`}.`);
  }
}

export const hasCode = (error: unknown, code: number): boolean => error instanceof ResticError && error.code === code;

/** Connects to lib/in-pod/restic.sh, which ends when this process does. */
export async function connectRestic(work: string): Promise<Restic> {
  const path = (name: string) => join(work, name);
  while (!existsSync(path('answers'))) await pause(50);
  // Plain descriptors, which no garbage collection closes.
  const requests = await promisify(open)(path('requests'), 'w');
  const answers = await promisify(open)(path('answers'), 'r');

  return async (args, seconds = NO_LIMIT) => {
    if (args.some((argument) => !/^.+$/.test(argument))) throw new Error('an argument must be one line');
    writeFileSync(requests, `${[seconds, ...args].join('\n')}\n\n`);
    const { buffer, bytesRead } = await promisify(read)(answers, Buffer.alloc(8), 0, 8, null);
    if (bytesRead === 0) throw new ClusterError("restic's container has ended. It may have run out of memory.");
    const code = Number(buffer.toString('utf8', 0, bytesRead));
    if (code !== 0) throw new ResticError(code, readFileSync(path('stderr'), 'utf8'));
    return readFileSync(path('stdout'), 'utf8');
  };
}
