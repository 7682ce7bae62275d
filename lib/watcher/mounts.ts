import { createHash } from 'node:crypto';
import type { Pod } from 'kubernetes-types/core/v1';
import { backupStateOf } from '../cluster/backup-state';
import { TYPES } from '../cluster/client';
import { refreshMounts } from '../cluster/pods';
import type { WorkloadEntry } from '../inventory';
import { ANNOTATIONS } from '../names';
import type { Context, Duty } from './context';

const SECOND_PASS_MS = 1000;

type MountsStep =
  | { readonly do: 'nothing' }
  | { readonly do: 'wait'; readonly ms: number }
  | { readonly do: 'annotate'; readonly value: string };

/**
 * The kubelet may hear of a change after we do, so it is told twice. The pod's annotation is
 * `VERSION TIME` after the first time, and `VERSION` alone after the second.
 */
function decide(pod: Pod, version: string, now: number): MountsStep {
  const [told, firstToldAt] = pod.metadata!.annotations?.[ANNOTATIONS.refresh]?.split(' ') ?? [];
  if (told !== version) return { do: 'annotate', value: `${version} ${now}` };
  if (!firstToldAt) return { do: 'nothing' };
  const ms = Math.min(SECOND_PASS_MS, Number(firstToldAt) + SECOND_PASS_MS - now);
  return ms > 0 ? { do: 'wait', ms } : { do: 'annotate', value: version };
}

/**
 * Gets a changed file or Secret into its pods' mounts now, where the kubelet would take a minute. Nodepool's file, the
 * site variables, a password that a pod waits for and ZooKeeper's client certificate all take effect from there.
 */
export function mountsDuty({ installation, client }: Context): Duty {
  /** Changes with any Secret or file of the workload. Undefined if it has none. */
  function versionOfMounts({ secrets, file, liveConfigMap, traits }: WorkloadEntry): string | undefined {
    const versions = secrets.map(({ name }) => installation.secret(name)?.metadata!.resourceVersion);
    if (file) versions.push(installation.file(file)?.version);
    if (liveConfigMap) versions.push(installation.get(TYPES.ConfigMap, liveConfigMap)?.metadata!.resourceVersion);
    // These wait for it before they start.
    if (traits.includes('usesDatabase')) versions.push(backupStateOf(installation).start?.phase);
    if (versions.length === 0) return undefined;
    return createHash('sha256').update(versions.join()).digest('hex').slice(0, 12);
  }

  return async () => {
    let againMs: number | undefined;
    for (const entry of installation.inventory.workloads) {
      const version = versionOfMounts(entry);
      if (version === undefined) continue;
      for (const pod of installation.pods(entry)) {
        const step = decide(pod, version, Date.now());
        if (step.do === 'nothing') continue;
        if (step.do === 'annotate') installation.put(TYPES.Pod, await refreshMounts(client, pod, step.value));
        againMs = step.do === 'wait' ? step.ms : SECOND_PASS_MS;
      }
    }
    return againMs;
  };
}
