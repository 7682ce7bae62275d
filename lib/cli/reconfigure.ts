import { type Command, Option } from 'commander';
import type { Installation } from '../cluster/installation';
import type { Scope } from '../cluster/reconfigure';
import { type ClusterOptions, withCluster } from './cluster-options';
import { CommandError } from './errors';

/** Each waits a second for the mount. The kubelet gets there by itself within two minutes. */
const ATTEMPTS = 120;

async function run(installation: Installation, scope: Scope): Promise<string> {
  const [{ pickScheduler, reconfigure }, { tenantNames }, { assess }] = await Promise.all([
    import('../cluster/reconfigure'),
    import('../cluster/tenant-names'),
    import('../cluster/readiness'),
  ]);
  if (!installation.synced || !installation.exists) throw new CommandError(assess(installation)[0]!.detail);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const source = installation.entry('scheduler')?.file;
    const file = source && installation.file(source);
    const pod = pickScheduler(installation);
    if (!file || !pod) throw new CommandError(`${file ? 'no scheduler is ready' : 'the tenant file is missing'}. See "cdk8s-zuul status".`);
    const tenants = tenantNames(file.content);
    if (tenants.problem !== undefined) throw new CommandError(`the tenant file was not loaded, because ${tenants.problem}.`);
    const last = installation.state.tenants;
    if (typeof scope === 'object') {
      if (!tenants.names.includes(scope.tenant))
        throw new CommandError(`the tenant file has no tenant "${scope.tenant}". It has: ${tenants.names.join(', ')}.`);
      // Zuul would store the whole file but load one tenant, and then see no change in the others.
      if (last?.outcome !== 'live' || last.version !== file.version)
        throw new CommandError('the tenant file has changes that are not live yet. Run this without --tenant.');
    }
    // An attempt that did not finish may have left tenants that a smart reconfigure would skip.
    const result = await reconfigure(
      installation.client,
      pod,
      file.content,
      scope === 'smart' && last?.dirty ? 'full' : scope,
      last?.settings,
    );
    if (result === 'stale') continue;
    if (result.outcome !== 'live')
      throw new CommandError(
        `${{ rejected: 'Zuul rejected the tenant file', failed: 'the reconfigure failed', unconfirmed: 'the reconfigure could not be confirmed' }[result.outcome]}: ${result.reason}`,
      );
    return pod.metadata!.name!;
  }
  throw new CommandError("the tenant file did not reach the scheduler's mount, so Zuul was not asked.");
}

export function addReconfigure(program: Command): void {
  withCluster(program.command('reconfigure').description('have Zuul load its tenant file now, and wait for the result'))
    .option('--full', 'reload every tenant, and read all repositories again')
    .addOption(new Option('--tenant <name>', 'do that for one tenant').conflicts('full'))
    .action(async (options: ClusterOptions & { full?: boolean; tenant?: string }) => {
      const { withInstallation } = await import('./connect');
      const scope = options.tenant !== undefined ? { tenant: options.tenant } : options.full ? 'full' : 'smart';
      console.log(`Reconfigured through ${await withInstallation(options, (installation) => run(installation, scope))}.`);
    });
}
