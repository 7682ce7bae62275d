import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App } from 'cdk8s';
import { ZuulChart } from '../../constructs/chart/zuul-chart';
import { alreadyChecked } from '../../spec/accept';
import { readSpec } from '../../spec/read';
import { type Problem, SpecError } from '../../spec/review';
import { type Files, writeProject } from '../new-project';
import { DEFAULT_SPEC_FILE } from '../source';

/** What synth says of a project. Its files are named as within that project. */
export interface Verdict {
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

function synthesize(file: string): Verdict {
  try {
    const { spec, review } = readSpec(file);
    // They would name the scratch folder.
    review.printWarnings = () => {};
    new ZuulChart(new App(), 'zuul', alreadyChecked(spec, review)).toJson();
    return review;
  } catch (error) {
    if (error instanceof SpecError) return { errors: error.problems, warnings: [] };
    throw error;
  }
}

/** Runs the real synth in a scratch folder, which gets no secret. */
export function trySynth(files: Files): Verdict {
  const directory = mkdtempSync(join(tmpdir(), 'cdk8s-zuul-'));
  const within = (problem: Problem): Problem => ({
    ...problem,
    file: problem.file?.replace(`${directory}/`, ''),
    message: problem.message.replaceAll(`${directory}/`, ''),
  });
  try {
    writeProject(directory, { files });
    const { errors, warnings } = synthesize(join(directory, DEFAULT_SPEC_FILE));
    return { errors: errors.map(within), warnings: warnings.map(within) };
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}
