/** The licences and notices of the packages that a bundle holds. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
}

const LEGAL_FILE = /^(licen[sc]e|copying|notice)/i;
const RULE = '='.repeat(80);

/** The folder of the innermost package that a file is in. */
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The packages of which some code is left in the bundle. */
function packageFolders({ outputs }: Metafile): string[] {
  const inputs = Object.values(outputs).flatMap((output) => Object.entries(output.inputs));
  const files = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([file]) => file);
  return [...new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []))];
}

function titleOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
  return `${name} ${version} (${license ?? 'see below'})`;
}

/** Fails the build for a package whose terms cannot be passed on. */
function legalText(folder: string): string {
  const files = readdirSync(folder).filter((name) => LEGAL_FILE.test(name));
  if (files.length === 0) throw new Error(`${folder} has no licence file, so it cannot be bundled.`);
  const texts = files.sort().map((name) => readFileSync(join(folder, name), 'utf8'));
  return texts.map((text) => text.replaceAll('\r\n', '\n').trim()).join('\n\n');
}

/** @param bundles By what to call each. */
export function notice(bundles: Record<string, Metafile>): string {
  const packages = new Map<string, { text: string; holders: Set<string> }>();
  for (const [bundle, metafile] of Object.entries(bundles)) {
    for (const folder of packageFolders(metafile)) {
      const title = titleOf(folder);
      if (!packages.has(title)) packages.set(title, { text: legalText(folder), holders: new Set() });
      packages.get(title)!.holders.add(bundle);
    }
  }
  const sections = [...packages.keys()].sort().map((title) => {
    const { text, holders } = packages.get(title)!;
    return `${RULE}\n${title}\nIn ${new Intl.ListFormat('en-GB').format(holders)}.\n\n${text}\n`;
  });
  return [
    'cdk8s-zuul is licensed under Apache-2.0. It bundles these packages, under their own terms.\n',
    ...sections,
  ].join('\n');
}
