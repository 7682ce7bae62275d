import { Document, isMap, isScalar, type Node, Pair, Scalar, YAMLMap } from 'yaml';
import { formatProblem } from '../../spec/review';
import { SCHEMA } from '../new-project';
import type { Draft } from './draft';

const HEAD = `# yaml-language-server: $schema=${SCHEMA}
#
# A whole Zuul installation, imported from a zuul.conf. "cdk8s-zuul synth" turns it into dist/zuul.k8s.yaml.
# No secret goes in this file: name a Secret instead. A snake_case key is an option of zuul.conf.
`;

const FOOT = `# zuul.conf does not tell these, so add what the site needs:
#   count, under scheduler, executor, merger and web   One of each runs, but no merger.
#   web.ingress or web.httpRoute                       Nothing outside the cluster reaches the dashboard.
#   logs                                               No log server runs, so jobs upload where they did.
`;

const COMMENTS: Partial<Record<string, string[]>> = {
  connections: ["Project keys are stored under a connection's name, so keep these names."],
};

/** Each value stays on one line. */
const FORMAT = { lineWidth: 0, doubleQuotedAsJSON: true, blockQuote: false };

function addField(map: YAMLMap, name: string, value: Node, comment: string[] = []): void {
  const key = new Scalar(name);
  if (comment.length > 0) key.commentBefore = comment.map((line) => ` ${line}`).join('\n');
  map.items.push(new Pair(key, value));
}

function mapAt(parent: YAMLMap, name: string, comment?: string[]): YAMLMap {
  const found = parent.get(name);
  if (isMap(found)) return found;
  const map = new YAMLMap();
  addField(parent, name, map, comment);
  return map;
}

/** What was dropped, in the order of the file. */
export function droppedLines({ dropped }: Draft): string[] {
  const inOrder = dropped.toSorted((a, b) => a.line! - b.line!);
  return inOrder.map(({ line, path, message }) => `line ${line}, ${formatProblem({ path, message })}`);
}

export function specText(draft: Draft): string {
  const root = new YAMLMap();
  const document = new Document(root, { compat: 'yaml-1.1' });
  for (const { field, value, comment } of draft.entries) {
    const steps = field.slice(0, -1);
    const parent = steps.reduce((map, name) => mapAt(map, name, map === root ? COMMENTS[name] : []), root);
    addField(parent, field.at(-1)!, document.createNode(value), comment);
  }
  for (const { key } of root.items.slice(1)) if (isScalar(key)) key.spaceBefore = true;

  const dropped = droppedLines(draft).map((line) => `#   ${line}\n`);
  const record = dropped.length > 0 ? [`# Dropped from zuul.conf:\n${dropped.join('')}`] : [];
  return [HEAD, document.toString(FORMAT), FOOT, ...record].join('\n');
}
