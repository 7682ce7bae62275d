import { ADMIN_AUTH } from '../admin-auth';
import { DAEMONS } from '../names';
import { checkIssuers, checkNamedSection, checkSection, checkWebRoot } from './check-options';
import { checkOptionForSecret } from './check-secrets';
import { withPaths } from './option-files';
import {
  AUTH_DRIVERS,
  CONNECTION_DRIVERS,
  type Driver,
  OPTION_NAME,
  optionsOf,
  type Section,
  SECTION_OPTIONS,
  variablesIn,
} from './options';
import type { OptionValue } from './prop-types';
import type { Path, Review } from './review';
import type { Draft, NamedSection } from './settings';
import { didYouMean } from './suggest';

const RESERVED_CONNECTIONS = ['database', 'timer', 'zuul'];

/** The environment variables of Zuul's containers, in upper case. */
interface Variables {
  /** Those that some container has. Undefined when one has `envFrom`, since it may then have any. */
  readonly defined?: Set<string>;
  /** Those whose value is written in the spec. */
  readonly inline: Set<string>;
}

function variablesOf(spec: Draft): Variables {
  const daemons = DAEMONS.map((daemon) => spec[daemon]);
  const containers = daemons.flatMap((daemon) => daemon?.podTemplate?.spec?.containers ?? []);
  const entries = [spec, ...daemons, ...containers].flatMap((holder) => (Array.isArray(holder?.env) ? holder.env : []));
  const names = (list: typeof entries) => new Set(list.map((entry) => String(entry?.name).toUpperCase()));
  return {
    defined: containers.some((container) => container?.envFrom) ? undefined : names(entries),
    inline: names(entries.filter((entry) => entry?.value && !entry.value.includes('$('))),
  };
}

function checkValue(path: Path, value: OptionValue, variables: Variables, review: Review): void {
  checkOptionForSecret(path, value, variables.inline, review);
  if (/[\r\0]/.test(String(value))) review.error(path, 'zuul.conf cannot hold a carriage return or a NUL. Remove it.');
  for (const name of variablesIn(String(value))) {
    const isBuiltIn = path[0] === 'executor' && ['ZUUL_POD_NAME', 'ZUUL_POD_IP'].includes(name);
    if (!isBuiltIn && variables.defined && !variables.defined.has(name)) {
      review.error(path, `no env entry defines ${name}. Add one, or write %% for a literal %.`);
    }
  }
}

function checkDriverName(path: Path, section: Draft<NamedSection>, drivers: Map<string, Driver>, review: Review): void {
  const { driver, secretName } = section;
  if (!('driver' in section) && !secretName) {
    review.error(path, `this field is required. Use one of: ${[...drivers.keys()].join(', ')}.`);
  } else if (driver === 'sql') {
    review.error(path, 'Zuul has no sql connections any more. Use the database field.');
  } else if (driver !== undefined && !drivers.has(driver)) {
    review.warn(path, `Zuul has no such driver built in. ${didYouMean(driver, drivers.keys()) ?? 'It is passed on.'}`);
  }
}

function checkDriverOptions(
  path: Path,
  section: Draft<NamedSection>,
  driver: Driver | undefined,
  review: Review,
): void {
  const ownFields = ['driver', 'secretName'];
  for (const option of Object.keys(section).filter((key) => !ownFields.includes(key))) {
    const suggestion = didYouMean(option, [...ownFields, ...(driver?.options ?? [])]);
    const isMisspeltField = option.replace('_', '') === 'secretname';
    if (isMisspeltField || !OPTION_NAME.test(option)) {
      review.error([...path, option], `unknown field. ${suggestion ?? 'The options of zuul.conf are snake_case.'}`);
    } else if (driver && !driver.options.includes(option)) {
      const passedOn = `the ${section.driver} driver is not known to read this option. It is passed on to zuul.conf.`;
      review.warn([...path, option], `${passedOn} ${suggestion ?? ''}`.trim());
    }
  }
  // Synth cannot see into a Secret, which may have the rest.
  if (!driver || 'secretName' in section) return;
  for (const option of driver.required.filter((required) => !(required in section))) {
    const fix = 'Set it here or, if it is secret, in a Secret that secretName names.';
    review.error(path, `the ${section.driver} driver needs ${option}. ${fix}`);
  }
}

function checkNamedSections(spec: Draft, field: 'connections' | 'auth', variables: Variables, review: Review): void {
  const drivers = field === 'auth' ? AUTH_DRIVERS : CONNECTION_DRIVERS;
  for (const [name, section] of Object.entries<Draft<NamedSection> | undefined>(spec[field] ?? {})) {
    if (!section) continue;
    checkDriverName([field, name, 'driver'], section, drivers, review);
    const driver = drivers.get(section.driver ?? '');
    checkDriverOptions([field, name], section, driver, review);
    if (driver) checkNamedSection([field, name], section, driver.options, spec, review);
    for (const [option, value] of Object.entries(withPaths([field, name], section))) {
      if (value !== undefined) checkValue([field, name, option], value, variables, review);
    }
  }
}

function checkConnectionNames({ connections = {}, launcher }: Draft, review: Review): void {
  for (const name of RESERVED_CONNECTIONS.filter((reserved) => connections[reserved])) {
    review.error(['connections', name], 'Zuul uses this name for a connection of its own. Choose another.');
  }
  if (launcher?.connection_filter === undefined) return;
  const filtered = String(launcher.connection_filter).split(',');
  for (const name of filtered.map((text) => text.trim())) {
    if (Object.hasOwn(connections, name)) continue;
    review.error(['launcher', 'connection_filter'], `connection "${name}" is not defined. Add it under connections.`);
  }
}

function checkAuthNames({ auth = {} }: Draft, review: Review): void {
  const fix = 'the built-in authenticator has this name. Choose another.';
  for (const [name, section] of Object.entries(auth)) {
    if (name === ADMIN_AUTH.name) review.error(['auth', name], fix);
    for (const option of ['realm', 'issuer_id']) {
      if (section?.[option] === ADMIN_AUTH.name) review.error(['auth', name, option], fix);
    }
  }
}

/** Checks everything that ends up in zuul.conf. */
export function checkZuulConf(spec: Draft, review: Review): void {
  const variables = variablesOf(spec);
  for (const section of Object.keys(SECTION_OPTIONS) as Section[]) {
    for (const [option, value] of Object.entries(optionsOf(section, spec[section]))) {
      checkValue([section, option], value, variables, review);
    }
    checkSection(section, spec, review);
  }
  checkNamedSections(spec, 'connections', variables, review);
  checkNamedSections(spec, 'auth', variables, review);
  checkConnectionNames(spec, review);
  checkAuthNames(spec, review);
  checkIssuers(spec, review);
  checkWebRoot(spec, review);
}
