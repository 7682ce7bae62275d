import { type Problem, Review } from '../../spec/review';
import { expand, type Expanded, type Ini, IniError, type IniOption, type IniSection, optionsIn, parseIni } from './ini';

/** An option, in the section that it is read for. */
export interface Setting extends IniOption {
  readonly section: IniSection;
}

/** A line of the file: a section's header or an option. */
export type Place = IniSection | Setting;

/**
 * A line of a secret that has lost its indentation, such as `c2VjcmV0==`, parses as an option too. So a name is shown
 * only if it reads like one.
 */
function shownName({ spelling, raw }: IniOption): string {
  const isWords = /^[a-z]{1,20}([_-][a-z][a-z\d]{0,20}){0,6}$/.test(spelling);
  return isWords && !/^=/.test(raw) ? spelling : 'an option';
}

export function describePlace(place: Place): string {
  if ('section' in place) return `${describePlace(place.section)} ${shownName(place)}`;
  return `[${place.header.replace(/[^\p{L}\p{N} -~]/gu, '?')}]`;
}

/** The old site's zuul.conf, with a way to report on its lines. */
export class OldConf {
  readonly review = new Review();
  readonly ini: Ini;

  /** Throws a SpecError if Zuul could not load it. */
  constructor(
    readonly file: string,
    environment: NodeJS.ProcessEnv,
  ) {
    const text = this.review.readText(file);
    const ini = text === undefined ? undefined : this.orReport([], () => parseIni(text, environment));
    if (ini?.sections.size === 0) this.error(undefined, 'has no [section]. Check that this file is a zuul.conf.');
    this.review.throwIfFailed();
    this.ini = ini!;
  }

  private orReport<T>(path: Problem['path'], read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof IniError)) throw error;
      this.review.errors.push({ file: this.file, line: error.line, path, message: error.message });
      return undefined;
    }
  }

  problemAt(place: Place | undefined, message: string): Problem {
    return { file: this.file, line: place?.line, path: place ? [describePlace(place)] : [], message };
  }

  error(place: Place | undefined, message: string): void {
    this.review.errors.push(this.problemAt(place, message));
  }

  settingsOf(section: IniSection): Setting[] {
    return [...optionsIn(this.ini, section).values()].map((option) => ({ ...option, section }));
  }

  find(header: string, name: string): Setting | undefined {
    const section = this.ini.sections.get(header);
    return section && this.settingsOf(section).find((setting) => setting.name === name);
  }

  /** Undefined if Zuul could not read it either, which is reported. */
  valueOf(setting: Setting): Expanded | undefined {
    return this.orReport([describePlace(setting)], () => expand(this.ini, setting.section, setting));
  }
}
