import { type Command, InvalidArgumentError } from 'commander';
import type { ImportOptions } from '../import/options';
import { DEFAULT_NAMESPACE, parseNamespace } from '../source';

function parseVersion(text: string): string {
  if (/^\d+\.\d+\.\d+$/.test(text)) return text;
  throw new InvalidArgumentError('A release has three numbers, such as 14.3.0.');
}

async function run(file: string, options: ImportOptions, command: Command): Promise<void> {
  if (options.keepDatabase && !options.zuulVersion) {
    command.error('error: --keep-database needs --zuul-version, since a later Zuul changes the database for good');
  }
  const { importSite } = await import('../import/import-site');
  importSite(file, options);
}

export function addImport(program: Command): void {
  program
    .command('import')
    .description("write a spec, and the commands that make its Secrets, from another Zuul's zuul.conf")
    .argument('<file>', 'the zuul.conf')
    .option('-o, --output <dir>', 'the folder to write to', '.')
    .option('--root <dir>', "a folder that stands for the old machine's or container's /", '/')
    .option('--tenants <file>', 'the tenant file (default: the one that zuul.conf names)')
    .option('--nodepool <file>', 'the Nodepool file (default: /etc/nodepool/nodepool.yaml, if the root has it)')
    .option('--zuul-version <release>', 'the release that the old site runs (default: the pinned one)', parseVersion)
    .option('--keep-database', "use the old site's database, and not a new one")
    .option('-n, --namespace <name>', "the new installation's namespace", parseNamespace, DEFAULT_NAMESPACE)
    .action(run);
}
