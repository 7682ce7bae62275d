/** zuul.conf as Python's ConfigParser reads it. No message here may quote the file, any line of which may be secret. */

export interface IniOption {
  /** In lower case. */
  readonly name: string;
  /** The name as it was typed. */
  readonly spelling: string;
  readonly line: number;
  /** The value, before `%%` and `%(name)s` are replaced. */
  raw: string;
}

export interface IniSection {
  readonly header: string;
  readonly line: number;
  readonly options: Map<string, IniOption>;
}

export interface Ini {
  /** In the file's order, without [DEFAULT]. */
  readonly sections: Map<string, IniSection>;
  readonly defaults: IniSection;
  /** The ZUUL_* variables, by their names in lower case. [DEFAULT] wins over them. */
  readonly variables: Map<string, string>;
}

export class IniError extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** White space, as Python has it. */
const SPACE = '[\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000]';
const INDENT = new RegExp(`^${SPACE}*`);
const TRAILING_SPACE = new RegExp(`(?<!${SPACE})${SPACE}+$`);

const strip = (text: string) => text.replace(INDENT, '').replace(TRAILING_SPACE, '');

function startSection({ sections, defaults }: Ini, header: string, line: number): IniSection {
  if (header === defaults.header) return defaults;
  const earlier = sections.get(header);
  if (earlier) throw new IniError(line, `this section is on line ${earlier.line} too. Join the two.`);
  const section = { header, line, options: new Map() };
  sections.set(header, section);
  return section;
}

function addOption(section: IniSection | undefined, content: string, line: number): IniOption {
  if (!section) throw new IniError(line, 'expected a [section] first. Check that this file is a zuul.conf.');
  const delimiter = content.search(/[=:]/);
  if (delimiter < 1) {
    const fix = 'Indent a line that continues a value. If this file is a template, give the one that is made from it.';
    throw new IniError(line, `expected "option = value", a [section] or a comment. ${fix}`);
  }
  const spelling = strip(content.slice(0, delimiter));
  const option = { name: spelling.toLowerCase(), spelling, line, raw: strip(content.slice(delimiter + 1)) };
  const earlier = section.options.get(option.name);
  if (earlier) throw new IniError(line, `this option is on line ${earlier.line} too. Remove one of the two.`);
  section.options.set(option.name, option);
  return option;
}

/** @param text With LF line ends. */
export function parseIni(text: string, environment: NodeJS.ProcessEnv): Ini {
  const forZuul = Object.entries(environment).filter(([name]) => name.startsWith('ZUUL_'));
  const ini: Ini = {
    sections: new Map(),
    defaults: { header: 'DEFAULT', line: 1, options: new Map() },
    variables: new Map(forZuul.map(([name, value = '']) => [name.toLowerCase(), value])),
  };
  let section: IniSection | undefined;
  let last: { option: IniOption; indent: number; blankLines: number } | undefined;

  for (const [i, line] of text.split('\n').entries()) {
    const content = strip(line);
    const indent = INDENT.exec(line)![0].length;
    if (/^[#;]/.test(content)) continue;
    if (content === '') {
      // It is a part of the value only if that goes on after it.
      if (last) last.blankLines++;
    } else if (last && indent > last.indent) {
      last.option.raw += '\n'.repeat(last.blankLines + 1) + content;
      last.blankLines = 0;
    } else {
      const header = /^\[(.+)\]/s.exec(content)?.[1];
      if (header) section = startSection(ini, header, i + 1);
      last = header ? undefined : { option: addOption(section, content, i + 1), indent, blankLines: 0 };
    }
  }
  return ini;
}

/** A section's own options, and those that it gets from [DEFAULT]. */
export const optionsIn = ({ defaults }: Ini, section: IniSection): Map<string, IniOption> =>
  new Map([...defaults.options, ...section.options]);

export interface Expanded {
  readonly text: string;
  /** The options and variables that it was made from, in lower case. */
  readonly references: string[];
}

const MAX_DEPTH = 10;
/** Not a limit of Python's. Ten levels of references can stand for more text than fits in memory. */
const MAX_REFERENCES = 100;

function explainMissing(name: string): string {
  // Any other name may be the middle of a password.
  if (!/^zuul_\w+$/.test(name)) return 'a %(name)s here names no option. Write %% for a literal %.';
  return `the variable ${name.toUpperCase()} is not set. Export it with the value that the old Zuul has.`;
}

/** The option's value as Zuul gets it in this section. */
export function expand(ini: Ini, section: IniSection, { raw, line }: IniOption): Expanded {
  const references: string[] = [];

  function fillIn(text: string, depth: number): string {
    return text.replace(/%(?:(%)|\(([^)]{1,1024})\)s)?/g, (_, percent?: string, spelling?: string) => {
      if (depth > MAX_DEPTH || references.length > MAX_REFERENCES) {
        const cause = `references here lead to more than ${MAX_REFERENCES} others, or more than ${MAX_DEPTH} deep.`;
        throw new IniError(line, `${cause} Write the value out.`);
      }
      if (percent) return percent;
      if (!spelling) {
        const where = depth === 1 ? 'this value' : 'an option or variable that this refers to';
        throw new IniError(line, `${where} has a lone %, which Zuul cannot read. Write it as %%.`);
      }
      const name = spelling.toLowerCase();
      const value = (section.options.get(name) ?? ini.defaults.options.get(name))?.raw ?? ini.variables.get(name);
      if (value === undefined) throw new IniError(line, explainMissing(name));
      references.push(name);
      return fillIn(value, depth + 1);
    });
  }
  return { text: fillIn(raw, 1), references };
}
