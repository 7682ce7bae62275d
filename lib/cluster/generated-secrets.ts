import type { GeneratedSecret } from '../inventory';
import { SECRETS, TRACES } from '../names';
import { startOf } from './backup-state';
import { seen } from './facts';
import type { Installation } from './installation';
import { observeKeys } from './keys-phase';
import { factsOf, type Observation } from './observation';

/** Whether there is data that only the lost password opens. */
type StoredData = 'none' | 'exists' | 'unseen';

function storedKeys(installation: Installation, observation: Observation | undefined): StoredData {
  const password = seen(factsOf(observation)?.password);
  const keys = observeKeys(installation, observation);
  const hasBackup = Object.values(keys?.volumes ?? {}).some(({ backup }) => backup?.count);
  if (password?.stored || hasBackup) return 'exists';
  return password && keys?.isEveryVolume ? 'none' : 'unseen';
}

function storedDatabase(installation: Installation): StoredData {
  // CloudNativePG and Percona give the user whichever password the Secret has.
  if (!installation.has('database')) return 'none';
  const [pod] = installation.podsOf('database');
  const { initContainerStatuses = [], containerStatuses = [] } = pod?.status ?? {};
  const check = initContainerStatuses.find(({ name }) => name === TRACES.volumeCheck);
  const found = check?.state?.terminated?.message?.trim();
  // A server that has started since the check has made its data.
  const hasStarted = containerStatuses.some(({ containerID }) => containerID);
  if (found === 'data' || hasStarted) return 'exists';
  return found === 'empty' ? 'none' : 'unseen';
}

/** The database and the watcher must run before anything can be restored, so their Secrets do not wait. */
function mayBeInBackup(installation: Installation, { name, type }: GeneratedSecret): boolean {
  const { phase } = startOf(installation);
  return (phase === 'undecided' || phase === 'restoring') && type !== 'database' && name !== SECRETS.fingerprintKey;
}

/** What is to become of a generated Secret that does not exist. */
export function judgeMissing(
  installation: Installation,
  observation: Observation | undefined,
  secret: GeneratedSecret,
): 'make' | 'look-first' | 'backup-first' | 'irreplaceable' | 'unknown-type' {
  const { name, type } = secret;
  if (mayBeInBackup(installation, secret)) return 'backup-first';
  if (type === 'token' || type === 'sshkey') return 'make';
  // The inventory may be from a later release than this program.
  if (type !== 'keystore' && type !== 'database') return 'unknown-type';
  const data = type === 'keystore' ? storedKeys(installation, observation) : storedDatabase(installation);
  // A password that once existed may open a volume that is only away.
  if (data === 'exists' || installation.state.generated?.includes(name)) return 'irreplaceable';
  return data === 'none' ? 'make' : 'look-first';
}
