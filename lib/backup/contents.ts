import type { Secret } from 'kubernetes-types/core/v1';
import { ClusterError } from '../cluster/errors';
import type { HistoryMemory } from '../cluster/facts';
import type { Keys } from '../cluster/in-scheduler';

export const CONTENTS_FORMAT = 1;

/** All of a snapshot but its dump. It is a stored format, and `zuul-admin import-keys` reads it too. */
export interface Contents {
  readonly format: typeof CONTENTS_FORMAT;
  readonly at: string;
  readonly namespace: string;
  readonly zuulVersion: string;
  readonly tablePrefix: string;
  /** As Zuul stores them, under `keystorePassword`. */
  readonly keys: Keys;
  readonly keystorePassword: string;
  /** The generated Secrets, by name. */
  readonly secrets: Record<string, Pick<Secret, 'type' | 'data'>>;
  /** The size of the dump and its newest build. Null if the snapshot has no dump. */
  readonly dump: { readonly bytes: number; readonly newest: HistoryMemory } | null;
}

export interface Snapshot {
  readonly contents: Contents;
  /** Where the dump is, if there is one. It has the custom format of pg_dump. */
  readonly dumpFile: string;
}

export function parseContents(text: string): Contents {
  let contents: Partial<Contents> | null = null;
  try {
    contents = JSON.parse(text) as Partial<Contents> | null;
  } catch {
    // Refused below. The parser's own message would quote the text.
  }
  if (typeof contents?.format !== 'number') throw new ClusterError('this is not a snapshot of cdk8s-zuul.');
  if (contents.format !== CONTENTS_FORMAT) {
    const cause = `the snapshot has format ${String(contents.format)}, which a newer release wrote.`;
    throw new ClusterError(`${cause} Use that release.`);
  }
  return contents as Contents;
}

/** Their encryption differs from one copy to the next, but a key that Zuul makes anew has another time. */
export function compareKeys(earlier: Keys, now: Keys): { replaced: string[]; lacking: string[] } {
  const isStillThere = (path: string) =>
    earlier[path]!.keys.every((key) => now[path]!.keys.some(({ created }) => created === key.created));
  const paths = Object.keys(earlier);
  return {
    replaced: paths.filter((path) => path in now && !isStillThere(path)),
    lacking: paths.filter((path) => !(path in now)),
  };
}

/** A build of Zuul's master branch is named after the next release, as in 14.3.1.dev5. */
const releaseOf = (version: string) => /^\d+(\.\d+)*/.exec(version)?.[0] ?? '';

/** Throws unless this Zuul can use the snapshot. */
export function requireFit(contents: Contents, here: Pick<Contents, 'zuulVersion' | 'tablePrefix'>): void {
  const order = releaseOf(contents.zuulVersion).localeCompare(releaseOf(here.zuulVersion), 'en', { numeric: true });
  if (order > 0) {
    throw new ClusterError(
      `the snapshot is from Zuul ${contents.zuulVersion}, and this is the older ${here.zuulVersion}, which cannot ` +
        `read its database. Set zuulImageVersion to ${releaseOf(contents.zuulVersion)} or later.`,
    );
  }
  if (contents.dump && contents.tablePrefix !== here.tablePrefix) {
    throw new ClusterError(
      `the snapshot's tables have the prefix "${contents.tablePrefix}", and this Zuul would look for ` +
        `"${here.tablePrefix}". Set database.table_prefix as it was.`,
    );
  }
}
