import type { Command } from 'commander';
import { timeoutOption, type WaitOptions, withCluster } from '../cluster-options';

interface Options extends WaitOptions {
  readonly for?: string;
}

async function waitForAny(options: Options): Promise<void> {
  const { withAnySite } = await import('../connect');
  const { awaitReady } = await import('../await-ready');
  await withAnySite(options, (installation) => awaitReady(installation, options.timeout));
}

async function waitFor(directory: string, options: Options): Promise<void> {
  const { withAnySite } = await import('../connect');
  const { readWanted } = await import('../applied-output');
  const { awaitOutput } = await import('../await-output');
  const wanted = readWanted(directory, options.namespace);
  const { namespace } = wanted;
  await withAnySite({ ...options, namespace }, (installation) => awaitOutput(installation, wanted, options.timeout));
}

async function run(options: Options): Promise<void> {
  await (options.for === undefined ? waitForAny(options) : waitFor(options.for, options));
  console.log('Zuul is ready.');
}

export function addWait(program: Command): void {
  withCluster(program.command('wait').description('wait until what was applied runs and Zuul serves its tenants'))
    .option('--for <dir>', 'first wait until the output in this folder is the one applied')
    .addOption(timeoutOption())
    .action(run);
}
