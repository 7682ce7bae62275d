import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { readOutput, staleFiles, writeOutput } from './output';
import { type SourceOptions, synthesize, withSource } from './source-options';

interface SynthOptions extends SourceOptions {
  readonly output: string;
  readonly stdout?: boolean;
}

export function addSynth(program: Command): void {
  withSource(program.command('synth').description('write the Kubernetes YAML of an installation'))
    .option('-o, --output <dir>', 'the folder to write to', 'dist')
    .addOption(new Option('--stdout', 'print the YAML in place of writing it').conflicts('output'))
    .action(async (file: string | undefined, options: SynthOptions, command: Command) => {
      const { output, prerequisites } = await synthesize(file, options, command);
      if (options.stdout) {
        process.stdout.write([...output.values()].join('---\n'));
      } else {
        // An app owns its folder, and may have renamed a chart. A spec writes one file, perhaps beside those of others.
        writeOutput(options.output, output, options.app ? staleFiles(readOutput(options.output), output) : []);
        console.error(`Wrote ${[...output.keys()].map((name) => join(options.output, name)).join(', ')}`);
      }
      if (prerequisites.length > 0) console.error(`The cluster must already have:\n${prerequisites.map((line) => `  - ${line}`).join('\n')}`);
    });
}
