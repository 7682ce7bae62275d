import { TYPES } from '../cluster/client';
import { seen } from '../cluster/facts';
import { isTerminating } from '../cluster/pods';
import { podsToDelete, rollDeploymentsWith } from '../cluster/restart-all';
import type { Context, Duty } from './context';

/**
 * After keys are restored or imported, the main site restarts what may remember the old ones, and cannot reach a remote
 * site. So each of those does it for itself. It cannot tell whether its builds can still finish, and so lets them try.
 */
export function remoteKeysDuty(context: Context): Duty {
  const { installation, client } = context;

  return async () => {
    const { observation } = context;
    const id = observation?.kind === 'seen' && seen(observation.facts.keyChanges)?.id;
    if (!id) return;
    const known = installation.state.keyChanges;
    if (known !== undefined && known !== id) {
      context.report('Warning', 'KeysChanged', "The main site's keys were restored or imported. Restarting all here.");
      const pods = podsToDelete(installation, 'usesZooKeeper').filter((pod) => !isTerminating(pod));
      for (const pod of pods) await client.delete(TYPES.Pod, pod);
      await rollDeploymentsWith(installation, 'usesZooKeeper', id);
    }
    await context.save('keyChanges', id);
  };
}
