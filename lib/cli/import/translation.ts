import { CERTIFICATE_OPTIONS } from '../../spec/check-site-files';
import { Draft, type Field } from './draft';
import type { Expanded } from './ini';
import { describePlace, type OldConf, type Place, type Setting } from './old-conf';
import { type OldFile, OldFiles } from './old-files';
import type { ImportOptions } from './options';
import { type FileKind, isSecretFile } from './secrecy';

/** Where a file goes. */
interface Home {
  /** Its name in the project, if it holds no secret. */
  readonly file: string;
  /** Otherwise, its Secret and its key there. */
  readonly secretName: string;
  readonly key: string;
}

const LOOPBACK = /(^|[/@,])(localhost|127\.0\.0\.1|\[?::1\]?)($|[:/,])/i;
/** The options with an address that Zuul itself calls. */
const ADDRESS_OPTION = /(servers?|baseurl|cloneurl|uri|endpoint|endpoint_url)$/;

/** One pass from a zuul.conf to a draft, with the steps that all kinds of section share. */
export class Translation {
  readonly draft = new Draft();
  readonly oldFiles: OldFiles;
  /** The lines of the options that were read, for any section. */
  private readonly linesRead = new Set<number>();

  constructor(
    readonly conf: OldConf,
    readonly options: ImportOptions,
  ) {
    this.oldFiles = new OldFiles(conf, options.root);
  }

  /** Undefined if there is no such option, or if it cannot be read, which is reported. */
  read(setting: Setting | undefined): Expanded | undefined {
    if (!setting) return undefined;
    this.linesRead.add(setting.line);
    const value = this.conf.valueOf(setting);
    if (value && ADDRESS_OPTION.test(setting.name) && LOOPBACK.test(value.text)) {
      this.note(setting, 'this names the machine itself, which is now each pod. Give it an address that they reach.');
    }
    return value;
  }

  wasRead({ line }: { line: number }): boolean {
    return this.linesRead.has(line);
  }

  note(place: Place, message: string): void {
    this.draft.notes.push(`${describePlace(place)}: ${message}`);
  }

  drop(place: Place, reason: string): void {
    this.draft.dropped.push(this.conf.problemAt(place, reason));
  }

  /** Every section gets the options of [DEFAULT], so those are reported once, at the end. */
  dropUnknown(setting: Setting, reason = 'Zuul does not read this option.'): void {
    if (setting.section.options.has(setting.name)) this.drop(setting, reason);
  }

  /** Puts a file beside the spec or, if it may hold a secret, into a Secret. */
  ship(field: Field, kind: FileKind, old: OldFile, { file, secretName, key }: Home): void {
    if (!isSecretFile(kind, old)) {
      this.draft.files.set(file, old);
      this.draft.set(field, { file });
      return;
    }
    this.draft.addSecret(secretName, key, old.bytes);
    this.draft.set(field, { secretName, key }, 'This file may hold a secret, so it stays out of Git.');
    this.draft.notes.push(
      `${old.path} may hold a secret, so it is in Secret ${secretName}, where synth cannot check it.`,
    );
  }

  /** @param owner A Kubernetes name for the option's section. */
  carryFile(field: Field, setting: Setting, owner: string): void {
    const { name: option } = setting;
    if (option.endsWith('_token_file')) {
      return this.drop(setting, 'a copy of this token would expire. Mount one with podTemplate, and set this again.');
    }
    const path = this.read(setting)?.text;
    if (path === '') return this.drop(setting, 'it names no file.');
    if (path === undefined) return;
    const old = this.oldFiles.fetch(path, setting, 'remove this option');
    if (!old) return;

    const secret = { secretName: `files-${owner}`, key: option };
    if (option === 'variables') {
      this.ship(field, 'variables', old, { ...secret, file: 'site-vars.yaml' });
    } else if (option === 'public_key' || CERTIFICATE_OPTIONS.includes(option)) {
      this.ship(field, 'pem', old, { ...secret, file: `certificates/${owner}-${option}.pem` });
    } else {
      this.draft.addSecret(secret.secretName, option, old.bytes);
      this.draft.set(field, { secretName: secret.secretName });
    }
  }

  /** Writes a value that is no secret. The spec reads `%%` as zuul.conf does. */
  carryValue(field: Field, text: string, ...comment: string[]): void {
    this.draft.set(field, asScalar(text.replaceAll('%', '%%')), ...comment);
  }
}

/** The spec takes an option as it is typed. These need no quotes for that. */
function asScalar(text: string): string | number | boolean {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^(0|[1-9]\d{0,8})$/.test(text) ? Number(text) : text;
}
