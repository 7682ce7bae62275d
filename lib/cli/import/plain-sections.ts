import { asFlag } from '../../spec/option-values';
import { isFileOption, type Section, SECTION_OPTIONS } from '../../spec/options';
import { whyOptionIsLeft } from './left-behind';
import type { Setting } from './old-conf';
import { isSecretValue } from './secrecy';
import type { Translation } from './translation';

/** The sections that have a fixed name, such as [executor]. */

/** The Secret with the values of the variables that stand in for secret options. */
export const VARIABLES_SECRET = 'zuul-conf-variables';

/** Why synth refused an option, by `section.option`. */
export type Refusals = ReadonlyMap<string, string>;

/** These become fields of the spec's own. */
const CARRIED_ELSEWHERE = [
  'scheduler.tenant_config',
  'scheduler.tenant_config_script',
  'executor.private_key_file',
  'database.dburi',
];

function carryValue(translation: Translation, section: Section, setting: Setting): void {
  const { draft } = translation;
  const field = [section, setting.name];
  const value = translation.read(setting);
  if (!value) return;
  if (isSecretValue(setting.name, value)) {
    const variable = `ZUUL_${field.join('_').toUpperCase()}`;
    draft.addSecret(VARIABLES_SECRET, variable, value.text);
    draft.set(field, `%(${variable})s`, 'This may be secret, so its value is under env.');
  } else {
    translation.carryValue(field, value.text);
  }
  if (setting.name === 'merge_jobs' && asFlag(value.text) === false) {
    draft.set(['merger', 'count'], 1, 'The executors do not merge.');
  }
}

export function carryPlainSection(translation: Translation, name: Section, refusals: Refusals): void {
  const { conf, draft } = translation;
  const section = conf.ini.sections.get(name);
  for (const setting of section ? conf.settingsOf(section) : []) {
    const field = [name, setting.name];
    if (CARRIED_ELSEWHERE.includes(field.join('.'))) continue;
    const reason = whyOptionIsLeft(name, setting.name) ?? refusals.get(field.join('.'));
    draft.trace(field, setting);
    if (!SECTION_OPTIONS[name].includes(setting.name)) translation.dropUnknown(setting, reason);
    else if (reason) translation.drop(setting, reason);
    else if (isFileOption(setting.name)) translation.carryFile(field, setting, name);
    else carryValue(translation, name, setting);
  }
}
