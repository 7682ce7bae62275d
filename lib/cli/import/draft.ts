import type { Problem } from '../../spec/review';
import type { Files } from '../new-project';
import type { OldFile } from './old-files';
import type { Place } from './old-conf';

/** A field's path in the spec. */
export type Field = readonly string[];

interface Entry {
  readonly field: Field;
  readonly value: unknown;
  /** The lines of a comment above it. */
  readonly comment: string[];
}

/** The new project, as it is put together. */
export class Draft {
  readonly entries: Entry[] = [];
  /** The files that go to Git beside the spec. */
  readonly files = new Map<string, OldFile>();
  /** Each Secret's keys. */
  readonly secrets = new Map<string, Files>();
  keystorePassword?: string;

  readonly dropped: Problem[] = [];
  /** What the user must know or do before the apply. */
  readonly notes: string[] = [];
  private readonly origins = new Map<string, Place>();

  set(field: Field, value: unknown, ...comment: string[]): void {
    this.entries.push({ field, value, comment });
  }

  addSecret(name: string, key: string, content: string | Buffer): void {
    const stored = typeof content === 'string' ? withSpareLineEnd(content) : content;
    this.secrets.set(name, (this.secrets.get(name) ?? new Map()).set(key, stored));
  }

  /** Notes which line of zuul.conf a field is made from. */
  trace(field: Field, place: Place): void {
    this.origins.set(JSON.stringify(field), place);
  }

  /** The line that made the field at `path`, or the nearest field around it. */
  originOf(path: Problem['path']): Place | undefined {
    if (path.length === 0) return undefined;
    return this.origins.get(JSON.stringify(path)) ?? this.originOf(path.slice(0, -1));
  }
}

/** Whatever reads a secret value takes one line end off it. */
export const withSpareLineEnd = (text: string): string => (text.endsWith('\n') ? `${text}\n` : text);
