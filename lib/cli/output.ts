import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LABELS, MANAGER } from '../names';

/** File contents, by file name. */
export type Output = ReadonlyMap<string, string>;

export const EXTENSION = '.k8s.yaml';

const OURS = new RegExp(`^    ${LABELS.managedBy}: ${MANAGER}\\r?$`, 'm');

/** The manifests in a folder, which need not exist. */
export function readOutput(directory: string): Output {
  const files = existsSync(directory) ? readdirSync(directory, { withFileTypes: true }) : [];
  const names = files.filter((file) => !file.isDirectory() && file.name.endsWith(EXTENSION)).map((file) => file.name);
  return new Map(names.sort().map((name) => [name, readFileSync(join(directory, name), 'utf8')]));
}

/** The files of `previous` that `next` has no more, and that hold nothing but our own objects. */
export function staleFiles(previous: Output, next: Output): string[] {
  return [...previous].filter(([name, text]) => !next.has(name) && text.split(/^---\r?$/m).every((document) => OURS.test(document))).map(([name]) => name);
}

/** Writes every file beside its place before it moves any, so that a failure leaves the old output whole. */
export function writeOutput(directory: string, output: Output, stale: readonly string[] = []): void {
  const temporary = (name: string) => join(directory, `.${name}.${process.pid}.tmp`);
  mkdirSync(directory, { recursive: true });
  try {
    for (const [name, text] of output) writeFileSync(temporary(name), text);
    for (const name of output.keys()) renameSync(temporary(name), join(directory, name));
  } finally {
    for (const name of output.keys()) rmSync(temporary(name), { force: true });
  }
  for (const name of stale) rmSync(join(directory, name));
}
