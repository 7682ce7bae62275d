import { type Command, InvalidArgumentError, Option } from 'commander';
import type { RestoreOptions } from '../backup-restore';
import type { BackupOptions } from '../backup-take';
import { passphraseOption, timeoutOption, withCluster } from '../cluster-options';

async function backUp(file: string | undefined, options: BackupOptions, command: Command): Promise<void> {
  if (file !== undefined && options.accept) command.error('error: --accept is for the repository, and takes no file');
  const { backUpToFile, backUpToRepository } = await import('../backup-take');
  await (file === undefined ? backUpToRepository(options) : backUpToFile(file, options));
}

export function addBackup(program: Command): void {
  withCluster(program.command('backup'))
    .description('take a snapshot of the whole installation now: to the repository, or to a new, encrypted file')
    .argument('[file]')
    .option('--accept', 'take it although it lacks the keys or the history of the last one, which is kept for good')
    .addOption(passphraseOption())
    .addOption(timeoutOption())
    .action(backUp);
}

interface Options extends RestoreOptions {
  readonly list?: boolean;
  readonly startEmpty?: boolean;
}

async function restore(file: string | undefined, options: Options, command: Command): Promise<void> {
  if (file !== undefined && (options.snapshot || options.list || options.startEmpty)) {
    command.error('error: a file cannot be used with --snapshot, --list or --start-empty');
  }
  if (options.list) return (await import('../backup-list')).listSnapshots(options);
  const { restoreFile, restoreSnapshot, startEmpty } = await import('../backup-restore');
  if (options.startEmpty) return startEmpty(options);
  return file === undefined ? restoreSnapshot(options) : restoreFile(file, options);
}

function parseId(text: string): string {
  if (/^[\da-f]{8,64}$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError('Expected an ID as "cdk8s-zuul restore --list" shows it.');
}

export function addRestore(program: Command): void {
  withCluster(program.command('restore'))
    .description('put a snapshot into the installation: the last good one, another one, or a file; it asks first')
    .argument('[file]')
    .addOption(new Option('--snapshot <id>', 'a snapshot of the repository').argParser(parseId))
    .addOption(new Option('--list', 'only show the snapshots').conflicts('snapshot'))
    .addOption(
      new Option('--start-empty', 'let a Zuul that waits for a restore start without').conflicts(['snapshot', 'list']),
    )
    .option('--yes', 'do not ask')
    .addOption(passphraseOption())
    .addOption(timeoutOption())
    .action(restore);
}
