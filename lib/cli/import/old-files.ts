import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isWithin } from '../../container-paths';
import { MAX_OBJECT_BYTES } from '../../spec/kubernetes-fields';
import { HOME } from '../../spec/option-paths';
import type { OldConf, Place } from './old-conf';

/** Finding the files that a zuul.conf names by their paths on another machine. */

export interface OldFile {
  /** Where it is on this machine. */
  readonly path: string;
  readonly bytes: Buffer;
}

export class OldFiles {
  constructor(
    private readonly conf: OldConf,
    private readonly root: string,
  ) {}

  /** `~` is the home that Zuul has in its images, and never that of whoever runs this. */
  locate(oldPath: string): string {
    const path = oldPath.replace(/^~(?=\/|$)/, HOME);
    return posix.isAbsolute(path) ? join(this.root, posix.normalize(path)) : join(dirname(this.conf.file), path);
  }

  /** A file by its path on this machine. Undefined if it cannot be used, which is reported at `place`. */
  read(path: string, place: Place | undefined, ifMissing = 'Check the path.'): OldFile | undefined {
    const fail = (cause: string) => void this.conf.error(place, `${path} ${cause}`);
    try {
      const stat = statSync(path, { throwIfNoEntry: false });
      if (!stat) return fail(`does not exist. ${ifMissing}`);
      if (!stat.isFile()) return fail('is not a regular file. Put the file itself there.');
      if (stat.size === 0) return fail('is empty. Copy it again.');
      if (stat.size > MAX_OBJECT_BYTES) return fail('is larger than the 1 MiB that a Secret or a ConfigMap holds.');
      return { path, bytes: readFileSync(path) };
    } catch (error) {
      return fail(
        `cannot be read (${(error as NodeJS.ErrnoException).code}). Check its mode, and that of its folders.`,
      );
    }
  }

  /** As `read`, by the path that the old site has. `otherwise` is a further way to mend a missing one. */
  fetch(oldPath: string, place: Place | undefined, otherwise: string): OldFile | undefined {
    // The path goes into messages, and people do paste a key where its path belongs.
    if (!/^[\w~./][\p{L}\p{N} ./_~@+,-]{0,255}$/u.test(oldPath) || /[^/._-]{40}/.test(oldPath)) {
      this.conf.error(place, 'expected the path of a file, with no quotes and no comment after it.');
      return undefined;
    }
    const path = this.locate(oldPath);
    const isUnderRoot = /^[/~]/.test(oldPath) && existsSync(path);
    if (isUnderRoot && !isWithin(realpathSync(path), realpathSync(this.root))) {
      const cause = `${path} is behind a link that leads out of ${this.root}, to a file of this machine.`;
      this.conf.error(place, `${cause} Copy the file itself, as "tar --dereference" does.`);
      return undefined;
    }
    const fix = this.root === '/' ? "Give --root a folder with the old site's files" : 'Copy it there';
    return this.read(path, place, `${fix}, or ${otherwise}.`);
  }
}
