import type { ConfigMap } from 'kubernetes-types/core/v1';
import { type Client, hasStatus, TYPES } from './client';
import { ClusterError } from './errors';
import type { Backup, HistoryMemory } from './facts';

/**
 * What the watcher remembers, in a ConfigMap that is not in Git: one JSON value per key. It is a cache. It can
 * show a loss that the data no longer shows, or hold an act back, but it never says that something is safe.
 * A fingerprint is an HMAC under a key that only a Secret holds, so nothing here helps to guess a Secret.
 */
export interface State {
  /** The generated Secrets that have been seen to exist. */
  readonly generated?: string[];
  readonly restarts?: RestartsState;
  readonly tenants?: TenantsState;
  readonly keys?: KeysState;
  readonly history?: HistoryMemory;
  /** At a remote site: the `keyChanges` of the main site that the pods here have been restarted for. */
  readonly keyChanges?: string;
}

/** What `judgeKeys` needs besides an observation. */
export interface KeysState {
  /** The id in the marker of the keystore that the running processes know. */
  readonly marker?: string;
  /** The last good backup, and the marker's time when it was made. */
  readonly backup?: Backup;
  readonly seenAt?: number;
  /** After a restore: the uids of the pods that have yet to restart. */
  readonly stalePods?: string[];
  /** Why the last backup or restore failed. */
  readonly problem?: string;
}

export interface RestartsState {
  readonly keyId: string;
  /** For each workload, the fingerprints of the Secrets that its pods have, or are being restarted for. */
  readonly workloads: Record<string, { readonly uid: string; readonly secrets: Record<string, string> }>;
  /** The `secretsVersion` that has been dealt with. */
  readonly seen?: string;
}

export type Outcome = 'live' | 'rejected' | 'failed' | 'unconfirmed';

interface Attempt {
  /** Of the tenant file's content. */
  readonly fingerprint: string;
  /** The revision of the scheduler that was asked, which stands for its zuul.conf. */
  readonly revision?: string;
  /** Whether Zuul may have a command that it did not finish. A smart reconfigure would skip those tenants. */
  readonly dirty?: boolean;
  /** How many tries have failed, and when the next is due. For a live file, these are tries to read its projects. */
  readonly failures?: number;
  readonly retryAt?: string;
}

/** The last attempt to load a tenant file. Whether the file is live now is for ZooKeeper to say. */
export type TenantsState =
  | (Attempt & { readonly outcome: 'pending' | 'live' })
  | (Attempt & {
      readonly outcome: Exclude<Outcome, 'live'>;
      readonly reason: string;
      readonly triedRollback?: boolean;
    });

export const STATE_FORMAT = '1';

/** Reads the watcher's state, or another ConfigMap of the same make. */
export function parseState<T = State>(configMap: ConfigMap | undefined): T {
  const { format = STATE_FORMAT, ...data } = configMap?.data ?? {};
  if (format !== STATE_FORMAT) {
    const cause = `ConfigMap ${configMap!.metadata?.name} has format ${format}, which a newer release wrote.`;
    throw new ClusterError(`${cause} Use that release.`);
  }
  return Object.fromEntries(Object.entries(data).map(([key, json]) => [key, JSON.parse(json)])) as T;
}

/** Makes such a ConfigMap if there is none. It has no owner and no labels, so that no pruning takes it along. */
export async function createState(client: Client, name: string): Promise<void> {
  try {
    await client.create<ConfigMap>(TYPES.ConfigMap, { metadata: { name }, data: { format: STATE_FORMAT } });
  } catch (error) {
    if (!hasStatus(error, 409)) throw error;
  }
}

/** The data of a merge patch that stores these values, and removes those that are undefined. */
export function stateData(values: object): Record<string, string | null> {
  const entries = Object.entries(values).map(([key, value]) => [key, JSON.stringify(value) ?? null]);
  return { format: STATE_FORMAT, ...Object.fromEntries(entries) };
}

export async function writeState(client: Client, name: string, values: object): Promise<ConfigMap> {
  const patch = () => client.patch<ConfigMap>(TYPES.ConfigMap, name, { data: stateData(values) });
  try {
    return await patch();
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
  }
  await createState(client, name);
  return patch();
}
