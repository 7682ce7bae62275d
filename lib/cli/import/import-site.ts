import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isWithin } from '../../container-paths';
import { isFileOption, isSection } from '../../spec/options';
import { formatProblem, type Problem, SpecError } from '../../spec/review';
import { CommandError } from '../errors';
import { adviseOnGitignore, type Files, specExtras, writeProject } from '../new-project';
import { DEFAULT_SPEC_FILE } from '../source';
import type { Draft } from './draft';
import { OldConf } from './old-conf';
import type { ImportOptions } from './options';
import type { Refusals } from './plain-sections';
import { OLD_PASSWORD, SCRIPT, SECRET_FOLDER, secretFiles } from './secret-folder';
import { droppedLines, specText } from './spec-text';
import { translate } from './translate';
import { trySynth } from './trial';

/** A project that synthesizes. */
interface Project {
  readonly draft: Draft;
  /** Those that go to Git. */
  readonly files: Files;
  readonly warnings: readonly Problem[];
}

/** The user has no spec yet, so a mistake is shown where they can mend it. */
function atItsSource(conf: OldConf, draft: Draft, problem: Problem): Problem {
  const copied = draft.files.get(problem.file ?? '');
  if (copied) return { ...problem, file: copied.path };
  return conf.problemAt(draft.originOf(problem.path), formatProblem({ path: problem.path, message: problem.message }));
}

/** A component can do without a plain option. Without one of its files, or an option of a connection, it may not. */
function mayBeDropped(draft: Draft, { file, path }: Problem): boolean {
  const isPlainOption = path.length === 2 && isSection(path[0]) && !isFileOption(String(path[1]));
  return file === DEFAULT_SPEC_FILE && isPlainOption && draft.originOf(path) !== undefined;
}

/** Drops the options that synth refuses, until it passes. Throws a SpecError if that is not enough. */
function settle(conf: OldConf, options: ImportOptions, refusals: Refusals = new Map()): Project {
  const draft = translate(conf, options, refusals);
  const copies = [...draft.files].map(([name, { bytes }]) => [name, bytes] as const);
  const files: Files = new Map<string, string | Buffer>([[DEFAULT_SPEC_FILE, specText(draft)], ...copies]);
  const { errors, warnings } = trySynth(files);
  if (errors.length === 0) return { draft, files, warnings };

  const refused = errors.filter((problem) => mayBeDropped(draft, problem));
  const reasons = refused.map(({ path, message }) => [path.join('.'), `synth refuses it: ${message}`] as const);
  const more = new Map([...refusals, ...reasons]);
  if (more.size > refusals.size) return settle(conf, options, more);
  throw new SpecError(errors.map((problem) => atItsSource(conf, draft, problem)));
}

function readSite(file: string, options: ImportOptions): Project {
  if (!statSync(options.root, { throwIfNoEntry: false })?.isDirectory()) {
    throw new CommandError(`--root ${options.root} is not a folder. Name the one with the old site's files.`);
  }
  try {
    return settle(new OldConf(file, process.env), options);
  } catch (error) {
    if (error instanceof SpecError) throw new CommandError(`nothing was written.\n${error.message}`);
    throw error;
  }
}

function printList(title: string, lines: readonly string[]): void {
  if (lines.length > 0) console.log([`\n${title}`, ...lines.map((line) => `  ${line}`)].join('\n'));
}

function nextSteps({ keystorePassword }: Draft, { namespace }: ImportOptions): string[] {
  const password = keystorePassword ? ` --passphrase-file ${OLD_PASSWORD}` : '';
  return [
    'npx cdk8s-zuul synth',
    `kubectl create namespace ${namespace}`,
    `sh ${SCRIPT}`,
    `npx cdk8s-zuul keys await -n ${namespace}`,
    '# Run "zuul-admin export-keys zuul-keys.json" on the old site, bring that file here, and stop the old site.',
    'kubectl apply -f dist',
    `npx cdk8s-zuul keys import zuul-keys.json${password} -n ${namespace}`,
  ];
}

export function importSite(file: string, options: ImportOptions): void {
  const { output, namespace } = options;
  const { draft, files, warnings } = readSite(file, options);
  const all = new Map([...files, ...secretFiles(draft, namespace)]);
  const written = writeProject(output, { files: all, extras: specExtras(), privateFolder: SECRET_FOLDER });
  const isInProject = isWithin(resolve(file), resolve(output));
  const ofOldFiles = isInProject ? [`${file} is in the project's folder. Keep it and the old keys out of Git.`] : [];

  const where = output === '.' ? '' : ` in ${output}`;
  console.log(`Wrote ${written.join(', ')}${where}. The spec synthesizes.`);
  adviseOnGitignore(written);
  printList('Dropped from zuul.conf:', droppedLines(draft));
  printList(
    'Synth warns:',
    warnings.map((warning) => formatProblem({ ...warning, file: warning.file && join(output, warning.file) })),
  );
  printList('Before you apply:', [...draft.notes, ...ofOldFiles]);
  printList(`Then${where}, as docs/moving-in.md describes:`, nextSteps(draft, options));
}
