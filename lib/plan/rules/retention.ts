import type { CronJobSpec } from 'kubernetes-types/batch/v1';
import type { Container } from 'kubernetes-types/core/v1';
import type { Role } from '../../roles';
import { type Manifests, specField } from '../manifests';
import { isSame } from '../quantities';
import type { Check, Findings } from './check';
import { clusterOf } from './database';

const HOUR = 3600;
const DAY = 24 * HOUR;

const wordsOf = (containers: Container[]) => containers.flatMap(({ command = [], args = [] }) => [...command, ...args]);

/** The words of the command that a role's CronJob runs. Undefined if there is none, or it is suspended. */
function commandOf(manifests: Manifests, role: Role): string[] | undefined {
  const spec = manifests.objectsOf(role).find(({ kind }) => kind === 'CronJob')?.spec as CronJobSpec | undefined;
  if (!spec || spec.suspend) return undefined;
  return wordsOf(spec.jobTemplate?.spec?.template?.spec?.containers ?? []);
}

/** The word that stands `offset` places after the one that ends in `marker`. Null if no word does. */
function wordAfter(words: string[], marker: string, offset: number): string | undefined | null {
  const index = words.findIndex((word) => word.endsWith(marker));
  return index < 0 ? null : words[index + offset];
}

/** Each of these gives how much an output keeps, and NaN where a patch has changed the command beyond recognition. */

function buildSeconds(manifests: Manifests): number {
  const command = commandOf(manifests, 'prune');
  if (!command) return Infinity;
  const [, amount, unit] = /^(\d+)([dh])$/.exec(wordAfter(command, '--older-than', 1) ?? '') ?? [];
  return Number(amount) * (unit === 'd' ? DAY : HOUR);
}

function imageSeconds(manifests: Manifests): number {
  const command = commandOf(manifests, 'registryPrune');
  const seconds = command && wordAfter(command, 'registry_prune.py', 2);
  return seconds === undefined ? Infinity : Number(seconds ?? NaN);
}

/** A log server that has left the output is not pruned, and goes on as it was. */
function logSeconds(manifests: Manifests): number {
  const [server] = manifests.workloadsOf('logs');
  return server ? Number(wordAfter(wordsOf(server.pod.containers), 'logs_prune.sh', 2) ?? NaN) : Infinity;
}

function dumpCount(manifests: Manifests): number {
  const command = commandOf(manifests, 'dump');
  if (!command) return 0;
  // In what release 0.1.0 wrote, the script is part of the command.
  const inScript = /head -n -(\d+)/.exec(command.join(' '))?.[1];
  return Number(wordAfter(command, 'dump.sh', 2) ?? inScript);
}

export const keyBackupCount = ({ inventory }: Manifests): number => inventory?.keyBackup?.generations ?? 0;

const snapshotCount = (manifests: Manifests): number =>
  commandOf(manifests, 'backup') ? (manifests.inventory?.backup?.keep ?? NaN) : 0;

function describeAge(seconds: number): string {
  if (seconds === Infinity) return 'for ever';
  return seconds % DAY === 0 ? `for ${seconds / DAY}d` : `for ${seconds / HOUR}h`;
}

function shrinks(what: string, from: number, to: number, findings: Findings): boolean {
  if (Number.isNaN(from) || Number.isNaN(to)) findings.unchecked(`how many ${what} are kept`);
  return to < from;
}

export const checkPruning: Check = (before, after, findings) => {
  const pruned = [
    { what: 'builds', owner: 'scheduler', secondsOf: buildSeconds },
    { what: 'registry images', owner: 'registry', secondsOf: imageSeconds },
    { what: 'logs', owner: 'logs', secondsOf: logSeconds },
  ];
  for (const { what, owner, secondsOf } of pruned) {
    // What is only now installed has nothing to lose.
    if (before.workloadsOf(owner).length === 0) continue;
    const [from, to] = [secondsOf(before), secondsOf(after)];
    if (!shrinks(what, from, to, findings)) continue;
    findings.refuse('prune-sooner', `The ${what} were kept ${describeAge(from)}, and now only ${describeAge(to)}.`);
  }
};

/** An operator's own backups are set up through `database.cluster`. */
function checkClusterBackups(before: Manifests, after: Manifests, findings: Findings): void {
  const [old, next] = [clusterOf(before), clusterOf(after)];
  if (!old || old.kind !== next?.kind) return;
  for (const field of ['backup', 'plugins']) {
    const [from, to] = [specField(old, field), specField(next, field)];
    if (from === undefined || isSame(from, to)) continue;
    if (to === undefined) findings.refuse('fewer-backups', `The database cluster loses its spec.${field}.`);
    else findings.unchecked(`whether the database cluster's new spec.${field} keeps as many backups`);
  }
}

export const checkBackups: Check = (before, after, findings) => {
  const backups = [
    { what: 'key backups', countOf: keyBackupCount },
    { what: 'snapshots', countOf: snapshotCount },
  ];
  // Only the built-in PostgreSQL has dumps. `database-engine` stands for those that go with it.
  if (after.workloadsOf('database').length > 0) backups.push({ what: 'dumps', countOf: dumpCount });
  for (const { what, countOf } of backups) {
    const [from, to] = [countOf(before), countOf(after)];
    if (!shrinks(what, from, to, findings)) continue;
    const change = to === 0 ? 'are turned off' : `that are kept go from ${from} to ${to}`;
    findings.refuse('fewer-backups', `The ${what} ${change}.`);
  }
  const [oldSecret, newSecret] = [before, after].map(({ inventory }) => inventory?.backup?.secretName);
  if (oldSecret && newSecret && oldSecret !== newSecret) {
    findings.unchecked(`whether Secret ${newSecret} leads to the repository that has the snapshots`);
  }
  checkClusterBackups(before, after, findings);
};
