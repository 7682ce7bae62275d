/** The doc comments of the generated props, and their members that are options of zuul.conf. */
import {
  AUTH_DRIVERS,
  CONNECTION_DRIVERS,
  DEFAULT_OPTIONS,
  type Driver,
  isFileOption,
  isSection,
  type Section,
  SECTION_OPTIONS,
} from '../lib/spec/options';

export interface Member {
  readonly name: string;
  /** Its comment and its declaration. */
  readonly text: string;
}

const LINE = /\S.{0,110}(?= |$)/g;

/** As in cdk8s: a default that is a value stands as one, and a default in words comes after a dash. */
function defaultTag(fallback: string): string {
  if (/^(\d+|true|false)$/.test(fallback)) return `@default ${fallback}`;
  const text = /^`([^`]*)`$/.exec(fallback)?.[1];
  return `@default ${text === undefined ? `- ${fallback}` : JSON.stringify(text)}`;
}

export function docComment(meaning: string, fallback?: string): string {
  const paragraphs = fallback === undefined ? [meaning] : [meaning, defaultTag(fallback)];
  const lines = paragraphs.flatMap((paragraph) => paragraph.match(LINE) ?? []);
  if (lines.length === 1) return `/** ${meaning} */`;
  return ['/**', ...lines.map((line) => ` * ${line}`), ' */'].join('\n');
}

/** The options that the constructs work out from other fields. */
const DERIVED: Record<string, string> = {
  'executor.hostname': "the pod's address or, with `one-by-one`, its name in the cluster's DNS",
  'web.root': 'the address of `ingress` or `httpRoute`',
  'zookeeper.session_timeout': "150, or Zuul's own with `hosts`",
};

const typeOf = (name: string) => (isFileOption(name) ? 'string | FileSourceProps' : 'OptionValue');

const option = (name: string, meaning: string, fallback = "Zuul's own", type = typeOf(name)): Member => ({
  name,
  text: `${docComment(meaning, fallback)}\nreadonly ${name}?: ${type};`,
});

const anyOther = (key: string, type: string): Member => ({
  name: key,
  text: `${docComment('Any other option is passed on, with a warning.')}\nreadonly [option: ${key}]: ${type};`,
});

function sectionOptions(section: Section): Member[] {
  const known = SECTION_OPTIONS[section].map((name) => {
    const value = DEFAULT_OPTIONS[section]?.[name];
    const fallback = typeof value === 'string' ? `\`${value}\`` : value?.toString();
    const meaning = `The option \`${name}\` of zuul.conf's \`[${section}]\`.`;
    return option(name, meaning, fallback ?? DERIVED[`${section}.${name}`]);
  });
  const files = SECTION_OPTIONS[section].some(isFileOption) ? ' | FileSourceProps' : '';
  return [...known, anyOther('`${string}_${string}`', `OptionValue${files} | undefined`)];
}

function driverOptions(drivers: Map<string, Driver>): Member[] {
  const driversThat = (test: (driver: Driver) => boolean) =>
    [...drivers].flatMap(([name, driver]) => (test(driver) ? [name] : [])).join(', ');
  const names = new Set([...drivers.values()].flatMap((driver) => driver.options));
  const known = [...names].sort().map((name) => {
    const requiredBy = driversThat((driver) => driver.required.includes(name));
    const sentences = [
      `An option of: ${driversThat((driver) => driver.options.includes(name))}.`,
      requiredBy && `Required, here or in the Secret, by: ${requiredBy}.`,
      isFileOption(name) && 'It is a file, or the path of one in the pod.',
    ];
    return option(name, sentences.filter(Boolean).join(' '), "the Secret's key of this name, or else Zuul's own");
  });
  // A site may have a driver of its own. `string & {}` allows it, and still lets an editor offer these.
  const driverType = [...[...drivers.keys()].map((name) => JSON.stringify(name)), '(string & {})'].join(' | ');
  const driver = option('driver', "Zuul's driver.", 'the key `driver` of the Secret', driverType);
  return [driver, ...known, anyOther('string', 'OptionValue | SecretRef | FileSourceProps | undefined')];
}

/** The zuul.conf options that a field of the spec takes, if it takes any. */
export function optionMembers(field: string): Member[] {
  if (field === 'connections') return driverOptions(CONNECTION_DRIVERS);
  if (field === 'auth') return driverOptions(AUTH_DRIVERS);
  if (field === 'pools') return sectionOptions('executor');
  return isSection(field) ? sectionOptions(field) : [];
}
