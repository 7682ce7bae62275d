import { existsSync } from 'node:fs';
import { FILES } from '../../names';
import { CONNECTION_DRIVERS } from '../../spec/options';
import type { OldFile } from './old-files';
import type { Translation } from './translation';

/** What is an option in zuul.conf, or not in it at all, and has a field of its own in the spec. */

function findTenants(translation: Translation): OldFile | undefined {
  const { conf, oldFiles, options } = translation;
  const setting = conf.find('scheduler', 'tenant_config');
  const script = conf.find('scheduler', 'tenant_config_script');
  if (options.tenants !== undefined) {
    if (setting) translation.drop(setting, '--tenants takes its place.');
    if (script) {
      translation.drop(script, 'a script that fails makes Zuul drop every tenant. --tenants takes its place.');
    }
    return oldFiles.read(options.tenants, undefined);
  }
  if (script) {
    conf.error(script, 'the tenants must be in a file. Run the script on the old site, and give --tenants its output.');
  } else if (!setting) {
    conf.error(undefined, "has no tenant_config in [scheduler]. Give the scheduler's zuul.conf, or pass --tenants.");
  }
  const path = script ? undefined : translation.read(setting)?.text;
  return path === undefined ? undefined : oldFiles.fetch(path, setting, 'pass --tenants');
}

export function carryTenants(translation: Translation): void {
  const old = findTenants(translation);
  const home = { file: 'tenants.yaml', secretName: 'zuul-tenant-file', key: FILES.tenants.key };
  if (old) translation.ship(['scheduler', 'config'], 'tenants', old, home);
}

/** Zuul's own default. */
const DEFAULT_EXECUTOR_KEY = '~/.ssh/id_rsa';

export function carryExecutorKey(translation: Translation): void {
  const { conf, draft, oldFiles } = translation;
  const setting = conf.find('executor', 'private_key_file');
  const path = setting ? translation.read(setting)?.text : DEFAULT_EXECUTOR_KEY;
  const otherwise = "set private_key_file in [executor] to the key that the old site's nodes accept";
  const old = path === undefined ? undefined : oldFiles.fetch(path, setting, otherwise);
  if (!old) return;
  const secretName = 'executor-sshkey';
  draft.addSecret(secretName, 'sshkey', old.bytes);
  draft.set(['executor', 'sshkey'], { secretName }, "The old executors' key, which the nodes accept.");
}

function findNodepool({ oldFiles, options }: Translation): OldFile | undefined {
  if (options.nodepool !== undefined) return oldFiles.read(options.nodepool, undefined);
  const usual = `${FILES.nodepool.directory}/${FILES.nodepool.key}`;
  return existsSync(oldFiles.locate(usual)) ? oldFiles.fetch(usual, undefined, 'pass --nodepool') : undefined;
}

/** Returns whether zuul-launcher runs. `drivers` are those of the connections. */
export function carryLaunchers(translation: Translation, drivers: string[]): boolean {
  const { draft } = translation;
  const nodepool = findNodepool(translation);
  const hasProviders = drivers.some((driver) => CONNECTION_DRIVERS.get(driver)?.role === 'provider');
  if (hasProviders) draft.set(['launcher', 'type'], nodepool ? 'both' : 'zuul-launcher');
  if (nodepool) {
    const home = { file: 'nodepool.yaml', secretName: 'nodepool-file', key: FILES.nodepool.key };
    translation.ship(['launcher', 'config'], 'nodepool', nodepool, home);
    draft.notes.push("Nodepool's cloud credentials are not in its file. If it has any, add them with externalConfig.");
  } else {
    draft.notes.push('No Nodepool file was found, so no Nodepool runs. If the old site has one, pass --nodepool.');
  }
  return hasProviders;
}

export function carryDatabase(translation: Translation): void {
  const { conf, draft, options } = translation;
  const setting = conf.find('database', 'dburi');
  if (options.keepDatabase) {
    if (!setting) conf.error(undefined, 'has no dburi in [database]. Add it, or leave out --keep-database.');
    const secretName = 'external-database';
    draft.addSecret(secretName, 'dburi', translation.read(setting)?.text ?? '');
    draft.set(['database', 'secretName'], secretName, "The old site's database. Stop the old Zuul before the apply.");
    return;
  }
  if (!setting) return;
  translation.drop(setting, 'the installation has a new PostgreSQL, so that the old database stays as it is.');
  draft.notes.push(
    'The new PostgreSQL has no build history until you load a dump of the old database. ' +
      'For that of a MySQL or MariaDB, pass --keep-database or set database.engine to percona.',
  );
}

/** It opens the old keys for `keys import`. The new installation makes a password of its own. */
export function carryKeystore(translation: Translation): void {
  const { conf, draft } = translation;
  const section = conf.ini.sections.get('keystore');
  for (const setting of section ? conf.settingsOf(section) : []) {
    if (setting.name === 'password') draft.keystorePassword = translation.read(setting)?.text;
    else translation.dropUnknown(setting);
  }
  if (!draft.keystorePassword) draft.notes.push('This zuul.conf has no keystore password, which "keys import" needs.');
}
