import type { Hazard, Plan } from './plan';
import type { Drain, Restart } from './rollouts';

export type PlanFormat = 'text' | 'markdown' | 'json';

/** A line, or a line with further lines under it. */
type Item = string | string[];

interface Section {
  readonly title: string;
  readonly items: Item[];
}

/** A pull request's comment holds 65,536 characters, and nobody reads that many. JSON has every line. */
const MOST_ITEMS = 100;
const MOST_DETAILS = { inAll: 300, ofOne: 40 };

function cut<T>(lines: T[], most: number): (T | string)[] {
  if (lines.length <= most + 1) return lines;
  return [...lines.slice(0, most), `and ${lines.length - most} more, which --format json lists`];
}

function duration(seconds: number): string {
  if (seconds % 3600 === 0) return `${seconds / 3600} h`;
  if (seconds % 60 === 0) return `${seconds / 60} min`;
  return `${seconds} s`;
}

function hazardItem({ rule, message, procedure, allowed }: Hazard): Item {
  const line = `${rule}: ${message}`;
  return allowed ? line : [line, procedure, `The step that this rule refuses needs --allow ${rule}`];
}

function drainItem({ workload, pods, seconds, oneByOne }: Drain): Item {
  const finish = pods === 1 ? 'pod finishes its' : 'pods finish their';
  const line = `${workload}: ${pods ?? 'its'} ${finish} builds first, for up to ${duration(seconds)} each`;
  return oneByOne ? `${line}, and only then is each replaced, one by one` : line;
}

const restartItem = ({ workload, reasons }: Restart): Item => `${workload}: ${reasons.join('; ')}`;

function reloadItems({ reloads, reloadDetails }: Plan): Item[] {
  const share = Math.floor(MOST_DETAILS.inAll / Math.min(reloads.length, MOST_ITEMS));
  return reloads.map((line) => [line, ...cut(reloadDetails[line] ?? [], Math.min(share, MOST_DETAILS.ofOne))]);
}

const refused = (hazards: readonly Hazard[]): Section => ({
  title: 'Refused',
  items: hazards.filter(({ allowed }) => !allowed).map(hazardItem),
});

function sections(plan: Plan): Section[] {
  const rest: Section[] = [
    { title: 'Allowed', items: plan.hazards.filter(({ allowed }) => allowed).map(hazardItem) },
    { title: 'Drains', items: plan.drains.map(drainItem) },
    { title: 'Restarts', items: plan.restarts.map(restartItem) },
    { title: 'Scales', items: plan.scales },
    { title: 'Tenants and providers, live', items: reloadItems(plan) },
    { title: 'Files, live', items: plan.liveFiles },
    { title: 'Notes', items: plan.notes },
    { title: 'Creates', items: plan.created },
    { title: 'Removes', items: plan.removed },
    { title: 'Leaves in the cluster, for their data', items: plan.orphaned },
    { title: 'Changes', items: plan.changed },
    { title: 'Could not check', items: plan.unchecked },
  ];
  const all = [refused(plan.hazards), ...rest.map(({ title, items }) => ({ title, items: cut(items, MOST_ITEMS) }))];
  return all.filter(({ items }) => items.length > 0);
}

/** The items' lines, each with whether it stands under another. */
function linesOf(items: Item[]): { text: string; isNested: boolean }[] {
  return items.flatMap((item) => [item].flat().map((text, i) => ({ text, isNested: i > 0 })));
}

/** A tenant's name must not start a line of its own, or send commands to a terminal. */
const escapeControls = (text: string) =>
  text.replace(/\p{Cc}/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`);

function textBlock({ title, items }: Section): string {
  const lines = linesOf(items).map(({ text, isNested }) => `${isNested ? '    ' : '  '}${escapeControls(text)}`);
  return [`${title}:`, ...lines].join('\n');
}

/** A tenant's name must not turn into a link, a mention or markup in a pull request. */
function escapeMarkdown(text: string): string {
  return escapeControls(text.replace(/\s+/g, ' '))
    .replace(/[\\`*_[\]<>|~&#$]/g, '\\$&')
    .replace(/@|:(?=\/\/)|www(?=\.)/gi, '$&<!-- -->');
}

function markdownBlock({ title, items }: Section): string {
  const lines = linesOf(items).map(({ text, isNested }) => `${isNested ? '  - ' : '- '}${escapeMarkdown(text)}`);
  return [`### ${title}`, '', ...lines].join('\n');
}

/** Those that were not allowed. */
export const formatHazards = (hazards: readonly Hazard[]): string => textBlock(refused(hazards));

/** A plan as the `plan` command prints it. */
export function formatPlan(plan: Plan, format: PlanFormat = 'text'): string {
  if (format === 'json') return `${JSON.stringify(plan, null, 2)}\n`;
  const blocks = sections(plan).map(format === 'text' ? textBlock : markdownBlock);
  const changes = [plan.hazards, plan.created, plan.removed, plan.orphaned, plan.changed, plan.restarts];
  if (changes.every((list) => list.length === 0)) blocks.unshift('No changes.');
  return `${blocks.join('\n\n')}\n`;
}
