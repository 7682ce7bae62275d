import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import manifest from '../../../package.json';
import { PACKAGE_ROOT } from '../../constructs/shared/assets';
import { adviseOnGitignore, exists, type Files, GITIGNORE, specExtras, writeProject } from '../new-project';
import { CONFIG_PROJECT, DRIVER_NAMES, type DriverName, starterFiles } from '../starter';

const TOOLS = ['@types/node', 'cdk8s-cli', 'tsx', 'typescript'] as const;

interface Project {
  readonly dependencies?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
}

/** What to write, and what the user does next. */
interface Starter {
  /** Files of assets/init. If one of them exists, nothing is written. */
  readonly assets: string[];
  /** Files that are written only where there is none. */
  readonly extras: Files;
  readonly steps: string[];
}

/**
 * How a project in `directory` can depend on this package: as the project that installed it does.
 * The package is in no registry, where its bare name could be a stranger's.
 */
function ownSource(directory: string): string | undefined {
  const modules = dirname(PACKAGE_ROOT);
  const installer = dirname(modules);
  const file = join(installer, 'package.json');
  if (basename(modules) !== 'node_modules' || !existsSync(file)) return undefined;
  const { dependencies, devDependencies } = JSON.parse(readFileSync(file, 'utf8')) as Project;
  const source = { ...devDependencies, ...dependencies }[manifest.name];
  if (!source?.startsWith('file:')) return source;
  return `file:${relative(directory, resolve(installer, source.slice('file:'.length)))}`;
}

function packageJson(source: string | undefined): string {
  const project = {
    private: true,
    scripts: { synth: 'cdk8s-zuul synth', typecheck: 'tsc' },
    dependencies: { ...manifest.peerDependencies, [manifest.name]: source },
    devDependencies: Object.fromEntries(TOOLS.map((name) => [name, manifest.devDependencies[name]])),
  };
  return `${JSON.stringify(project, null, 2)}\n`;
}

const specStarter = (): Starter => ({
  assets: ['zuul-spec.yaml', 'tenants.yaml', 'nodepool.yaml'],
  extras: specExtras(),
  steps: ['npx cdk8s-zuul synth'],
});

function typescriptStarter(directory: string): Starter {
  const source = ownSource(directory);
  const inNewProject = [source ? 'npm install' : 'npm install GIT_URL_OR_TARBALL_OF_CDK8S_ZUUL', 'npm run synth'];
  const inOldProject = [`npm install --save-dev ${TOOLS.join(' ')}`, 'npx cdk8s-zuul synth'];
  return {
    assets: ['main.ts', 'cdk8s.yaml', 'tsconfig.json', 'tenants.yaml', 'nodepool.yaml'],
    extras: new Map(Object.entries({ 'package.json': packageJson(source), '.gitignore': GITIGNORE })),
    steps: exists(directory, 'package.json') ? inOldProject : inNewProject,
  };
}

function run(directory: string, { typescript, driver }: { typescript?: boolean; driver: DriverName }): void {
  const { assets, extras, steps } = typescript ? typescriptStarter(directory) : specStarter();
  const written = writeProject(directory, { files: starterFiles(assets, driver), extras });
  const where = directory === '.' ? '' : ` in ${directory}`;
  console.log(`Wrote ${written.join(', ')}.`);
  adviseOnGitignore(written);
  console.log(`Put your server in place of the example, push ${CONFIG_PROJECT}/ to it, and then run${where}:`);
  for (const step of steps) console.log(`  ${step}`);
}

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a spec, a tenant file, a Nodepool file and a config project to start from')
    .argument('[dir]', 'the folder', '.')
    .option('--typescript', 'write a cdk8s project in place of a spec file')
    .addOption(new Option('--driver <name>', 'where your code is').choices(DRIVER_NAMES).default('git'))
    .action(run);
}
