import { TYPES } from '../cluster/client';
import { isTerminating, refreshMounts } from '../cluster/pods';
import { ANNOTATIONS } from '../names';
import type { Context, Duty } from './context';

const SECOND_PASS_MS = 1000;

/**
 * Gets a changed Nodepool file into its launcher's mount, where Nodepool picks it up within a second.
 * The kubelet may hear of the change after we do, and we cannot look into that pod, so it is told twice.
 */
export function nodepoolFilesDuty({ installation, client }: Context): Duty {
  return async () => {
    let again: number | undefined;
    for (const entry of installation.inventory.workloads.filter(({ component }) => component === 'nodepool')) {
      const version = entry.file && installation.file(entry.file)?.version;
      for (const pod of installation.pods(entry).filter((candidate) => version && !isTerminating(candidate))) {
        const [told, firstAt] = pod.metadata!.annotations?.[ANNOTATIONS.refresh]?.split(' ') ?? [];
        if (told === version && !firstAt) continue;
        const waitMs = told === version ? Math.min(SECOND_PASS_MS, Number(firstAt) + SECOND_PASS_MS - Date.now()) : 0;
        if (waitMs <= 0)
          installation.put(TYPES.Pod, await refreshMounts(client, pod, told === version ? version! : `${version} ${Date.now()}`));
        again = waitMs > 0 ? waitMs : SECOND_PASS_MS;
      }
    }
    return again;
  };
}
