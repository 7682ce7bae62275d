import type { Pod } from 'kubernetes-types/core/v1';
import { callPython } from '../cluster/call-python';
import { TYPES } from '../cluster/client';
import { ClusterError } from '../cluster/errors';
import type { HistoryMemory, Marker } from '../cluster/facts';
import type { Keys } from '../cluster/in-scheduler';
import type { Installation } from '../cluster/installation';
import { BACKUP_MODULES } from '../in-pod/sources';

/** The functions of lib/in-pod/snapshots.py, each with its arguments and its result. */
interface Calls {
  describe: [object, { zuulVersion: string; tablePrefix: string }];
  read_keys: [{ marker: Marker | null; password: string | null }, { keys: Keys; password: string | null }];
  is_history_gone: [{ memory: HistoryMemory }, boolean];
}

export function askScheduler<Call extends keyof Calls>(
  installation: Installation,
  podName: string,
  call: Call,
  args: Calls[Call][0],
): Promise<Calls[Call][1]> {
  const pod = installation.get<Pod>(TYPES.Pod, podName);
  if (!pod) throw new ClusterError(`pod ${podName} has gone.`);
  const request = { pod, container: 'scheduler', call: `snapshots.${call}`, args, seconds: 900 };
  return callPython(installation.client, { ...request, modules: BACKUP_MODULES });
}
