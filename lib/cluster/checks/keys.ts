import { blocked, ready, type Verdict, waiting } from '../check';
import type { Installation } from '../installation';
import { judgeKeys, observeKeys } from '../keys-phase';
import type { Observation } from '../observation';
import { timestamp } from '../time';
import { unseen } from './unseen';

export function keysVerdict(installation: Installation, observation: Observation | undefined): Verdict {
  if (!installation.inventory.keyBackup) return ready('not checked, because the backup is turned off');
  const state = installation.state.keys;
  const phase = judgeKeys(observeKeys(installation, observation), state);
  /** The watcher will see to it, unless it has tried already and failed. */
  const due = (detail: string) => (state?.problem ? blocked(state.problem) : waiting(detail));
  switch (phase.name) {
    case 'unseen':
      return unseen(installation, observation, 'keystore');
    case 'new':
    case 'backup-due':
      return due('the watcher has not backed them up yet');
    case 'lost':
      return due(`ZooKeeper ${phase.how}, and the watcher has not restored the keys from ${phase.pod} yet`);
    case 'unrecoverable':
      return blocked(
        `ZooKeeper ${phase.how}, and no running scheduler has the last backup, so Zuul may have made substitute ` +
          'keys. Bring back the volume that has it, run "cdk8s-zuul keys import" or "cdk8s-zuul restore", or ' +
          'keep the new keys with "cdk8s-zuul keys accept".',
      );
    case 'restored':
    case 'restarting':
      return waiting('ZooKeeper has them again; restarting everything');
    case 'safe':
      return ready(`${phase.backup.count} backed up at ${timestamp(phase.backup.at * 1000)}`);
  }
}
