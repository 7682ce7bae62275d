import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { open, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CommandError } from './errors';

/** Files that hold keys are private, and never written over. */

export function refuseExisting(file: string): void {
  if (!existsSync(file)) return;
  throw new CommandError(`${file} exists, and may be the only copy of older keys. Choose another name.`);
}

export async function writeNewFile(file: string, parts: Iterable<string> | AsyncIterable<Uint8Array>): Promise<void> {
  const handle = await open(file, 'wx', 0o600);
  try {
    await writeFile(handle, parts);
    await handle.sync();
  } catch (error) {
    // Half a file could be taken for a backup.
    await rm(file);
    throw error;
  } finally {
    await handle.close();
  }
}

/** Gives `action` the paths of a private folder, which is removed however the command ends. */
export async function withScratchFiles<T>(action: (scratch: (name: string) => string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'cdk8s-zuul-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  function interrupted(signal: NodeJS.Signals): void {
    remove();
    process.kill(process.pid, signal);
  }
  process.once('SIGINT', interrupted).once('SIGTERM', interrupted);
  try {
    return await action((name) => join(folder, name));
  } finally {
    remove();
  }
}
