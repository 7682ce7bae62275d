import { awaitLook, type SeenObservation } from '../cluster/await-look';
import { startOf } from '../cluster/backup-state';
import { databaseVerdict } from '../cluster/checks/answers';
import { keysVerdict } from '../cluster/checks/keys';
import { isPasswordWrong } from '../cluster/checks/secrets';
import { ClusterError } from '../cluster/errors';
import { seen } from '../cluster/facts';
import type { Installation } from '../cluster/installation';
import { timestamp } from '../cluster/time';
import { SECRETS } from '../names';
import { CONTENTS_FORMAT, type Contents, type Snapshot } from './contents';
import { canDump, dumpDatabase } from './database';
import { askScheduler } from './in-zuul';
import { isLoss, markerOf, phaseOfKeys } from './project-keys';

/** For a scheduler that is just restarting. */
const LOOK_MS = 60_000;

export interface Taken extends Snapshot {
  /** The scheduler that it was taken through. */
  readonly pod: string;
}

/** The parts of a look that a backup or a restore cannot do without. */
export const neededParts = (installation: Installation) =>
  canDump(installation) ? (['keystore', 'password', 'history'] as const) : (['keystore', 'password'] as const);

/** Why a snapshot of this would not be one to come back to. */
function flaw(installation: Installation, observation: SeenObservation): string | undefined {
  if (startOf(installation).phase !== 'open') return 'Zuul waits for a restore or an import.';
  const missing = installation.inventory.generated.find(({ name }) => !installation.secret(name));
  if (missing) return `Secret ${missing.name} is missing.`;
  if (isPasswordWrong(observation.facts)) return `The password in Secret ${SECRETS.keystore} does not open the keys.`;
  const keys = phaseOfKeys(installation, observation);
  if (isLoss(keys) || keys?.name === 'unseen') return `The keys: ${keysVerdict(installation, observation).detail}`;
  const database = databaseVerdict(installation, observation);
  return canDump(installation) && database.state !== 'ready' ? `The database: ${database.detail}` : undefined;
}

async function lookAtWhole(installation: Installation): Promise<SeenObservation> {
  await installation.refresh();
  const observation = await awaitLook(installation, neededParts(installation), LOOK_MS);
  const reason = flaw(installation, observation);
  if (reason) throw new ClusterError(`no snapshot was taken. ${reason}`);
  return observation;
}

function generatedSecrets(installation: Installation): Contents['secrets'] {
  const secrets = installation.inventory.generated.flatMap(({ name }) => installation.secret(name) ?? []);
  return Object.fromEntries(secrets.map(({ metadata, type, data }) => [metadata!.name!, { type, data }]));
}

/** Copies what is there, whole or not. */
export async function takeAsItIs(
  installation: Installation,
  observation: SeenObservation,
  dumpFile: string,
): Promise<Taken> {
  const { pod, facts } = observation;
  const at = timestamp(Date.now());
  const secrets = generatedSecrets(installation);
  // If the Secret's password is wrong, the one that the scheduler started with is the better guess.
  const password = isPasswordWrong(facts) ? undefined : installation.secretValue(SECRETS.keystore, 'password');
  const marker = markerOf(phaseOfKeys(installation, observation));
  const stored = await askScheduler(installation, pod, 'read_keys', { marker, password: password?.toString() ?? null });
  const history = seen(facts.history);
  const hasDump = canDump(installation) && history?.hasTables;
  const contents: Contents = {
    format: CONTENTS_FORMAT,
    at,
    namespace: installation.client.namespace,
    ...(await askScheduler(installation, pod, 'describe', {})),
    keys: stored.keys,
    keystorePassword: stored.password ?? '',
    secrets,
    dump: hasDump ? { bytes: await dumpDatabase(installation, dumpFile), newest: history.memory } : null,
  };
  return { contents, dumpFile, pod };
}

/** Throws unless the installation is whole. */
export async function takeSnapshot(installation: Installation, dumpFile: string): Promise<Taken> {
  const taken = await takeAsItIs(installation, await lookAtWhole(installation), dumpFile);
  // Again, so that a database that was lost in between cannot slip through.
  await lookAtWhole(installation);
  return taken;
}

export function describeContents({ keys, dump, zuulVersion }: Contents): string {
  const history = dump ? 'the build history' : 'NO dump of the database';
  return `${Object.keys(keys).length} keys, the generated Secrets and ${history}, of Zuul ${zuulVersion}`;
}
