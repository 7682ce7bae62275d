import { isSection, type Section, SECTION_OPTIONS } from '../../spec/options';
import { VERSIONS } from '../../spec/versions';
import type { Draft } from './draft';
import { whySectionIsLeft } from './left-behind';
import { carryNamedSections, isNamedSection } from './named-sections';
import type { OldConf } from './old-conf';
import type { ImportOptions } from './options';
import { carryPlainSection, type Refusals, VARIABLES_SECRET } from './plain-sections';
import { carryDatabase, carryExecutorKey, carryKeystore, carryLaunchers, carryTenants } from './site-parts';
import { Translation } from './translation';

function setRelease({ draft, options: { zuulVersion } }: Translation): void {
  const comment = 'Move with the release that the old site runs, and upgrade afterwards.';
  draft.set(['zuulImageVersion'], zuulVersion ?? VERSIONS.zuul, comment);
  if (zuulVersion) return;
  draft.notes.push(`The spec has Zuul ${VERSIONS.zuul}. If the old site runs another release, set zuulImageVersion.`);
}

function setVariables({ draft }: Translation): void {
  const names = [...(draft.secrets.get(VARIABLES_SECRET)?.keys() ?? [])];
  const env = names.map((name) => ({ name, valueFrom: { secretKeyRef: { name: VARIABLES_SECRET, key: name } } }));
  if (env.length > 0) draft.set(['env'], env);
}

function dropTheRest(translation: Translation): void {
  const { conf } = translation;
  for (const section of conf.ini.sections.values()) {
    const isCarried = isSection(section.header) || isNamedSection(section) || section.header === 'keystore';
    if (!isCarried) translation.drop(section, whySectionIsLeft(section.header));
  }
  for (const setting of conf.settingsOf(conf.ini.defaults).filter((each) => !translation.wasRead(each))) {
    translation.drop(setting, 'no section of the spec takes it. References to it are filled in.');
  }
}

/** Throws a SpecError with all that cannot be read or found. */
export function translate(conf: OldConf, options: ImportOptions, refusals: Refusals): Draft {
  const translation = new Translation(conf, options);
  translation.draft.set(['namespace'], options.namespace);
  setRelease(translation);
  const drivers = carryNamedSections(translation, 'connection');
  carryNamedSections(translation, 'auth');
  carryTenants(translation);
  carryExecutorKey(translation);
  const runsZuulLauncher = carryLaunchers(translation, drivers);
  carryDatabase(translation);
  carryKeystore(translation);
  for (const name of Object.keys(SECTION_OPTIONS) as Section[]) {
    const unused = name === 'launcher' && !runsZuulLauncher && conf.ini.sections.get(name);
    if (unused) translation.drop(unused, 'no connection has a provider, so zuul-launcher does not run.');
    else carryPlainSection(translation, name, refusals);
  }
  setVariables(translation);
  dropTheRest(translation);
  conf.review.throwIfFailed();
  return translation.draft;
}
