import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readAsset } from '../constructs/shared/assets';
import { CommandError } from './errors';
import { CONFIG_PROJECT } from './starter';

/** Writing a project's first files, as `init` and `import` do. */

export type Files = Map<string, string | Buffer>;

export const SCHEMA = 'zuul-spec.schema.json';

export const GITIGNORE = `node_modules/
# A repository of its own.
/${CONFIG_PROJECT}/
# What "cdk8s-zuul token --client-config", "keys export" and "backup" write.
zuul-client.conf
zuul-keys*
*.age*
`;

/** What a project with a spec file has beside it. */
export const specExtras = (): Files =>
  new Map<string, string | Buffer>([
    [SCHEMA, readAsset(SCHEMA)],
    ['.gitignore', GITIGNORE],
  ]);

/** A broken symlink counts too. */
export const exists = (directory: string, name: string): boolean =>
  lstatSync(join(directory, name), { throwIfNoEntry: false }) !== undefined;

export interface NewProject {
  /** If one of these exists, or the folder that it is in, nothing is written. */
  readonly files: Files;
  /** These are written only where there is none. */
  readonly extras?: Files;
  /** The folder of `files` that only its owner may open. */
  readonly privateFolder?: string;
}

/** The first step of each path, with a slash if it is a folder. */
const topLevel = (files: Files) => [...new Set([...files.keys()].map((name) => name.replace(/\/.*/, '/')))];

/** Writes every file or none. Returns the names of what is new in `directory`. */
export function writeProject(directory: string, { files, extras = new Map(), privateFolder }: NewProject): string[] {
  const taken = topLevel(files).filter((name) => exists(directory, name.replace(/\/$/, '')));
  if (taken.length > 0) {
    const cause = `${directory} already has ${taken.join(', ')}, so nothing was written.`;
    throw new CommandError(`${cause} Choose another folder.`);
  }

  const all: Files = new Map([...files, ...[...extras].filter(([name]) => !exists(directory, name))]);
  const made: (string | undefined)[] = [];
  try {
    made.push(mkdirSync(directory, { recursive: true }));
    for (const [name, content] of all) {
      const path = join(directory, name);
      const isPrivate = dirname(name).split('/')[0] === privateFolder;
      made.push(mkdirSync(dirname(path), { recursive: true, mode: isPrivate ? 0o700 : 0o777 }));
      // It is ours once it is made, even if the disk then fills up.
      writeFileSync(path, '', { flag: 'wx', mode: isPrivate ? 0o600 : 0o666 });
      made.push(path);
      writeFileSync(path, content);
    }
  } catch (error) {
    for (const path of made.filter((each) => each !== undefined)) rmSync(path, { recursive: true, force: true });
    throw error;
  }
  return topLevel(all);
}

/** What to say if `written`, the result of `writeProject`, has no .gitignore because there was one. */
export function adviseOnGitignore(written: string[]): void {
  if (written.includes('.gitignore')) return;
  console.log(`Your .gitignore is as it was. See that it has these lines:\n\n${GITIGNORE}`);
}
