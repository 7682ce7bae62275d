import { isDeepStrictEqual } from 'node:util';
import type { ConfigMap } from 'kubernetes-types/core/v1';
import { CONFIG_MAPS } from '../names';
import { type Client, hasStatus, TYPES } from './client';
import { ClusterError } from './errors';
import type { Installation } from './installation';
import { createState, parseState, stateData, writeState } from './state';

/** Whether the scheduler and web may start. They read this from a mount, and wait in any phase but `open`. */
export type Start =
  /** Never stored: there is a repository, and nobody has seen yet what is in it. */
  | { readonly phase: 'undecided' }
  | { readonly phase: 'awaiting-keys' }
  /** With no `snapshot`, it is from a file. Unless it `replaces`, it only fills what is empty. */
  | { readonly phase: 'restoring'; readonly snapshot?: string; readonly replaces: boolean }
  | { readonly phase: 'open' };

export interface LastSnapshot {
  readonly id: string;
  readonly at: string;
  readonly hasDump: boolean;
  /** The `sourceVersion` just before it was taken. */
  readonly source: string;
  /** Whether another installation has lately written under the same name. */
  readonly hasRival?: boolean;
}

/** ConfigMap zuul-backup-state. It goes with the namespace, so its uid stands for one life of an installation. */
export interface BackupState {
  readonly start?: Start;
  readonly last?: LastSnapshot;
  /** Why the last run failed. */
  readonly problem?: string;
  /** When someone chose to go on with other keys or less history. It lasts until the next snapshot. */
  readonly acceptedAt?: string;
  /** The last pod whose turn it was to use the repository. */
  readonly holder?: string;
}

const NAME = CONFIG_MAPS.backupState;

export const backupStateOf = (installation: Installation): BackupState =>
  parseState<BackupState>(installation.get<ConfigMap>(TYPES.ConfigMap, NAME));

export function startOf(installation: Installation): Start {
  return backupStateOf(installation).start ?? { phase: installation.inventory.backup ? 'undecided' : 'open' };
}

export async function saveBackupState(installation: Installation, change: BackupState): Promise<void> {
  installation.put(TYPES.ConfigMap, await writeState(installation.client, NAME, change));
}

/** The ConfigMap as it is now, and not as a watch last saw it. It is made if there is none. */
export async function fetchBackupState(client: Client): Promise<ConfigMap> {
  const found = await client.get<ConfigMap>(TYPES.ConfigMap, NAME);
  if (found) return found;
  await createState(client, NAME);
  return fetchBackupState(client);
}

/** Makes the change only if `condition` holds at that very moment. Returns whether it did. */
export async function saveBackupStateIf(
  installation: Installation,
  condition: (state: BackupState) => boolean | Promise<boolean>,
  change: BackupState,
): Promise<boolean> {
  const { client } = installation;
  for (;;) {
    const current = await fetchBackupState(client);
    installation.put(TYPES.ConfigMap, current);
    if (!(await condition(parseState<BackupState>(current)))) return false;
    const patch = { metadata: { resourceVersion: current.metadata!.resourceVersion }, data: stateData(change) };
    try {
      installation.put(TYPES.ConfigMap, await client.patch(TYPES.ConfigMap, NAME, patch));
      return true;
    } catch (error) {
      if (!hasStatus(error, 409)) throw error;
    }
  }
}

/** Goes from one phase to the next. Throws if someone else has moved on meanwhile. */
export async function moveStart(installation: Installation, from: Start, change: BackupState): Promise<void> {
  const asStored = (start: Start) => JSON.parse(JSON.stringify(start)) as Start;
  const isUnchanged = () => isDeepStrictEqual(startOf(installation), asStored(from));
  if (await saveBackupStateIf(installation, isUnchanged, { problem: undefined, ...change })) return;
  throw new ClusterError('another restore or import came in between. See "cdk8s-zuul status".');
}

/** The change that lets the next snapshot differ from the last by more than a backup would allow by itself. */
export const acceptance = (): BackupState => ({ acceptedAt: new Date().toISOString() });

export async function acceptLoss(installation: Installation): Promise<void> {
  if (installation.inventory.backup) await saveBackupState(installation, acceptance());
}
