import { kubeName } from '../../kube-name';
import { asFlag } from '../../spec/option-values';
import { AUTH_DRIVERS, CONNECTION_DRIVERS, FILE_OPTIONS, OPTION_NAME } from '../../spec/options';
import type { IniSection } from './ini';
import type { Setting } from './old-conf';
import { isSecretValue } from './secrecy';
import type { Translation } from './translation';

/** The connections and the authenticators. */

type Type = 'connection' | 'auth';

/** Zuul still takes a section with one of these names for a connection of that name and driver. */
const LEGACY = ['gerrit', 'smtp'];

const nameIn = (type: Type, header: string) => new RegExp(`^${type} (['"]?)(.*)\\1$`, 'is').exec(header)?.[2];

export const isNamedSection = ({ header }: IniSection): boolean =>
  LEGACY.includes(header) || (nameIn('connection', header) ?? nameIn('auth', header)) !== undefined;

/** Those that Zuul uses, by name, in its order. */
function sectionsOf(translation: Translation, type: Type): Map<string, IniSection> {
  const { sections } = translation.conf.ini;
  const found = new Map<string, IniSection>();
  const overrule = (loser: IniSection, winner: IniSection) =>
    translation.drop(loser, `Zuul uses the section of the same name on line ${winner.line}.`);

  for (const section of sections.values()) {
    const name = nameIn(type, section.header);
    if (name === undefined) continue;
    if (found.has(name)) overrule(found.get(name)!, section);
    found.set(name, section);
  }
  for (const name of type === 'connection' ? LEGACY.filter((header) => sections.has(header)) : []) {
    if (found.has(name)) overrule(sections.get(name)!, found.get(name)!);
    else found.set(name, sections.get(name)!);
  }
  return found;
}

function driverOf(translation: Translation, section: IniSection): string | undefined {
  if (LEGACY.includes(section.header)) return section.header;
  const setting = translation.conf.find(section.header, 'driver');
  if (!setting) translation.conf.error(section, 'Zuul does not start without a driver here. Add one.');
  const driver = translation.read(setting)?.text;
  if (driver === undefined || /^\w{1,40}$/.test(driver)) return driver;
  translation.conf.error(setting, "expected a driver's name alone. Check for quotes, a comment or an indented line.");
  return undefined;
}

/** Returns its driver, if it is carried over. */
function carrySection(translation: Translation, type: Type, name: string, section: IniSection): string | undefined {
  const { conf, draft } = translation;
  const driver = driverOf(translation, section);
  if (driver === 'sql') translation.drop(section, 'Zuul has no sql connections any more, only [database].');
  if (driver === undefined || driver === 'sql') return undefined;

  const field = [type === 'auth' ? 'auth' : 'connections', name];
  const owner = kubeName(type, name);
  const known = (type === 'auth' ? AUTH_DRIVERS : CONNECTION_DRIVERS).get(driver)?.options;
  draft.trace(field, section);
  draft.set([...field, 'driver'], driver);

  function carryValue(setting: Setting): void {
    const option = setting.name;
    const value = translation.read(setting);
    if (!value) return;
    if (option === 'git_over_ssh' && asFlag(value.text) === false) {
      translation.carryValue([...field, option], 'true', 'Zuul took any value here as true. False now means false.');
    } else if (!known || isSecretValue(option, value)) {
      // Of a site's own driver, nobody can tell which options are secret.
      draft.addSecret(owner, option, value.text);
    } else {
      translation.carryValue([...field, option], value.text);
    }
  }

  for (const setting of conf.settingsOf(section).filter((each) => each.name !== 'driver')) {
    draft.trace([...field, setting.name], setting);
    const isRead = known ? known.includes(setting.name) : OPTION_NAME.test(setting.name);
    if (!isRead) translation.dropUnknown(setting, `the ${driver} driver does not read this option.`);
    else if (FILE_OPTIONS.includes(setting.name)) translation.carryFile([...field, setting.name], setting, owner);
    else carryValue(setting);
  }

  const keys = [...(draft.secrets.get(owner)?.keys() ?? [])];
  const which = known ? keys.join(', ') : 'all options of this driver';
  if (keys.length > 0) draft.set([...field, 'secretName'], owner, `It holds ${which}.`);
  if (driver === 'gerrit' && !conf.find(section.header, 'sshkey')) {
    translation.note(section, 'with no sshkey, Zuul logged in with a key in its ~/.ssh. If it uses SSH, set sshkey.');
  }
  return driver;
}

/** Returns the drivers that they have. */
export function carryNamedSections(translation: Translation, type: Type): string[] {
  const sections = [...sectionsOf(translation, type)];
  return sections.flatMap(([name, section]) => carrySection(translation, type, name, section) ?? []);
}
