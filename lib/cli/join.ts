import type { Secret } from 'kubernetes-types/core/v1';
import { awaitLook } from '../cluster/await-look';
import { areOtherCas } from '../cluster/certificates';
import { isPasswordWrong } from '../cluster/checks/secrets';
import { TYPES } from '../cluster/client';
import type { Installation } from '../cluster/installation';
import { remoteSiteSecret, SECRETS } from '../names';
import type { ClusterOptions } from './cluster-options';
import { requireInstallation, withAnySite, withInstallation } from './connect';
import { CommandError } from './errors';

/** The Secrets go from one API server to the other, and never to a file, a command line or the terminal. */

export interface JoinOptions extends ClusterOptions {
  readonly toNamespace: string;
  readonly toContext?: string;
  readonly toKubeconfig?: string;
}

/** By the name that each has at the remote site, with its values in base64. */
type Secrets = Record<string, Record<string, string>>;

const LOOK_MS = 30_000;

function keysOf(main: Installation, name: string, keys: string[]): Record<string, string> {
  const data = main.secretData(name) ?? {};
  if (keys.every((key) => data[key])) return Object.fromEntries(keys.map((key) => [key, data[key]!]));
  throw new CommandError(`the main site's Secret ${name} is not ready. See "cdk8s-zuul status".`);
}

function certificateOf(main: Installation, site: string): Record<string, string> {
  if (!main.inventory.remoteSites.includes(site)) {
    throw new CommandError(
      `the main site has no certificate for "${site}". Add it to zookeeper.remoteSites, and apply.`,
    );
  }
  const name = remoteSiteSecret(site);
  const certificate = keysOf(main, name, ['ca.crt', 'tls.crt', 'tls.key']);
  if (areOtherCas(main.secretValue(name, 'ca.crt'), main.secretValue(SECRETS.zookeeperServer, 'ca.crt'))) {
    throw new CommandError(`Secret ${name} is from another CA than ZooKeeper's. Delete it, and it is issued anew.`);
  }
  return certificate;
}

async function readSecrets(main: Installation, site: string): Promise<Secrets> {
  requireInstallation(main);
  const secrets = {
    [SECRETS.zookeeperClient]: certificateOf(main, site),
    [SECRETS.keystore]: keysOf(main, SECRETS.keystore, ['password']),
    ...(main.has('logs') && { [SECRETS.logsUpload]: keysOf(main, SECRETS.logsUpload, ['secret']) }),
  };
  if (isPasswordWrong((await awaitLook(main, ['password'], LOOK_MS)).facts)) {
    throw new CommandError(`the main site's keystore password does not open its keys. See "cdk8s-zuul status".`);
  }
  return secrets;
}

/** The same names at a main site hold the only password to its keys, and what opens its own ZooKeeper. */
async function requireRemoteSite(target: Installation, secrets: Secrets): Promise<void> {
  const { client, errors, inventory } = target;
  const refusal = (cause: string) => new CommandError(`namespace ${client.namespace} ${cause} Nothing was changed.`);
  if (!target.synced) throw refusal(`could not be read: ${errors[0]?.message}.`);
  if (target.inventoryProblem) throw refusal(`has an inventory that ${target.inventoryProblem}`);
  if (target.exists && !inventory.isRemote) throw refusal('holds a Zuul of its own.');
  const keystore = await client.get<Secret>(TYPES.Secret, SECRETS.keystore);
  if (keystore && keystore.data?.password !== secrets[SECRETS.keystore]!.password) {
    throw refusal(`has another password in Secret ${SECRETS.keystore}. Delete that, if no keys or backups need it.`);
  }
}

async function writeSecrets({ client }: Installation, secrets: Secrets): Promise<void> {
  for (const [name, data] of Object.entries(secrets)) {
    // It has no owner and no labels, so that no pruning takes it along.
    if (await client.get(TYPES.Secret, name)) await client.patch(TYPES.Secret, name, { data });
    else await client.create<Secret>(TYPES.Secret, { metadata: { name }, data });
    console.log(`Wrote Secret ${name} in namespace ${client.namespace}.`);
  }
}

export async function join(site: string, options: JoinOptions): Promise<void> {
  const secrets = await withInstallation(options, (main) => readSecrets(main, site));
  const { toNamespace: namespace, toKubeconfig, toContext } = options;
  // Another file has a current context of its own.
  const context = toContext ?? (toKubeconfig ? undefined : options.context);
  await withAnySite({ namespace, context, kubeconfig: toKubeconfig ?? options.kubeconfig }, async (target) => {
    await requireRemoteSite(target, secrets);
    await writeSecrets(target, secrets);
  });
}
