import { fetchBackupState } from '../cluster/backup-state';
import { ClusterError } from '../cluster/errors';
import type { Installation } from '../cluster/installation';
import { timestamp } from '../cluster/time';
import type { Contents } from './contents';

/** What the tags of restic's snapshots say, and which snapshot an installation comes back to. */

/** One life of an installation, from its first start to the loss of its namespace. */
export interface Life {
  readonly name: string;
  /** restic's host name for its snapshots. */
  readonly host: string;
  readonly since: string;
}

export async function lifeOf({ client, inventory }: Installation): Promise<Life> {
  const { uid, creationTimestamp } = (await fetchBackupState(client)).metadata!;
  return { name: inventory.backup!.name, host: uid!, since: creationTimestamp! };
}

/** `replaced` is what a restore found there. It may be broken, so it is restored only when it is named. */
export type Kind = 'good' | 'replaced';

export interface Entry extends Life {
  /** As short as restic prints it. */
  readonly id: string;
  readonly at: string;
  readonly kind: Kind;
  /** Whether it stays, whatever `keep` says. */
  readonly isKept: boolean;
  readonly zuulVersion: string;
  readonly keys: number;
  readonly hasDump: boolean;
}

export interface Catalog {
  /** The oldest first. */
  readonly entries: Entry[];
  /** The ids of the snapshots that restic cannot read. Nothing tells whose they are, or how new. */
  readonly damaged: string[];
}

const OURS = 'cdk8s-zuul';
export const KEPT = 'kept';

/** For this long after its last snapshot, an installation that ran beside another may still be alive. */
const ALIVE_MS = 30 * 24 * 3600_000;

export function tagsOf({ name, since }: Life, kind: Kind, { zuulVersion, keys, dump }: Contents): string[] {
  const values = { name, since, zuul: zuulVersion, keys: Object.keys(keys).length, dump: dump !== null };
  return [OURS, kind, ...Object.entries(values).map(([key, value]) => `${key}=${value}`)];
}

/** A line of `restic snapshots --json`. */
export interface ResticSnapshot {
  readonly id: string;
  readonly time: string;
  readonly hostname: string;
  readonly tags?: string[];
}

export const shortId = (id: string): string => id.slice(0, 8);

function entryOf({ id, time, hostname, tags = [] }: ResticSnapshot): Entry {
  const value = (key: string) => tags.find((tag) => tag.startsWith(`${key}=`))?.slice(key.length + 1) ?? '';
  const kind = tags.includes('good') ? 'good' : 'replaced';
  return {
    id: shortId(id),
    at: timestamp(Date.parse(time)),
    name: value('name'),
    host: hostname,
    since: value('since'),
    kind,
    isKept: kind === 'replaced' || tags.includes(KEPT),
    zuulVersion: value('zuul'),
    keys: Number(value('keys')),
    hasDump: value('dump') === 'true',
  };
}

/** @param ids Of every snapshot file. restic leaves one that it cannot read out of its list, and still succeeds. */
export function catalogOf(ids: readonly string[], snapshots: readonly ResticSnapshot[]): Catalog {
  const ours = snapshots.filter(({ tags }) => tags?.includes(OURS));
  return {
    entries: ours.sort((a, b) => Date.parse(a.time) - Date.parse(b.time)).map(entryOf),
    damaged: ids.filter((id) => !snapshots.some((snapshot) => snapshot.id === id)).map(shortId),
  };
}

const goodOnes = ({ entries }: Catalog, name: string) =>
  entries.filter((entry) => entry.kind === 'good' && entry.name === name);

/** The last good snapshot of this life or, if it has none yet, of any that had its name. */
export function lastGood(catalog: Catalog, { name, host }: Pick<Life, 'name' | 'host'>): Entry | undefined {
  const own = catalog.entries.findLast((entry) => entry.kind === 'good' && entry.host === host);
  return own ?? goodOnes(catalog, name).at(-1);
}

/** A recent snapshot of another installation that ran beside this one, under the same name. */
export function rivalOf(catalog: Catalog, own: Life & { readonly at: string }): Entry | undefined {
  const isRecent = ({ at }: Entry) => Date.parse(own.at) - Date.parse(at) < ALIVE_MS;
  return goodOnes(catalog, own.name).findLast(
    (entry) => entry.host !== own.host && entry.at > own.since && isRecent(entry),
  );
}

export const describeDamage = ({ damaged }: Catalog): string =>
  `the repository has snapshots that cannot be read: ${damaged.join(', ')}.`;

/** The snapshot that a new installation comes back to, or undefined for a first install. Throws if it is not clear. */
export function chooseSnapshot(catalog: Catalog, name: string): Entry | undefined {
  const unclear = (cause: string) =>
    new ClusterError(
      `${cause} See "cdk8s-zuul restore --list", and choose with "cdk8s-zuul restore --snapshot ID" ` +
        'or "cdk8s-zuul restore --start-empty".',
    );
  if (catalog.damaged.length > 0) throw unclear(describeDamage(catalog));
  if (catalog.entries.length === 0) return undefined;
  const newest = goodOnes(catalog, name).at(-1);
  if (!newest) {
    const names = [...new Set(catalog.entries.map((entry) => entry.name))].join(', ');
    throw unclear(`the repository has snapshots of ${names}, and no good one of ${name}.`);
  }
  const rival = rivalOf(catalog, newest);
  if (!rival) return newest;
  throw unclear(
    `two installations have run side by side as ${name}. Their last snapshots are ${rival.id} and ${newest.id}.`,
  );
}
