import { type Dirent, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { holdsPrivateKey } from './check-secrets';
import { MAX_OBJECT_BYTES } from './kubernetes-fields';
import type { Review } from './review';

/** Reads the folder of `builder.elements`. */

/** A file or a symbolic link. Its path is relative to the folder, and starts with the name of its element. */
export type ElementFile =
  | { readonly path: string; readonly content: Buffer; readonly executable: boolean }
  | { readonly path: string; readonly link: string };

const FIELD = ['builder', 'elements'];

/** Tools leave these, and not on every machine. */
const IGNORED = ['.git', '__pycache__', '.DS_Store'];

/** A file in one of an element's phases. Those of environment.d are read by a shell, and never run. */
const HOOK = /^[^/]+\/(?!environment\.d\/)[^/]+\.d\/[\w-]+$/;

/** What only an element has at its top. */
const ELEMENT_PART = /^(element-deps|element-provides|(root|install|pre-install|post-install|environment)\.d\/.*)$/;

/** Everything below `root` but the folders, in the same order on every machine. */
function* entriesBelow(root: string, folder = ''): Generator<[path: string, entry: Dirent]> {
  const entries = readdirSync(join(root, folder), { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const entry of entries.filter(({ name }) => !IGNORED.includes(name))) {
    const path = posix.join(folder, entry.name);
    if (entry.isDirectory()) yield* entriesBelow(root, path);
    else yield [path, entry];
  }
}

function checkFile(file: ElementFile, root: string, review: Review): void {
  const name = join(root, file.path);
  if ('link' in file) {
    // An absolute link is meant for the image that is built.
    const leaves = !posix.isAbsolute(file.link) && /^\.\.(\/|$)/.test(posix.join(posix.dirname(file.path), file.link));
    if (leaves) review.error(FIELD, `${name} is a link out of the folder, and would lead nowhere. Copy its target.`);
    return;
  }
  if (holdsPrivateKey(file.content.toString())) {
    const fix = 'Put it in a Secret, and name that in builder.files.';
    review.error(FIELD, `${name} holds a private key, and the output goes to Git. ${fix}`);
  }
  if (HOOK.test(file.path) && !file.executable && file.content.toString('latin1', 0, 2) === '#!') {
    review.warn(FIELD, `${name} is not executable, so diskimage-builder skips it. Run "chmod +x" on it.`);
  }
}

/** @returns Why the folder cannot ship, or else its files. */
function readFolder(root: string): string | ElementFile[] {
  const files: ElementFile[] = [];
  let bytes = 0;
  for (const [path, entry] of entriesBelow(root)) {
    const name = join(root, path);
    if (entry.isSymbolicLink()) {
      files.push({ path, link: readlinkSync(name) });
      continue;
    }
    if (!entry.isFile()) return `has ${path}, which is not a regular file. Remove it.`;
    const { size, mode } = statSync(name);
    bytes += size;
    if (bytes > MAX_OBJECT_BYTES) {
      return 'is larger than the 1 MiB that a ConfigMap holds. Have an element download its large files.';
    }
    files.push({ path, content: readFileSync(name), executable: (mode & 0o100) !== 0 });
  }
  if (files.some(({ path }) => ELEMENT_PART.test(path))) return 'is itself an element. Name the folder around it.';
  const hasElement = files.some(({ path }) => path.includes('/'));
  return hasElement ? files : 'has no element. Give each a folder of its own in there.';
}

function explain({ code, message }: NodeJS.ErrnoException): string {
  if (code === 'ENOENT') return 'does not exist. Check the path.';
  return code === 'ENOTDIR' ? 'is a file. Name the folder that holds the elements.' : `cannot be read (${message}).`;
}

function load(root: string, review: Review): ElementFile[] {
  let found;
  try {
    found = readFolder(root);
  } catch (error) {
    found = explain(error as NodeJS.ErrnoException);
  }
  if (typeof found === 'string') {
    review.error(FIELD, `${root} ${found}`);
    return [];
  }
  for (const file of found) checkFile(file, root, review);
  return found;
}

/** Empty if the folder cannot ship, which is reported. */
export function readElements(folder: string, review: Review): ElementFile[] {
  return review.once(`elements ${folder}`, () => load(review.resolve(folder), review));
}
