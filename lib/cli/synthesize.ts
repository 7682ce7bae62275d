import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { App, Yaml } from 'cdk8s';
import { chartFromFile } from '../constructs/chart/site-chart';
import { ZuulChart } from '../constructs/chart/zuul-chart';
import { ZuulRemoteChart } from '../constructs/chart/zuul-remote-chart';
import { readOutput } from '../plan/folder';
import { type Manifest, Manifests } from '../plan/manifests';
import { EXTENSION, type OtherObject, type Output, OutputFile, parseOutput, toOutput } from '../plan/output';
import { CommandError } from './errors';
import type { Source } from './source';

export interface Synthesis {
  readonly output: Output;
  readonly installations: readonly Manifests[];
  readonly others: readonly OtherObject[];
}

/** Holds the folder and the command of the app that an outer cdk8s-zuul is running. */
const RUNNING_APP = 'CDK8S_ZUUL_RUNNING_APP';

/** What cdk8s can write beside the manifests. It is none, and kubectl would fail on it. */
const CONSTRUCT_METADATA = 'construct-metadata.json';

function synthesizeSpec(file: string, namespace?: string): Synthesis {
  const chart = chartFromFile(file, { namespace }, (props) =>
    props.remote ? new ZuulRemoteChart(new App(), 'zuul', props) : new ZuulChart(new App(), 'zuul', props),
  );
  const objects: Manifest[] = chart.toJson();
  const name = `zuul${EXTENSION}`;
  const installation = new Manifests(chart.namespace!);
  for (const object of objects) installation.add(object, name);
  const output = toOutput([new OutputFile(name, Yaml.stringify(...objects))]);
  return { output, installations: [installation], others: [] };
}

function runApp(command: string, directory: string): void {
  const identity = `${process.cwd()} ${command}`;
  if (process.env[RUNNING_APP] === identity) {
    throw new CommandError(`the app "${command}" runs cdk8s-zuul, which would run it again. Name the program itself.`);
  }
  // The project's own tools, such as tsx, are found as they are under npx.
  const PATH = [resolve('node_modules/.bin'), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, CDK8S_OUTDIR: directory, [RUNNING_APP]: identity };
  // What the app prints goes to stderr, so that stdout holds only our own result.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env });
  if (status !== 0) throw new CommandError(`"${command}" failed, so nothing was written.`);
}

/** Runs a cdk8s app into a folder of its own. `cdk8s synth` would delete the old output first. */
function synthesizeApp(command: string): Synthesis {
  const directory = mkdtempSync(join(tmpdir(), 'cdk8s-zuul-'));
  try {
    runApp(command, directory);
    const files = [...readOutput(directory).values()].filter(({ name }) => name !== CONSTRUCT_METADATA);
    if (files.length === 0) {
      const fix = "It must call app.synth(), and leave the App's outdir unset.";
      throw new CommandError(`"${command}" wrote no manifest. ${fix}`);
    }
    const output = toOutput(files);
    const { installations, damage } = parseOutput(output);
    if (damage.length > 0) throw new CommandError(`"${command}" wrote an output that is damaged. ${damage.join(' ')}`);
    const others = files.flatMap(({ contents }) => contents.others);
    return { output, installations: [...installations.values()], others };
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}

export function synthesize(source: Source): Synthesis {
  return source.kind === 'app' ? synthesizeApp(source.command) : synthesizeSpec(source.file, source.namespace);
}
