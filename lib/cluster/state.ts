import type { ConfigMap } from 'kubernetes-types/core/v1';
import { ClusterError } from './errors';

/**
 * What the watcher remembers, in a ConfigMap that is not in Git: one JSON value per key.
 * A fingerprint is an HMAC under a key that only a Secret holds, so nothing here helps to guess a Secret.
 */
export interface State {
  /** The generated Secrets that have been seen to exist. */
  readonly generated?: string[];
  readonly keystore?: { readonly keyId: string; readonly fingerprint: string; readonly changed: boolean };
  readonly executorPublicKey?: string;
  readonly restarts?: RestartsState;
  readonly tenants?: TenantsState;
  readonly keys?: KeysState;
}

export interface KeysState {
  /** The id in the marker of the keystore that the running processes know. */
  readonly marker?: string;
  /** The last good backup. `at` is in seconds. */
  readonly backup?: { readonly digest: string; readonly at: number; readonly shape: string; readonly count: number };
  /** After a restore: the uids of the StatefulSets' pods that have yet to restart. */
  readonly stalePods?: string[];
  /** The `keysVersion` that has been dealt with. */
  readonly seen?: string;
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

export interface TenantsState {
  readonly outcome: Outcome | 'pending';
  readonly reason?: string;
  /** Of the tenant file's content, and the version of the object that holds it. */
  readonly fingerprint: string;
  readonly version: string;
  /** The revision of the scheduler that was asked, which stands for its zuul.conf. */
  readonly revision?: string;
  /** A hash of the zuul.conf settings that Zuul caches, as of the last reconfigure that succeeded. */
  readonly settings?: string;
  /** Whether Zuul may have stored a file that it did not finish loading. A smart reconfigure would skip those tenants. */
  readonly dirty?: boolean;
  readonly failures?: number;
  readonly retryAt?: string;
  /** When the outcome became `live`. */
  readonly liveAt?: string;
  /** Whether zuul-web has been seen to list the file's tenants. */
  readonly served?: boolean;
}

export const STATE_FORMAT = '1';

export function parseState(configMap: ConfigMap | undefined): State {
  const { format = STATE_FORMAT, ...data } = configMap?.data ?? {};
  if (format !== STATE_FORMAT)
    throw new ClusterError(`the watcher's state has format ${format}, which a newer release wrote. Use that release.`);
  return Object.fromEntries(Object.entries(data).map(([key, json]) => [key, JSON.parse(json)]));
}
