import { backupDuty } from './backup';
import { certificatesDuty } from './certificates';
import type { Context, Duty } from './context';
import { countsDuty } from './counts';
import { keysDuty } from './keys';
import { lookDuty } from './look';
import { mountsDuty } from './mounts';
import { predecessorsDuty } from './predecessors';
import { progressDuty } from './progress';
import { remoteKeysDuty } from './remote-keys';
import { restartsDuty } from './restarts';
import { secretsDuty } from './secrets';
import { stuckPodsDuty } from './stuck-pods';
import { tenantsDuty } from './tenants';

/** By the name that each has in the log and the metrics. Each is made anew for each term as leader. */
export const DUTIES: Record<string, (context: Context) => Duty> = {
  look: lookDuty,
  secrets: secretsDuty,
  certificates: certificatesDuty,
  restarts: restartsDuty,
  tenants: tenantsDuty,
  mounts: mountsDuty,
  'stuck-pods': stuckPodsDuty,
  predecessors: predecessorsDuty,
  counts: countsDuty,
  keys: keysDuty,
  'remote-keys': remoteKeysDuty,
  backup: backupDuty,
  progress: progressDuty,
};
