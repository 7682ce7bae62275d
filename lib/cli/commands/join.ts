import type { Command } from 'commander';
import { withCluster } from '../cluster-options';
import type { JoinOptions } from '../join';
import { parseNamespace } from '../source';

async function run(site: string, options: JoinOptions): Promise<void> {
  const { join } = await import('../join');
  await join(site, options);
}

export function addJoin(program: Command): void {
  const command = program
    .command('join')
    .description("give a remote site its ZooKeeper certificate and the main site's keystore password")
    .argument('<site>', "its name in the main site's zookeeper.remoteSites");
  withCluster(command)
    .requiredOption('--to-namespace <name>', "the remote site's namespace", parseNamespace)
    .option('--to-context <name>', "the context of the remote site's cluster (default: the main site's)")
    .option('--to-kubeconfig <file>', "the kubeconfig file with that context (default: the main site's)")
    .action(run);
}
