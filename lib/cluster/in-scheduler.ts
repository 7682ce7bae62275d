import type { Pod } from 'kubernetes-types/core/v1';
import { callPython } from './call-python';
import type { Client } from './client';
import type { BacklogFacts, Facts, HistoryMemory, Marker, Volume } from './facts';
import { runningContainer } from './pods';

/** Zuul's keys by their path in ZooKeeper. */
export type Keys = Record<string, { readonly keys: { readonly private_key: string; readonly created: number }[] }>;

/** The functions of lib/in-pod that can be called, each with its arguments and its result. */
interface Calls {
  'look.look': [
    {
      password: string | null;
      dburi: string | null;
      webs: Record<string, string>;
      memory: HistoryMemory | null;
      is_ready: boolean;
      mark: { seenAt: number; restartedFor?: string } | null;
      with_backlog: boolean;
    },
    Facts & Partial<BacklogFacts>,
  ];
  'key_backups.describe': [object, Volume];
  'reconfigure.send': [{ name: string; content: string; command: string }, number];
  'actions.confirm_tenants': [{ name: string; content: string; revision: string }, null];
  'actions.suspect_tenants': [{ name: string; content: string }, { refused: string[]; changed: string[] }];
  'actions.begin_rollback': [object, string];
  'actions.accept_history': [object, null];
  'actions.mark_keys': [{ seen_at: number; restart: boolean }, null];
  'actions.back_up_keys': [{ marker: Marker; generations: number }, null];
  'actions.restore_keys': [{ digest: string; seen_at: number }, null];
  'actions.export_keys': [{ marker: Marker | null }, Keys];
  'actions.import_keys': [{ plain_keys: Keys; password: string; lost_since: number | null; overwrite: boolean }, null];
}

/** A scheduler need not be ready for a call, and without its keys it may never be. */
export const canRunScripts = (pod: Pod): boolean => runningContainer(pod, 'scheduler') !== undefined;

export function inScheduler<Call extends keyof Calls>(
  client: Client,
  pod: Pod,
  call: Call,
  args: Calls[Call][0],
  container = 'scheduler',
): Promise<Calls[Call][1]> {
  // A large site has tens of thousands of keys.
  const seconds = call.endsWith('_keys') ? 900 : 90;
  return callPython(client, { pod, container, call, args, seconds });
}
