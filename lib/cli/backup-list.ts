import { describeDamage, type Entry } from '../backup/catalog';
import { readCatalog, requireRepository } from './backup-job';
import type { WaitOptions } from './cluster-options';
import { requireInstallation, withInstallation } from './connect';
import { CommandError } from './errors';

function rowOf({ id, at, name, host, zuulVersion, keys, hasDump, kind, isKept }: Entry): string[] {
  const note = kind === 'replaced' ? 'what a restore replaced' : 'kept for good';
  return [id, at, name, host.slice(0, 8), zuulVersion, String(keys), hasDump ? 'yes' : 'no', isKept ? note : ''];
}

export async function listSnapshots(options: WaitOptions): Promise<void> {
  const catalog = await withInstallation(options, (installation) => {
    requireInstallation(installation);
    requireRepository(installation);
    return readCatalog(installation, options.timeout);
  });
  const rows = [['ID', 'TAKEN', 'NAME', 'LIFE', 'ZUUL', 'KEYS', 'DUMP', 'NOTE'], ...catalog.entries.map(rowOf)];
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column]!)).join('  '));
  for (const line of lines) console.log(line.trimEnd());
  if (catalog.damaged.length > 0) throw new CommandError(describeDamage(catalog));
}
