import type { Command } from 'commander';
import { type ClusterOptions, passphraseOption, timeoutOption, withCluster } from '../cluster-options';
import type { ExportOptions, KeysOptions } from '../keys-transfer';

const transfer = () => import('../keys-transfer');

const withKeyFile = (command: Command) => withCluster(command).argument('<file>').addOption(passphraseOption());

export function addKeys(program: Command): void {
  const keys = program
    .command('keys')
    .description("carry Zuul's project keys off the cluster, and into another installation");

  withKeyFile(keys.command('export'))
    .description('write the keys to a new file, encrypted; works on zuul-operator too')
    .option('--pod <name>', "a scheduler's pod, if it is neither ours nor zuul-operator's")
    .option('--container <name>', 'its container (default: the only one, or "scheduler")')
    .action(async (file: string, options: ExportOptions) => (await transfer()).exportKeys(file, options));
  withCluster(keys.command('await'))
    .description('before the first apply: keep Zuul from starting until its keys are imported')
    .action(async (options: ClusterOptions) => (await transfer()).awaitKeys(options));
  withKeyFile(keys.command('import'))
    .description(
      'overwrite the keys with those in a file, and restart Zuul; ' +
        'for a file from "zuul-admin export-keys", the passphrase is the old keystore password',
    )
    .addOption(timeoutOption())
    .action(async (file: string, options: KeysOptions) => (await transfer()).importKeys(file, options));
  withCluster(keys.command('accept'))
    .description('keep the keys that Zuul has made since the real ones were lost, and restart Zuul')
    .addOption(timeoutOption())
    .action(async (options: KeysOptions) => (await transfer()).acceptKeys(options));
}
