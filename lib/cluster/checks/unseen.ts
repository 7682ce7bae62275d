import { ready, type Verdict, waiting } from '../check';
import type { Facts } from '../facts';
import type { Installation } from '../installation';
import type { Observation } from '../observation';
import { WITNESSES } from '../remote-site';

/** What a check says when it could not look. It passes only where no pod is meant to run that could. */
export function unseen(
  installation: Installation,
  observation: Observation | undefined,
  part: Exclude<keyof Facts, 'webs'>,
): Verdict {
  const { isRemote } = installation.inventory;
  const witness = isRemote ? "pod of Zuul's" : 'scheduler';
  if (!(isRemote ? WITNESSES : ['scheduler']).some((role) => installation.isMeantToRun(role))) {
    return ready(`not checked, because there is no ${witness} to look through`);
  }
  switch (observation?.kind) {
    case undefined:
      return waiting('not checked yet');
    case 'no-scheduler':
      return waiting(`not checked, because no ${witness} runs`);
    case 'failed':
      return waiting(`could not be checked: ${observation.reason}`);
    case 'seen':
      return waiting(`could not be checked: ${observation.facts[part].error ?? 'not every scheduler runs'}`);
  }
}
