import * as z from 'zod';
import { valueAt } from '../plain-data';
import { isOption, MANAGED_OPTIONS, sectionAt } from './options';
import type { Path, Review } from './review';
import { didYouMean } from './suggest';

type Issue = z.core.$ZodIssue;
type Fields = Record<string | number, unknown>;

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a mapping',
  record: 'a mapping',
};

/** Names a value's type and never the value, which may be a secret in the wrong place. */
function typeOf(value: unknown): string {
  if (value === null) return 'nothing';
  const type = Array.isArray(value) ? 'array' : typeof value;
  return TYPE_NAMES[type] ?? type;
}

/** The names of the fields that the schema allows at `path`. */
function fieldsAt(schema: z.core.$ZodType, path: Path): string[] {
  const [step, ...rest] = path;
  if (schema instanceof z.ZodOptional) return fieldsAt(schema.unwrap(), path);
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => fieldsAt(option, path));
  if (schema instanceof z.ZodArray) return fieldsAt(schema.element, rest);
  if (schema instanceof z.ZodRecord) return fieldsAt(schema.valueType, rest);
  if (!(schema instanceof z.ZodObject)) return [];
  return step === undefined ? Object.keys(schema.shape) : fieldsAt(schema.shape[step], rest);
}

function explainType(expected: string, value: unknown): string {
  const mismatch = `expected ${TYPE_NAMES[expected] ?? expected}, but found ${typeOf(value)}.`;
  if (expected === 'string' && typeof value !== 'object') return `${mismatch} Put it in quotes.`;
  if (expected === 'object' && (value === null || value === true)) return `${mismatch} Write {} for its defaults.`;
  if (typeof value === 'string' && /^(\d+|true|false)$/.test(value)) return `${mismatch} Remove the quotes.`;
  return mismatch;
}

/** @param alternatives For each alternative of a union, why the value is not that. */
function explainUnion(alternatives: Issue[][], value: unknown): string {
  const reasons = alternatives.flatMap((issues) => issues.slice(0, 1));
  const types = reasons.flatMap((issue) =>
    issue.code === 'invalid_type' && issue.path.length === 0 ? [TYPE_NAMES[issue.expected]] : [],
  );
  if (types.length < reasons.length) return 'not a valid value. Compare it with the spec reference.';
  return `expected ${types.join(', or ')}, but found ${typeOf(value)}.`;
}

/** If only one alternative of a union takes this type of value, that one was meant. */
function issuesOfMeant(alternatives: Issue[][]): Issue[] | undefined {
  const isOtherType = ({ code, path }: Issue) => code === 'invalid_type' && path.length === 0;
  const [meant, another] = alternatives.filter((issues) => !issues.some(isOtherType));
  return another ? undefined : meant;
}

function explain(issue: Issue, value: unknown): string {
  const isMissing = value === undefined && issue.code !== 'custom' && issue.code !== 'invalid_key';
  if (isMissing) return 'this field is required. Add it.';
  // The messages that the schema gives start this way, and zod's own do not.
  if (issue.message.startsWith('expected')) return issue.message;
  switch (issue.code) {
    case 'invalid_type':
      return explainType(issue.expected, value);
    case 'invalid_value': {
      const suggestion = typeof value === 'string' ? didYouMean(value, issue.values.map(String)) : undefined;
      return `expected one of ${issue.values.join(', ')}. ${suggestion ?? ''}`.trim();
    }
    case 'invalid_union':
      return explainUnion(issue.errors, value);
    case 'invalid_key':
      return issue.issues[0]!.message;
    case 'too_small':
      return issue.origin === 'string' ? 'is empty. Fill it in.' : `expected at least ${issue.minimum}.`;
    case 'too_big':
      return `expected at most ${issue.maximum}.`;
    default:
      return issue.message;
  }
}

/** Why a key that the schema does not have cannot stay. Undefined if it can, as an option of zuul.conf. */
function faultOfKey(path: Path, key: string, value: unknown, known: string[]): string | undefined {
  const section = sectionAt(path);
  const suggestion = didYouMean(key, known);
  if (section === 'database' && key === 'dburi') {
    return (
      'a database URI is a secret, and the output goes to Git. ' +
      'Put it in a Secret under the key dburi, and set database.secretName.'
    );
  }
  if (!section || !isOption(section, key)) {
    const ownFields = known.filter((name) => !name.includes('_'));
    return `unknown field. ${suggestion ?? `Remove it, or use one of: ${ownFields.join(', ')}.`}`;
  }
  const instead = MANAGED_OPTIONS[section]?.[key];
  if (instead) return `this option is set for you. ${instead}`;

  const isFieldInSnakeCase = known.some((name) => name !== key && name.toLowerCase() === key.replaceAll('_', ''));
  if (isFieldInSnakeCase) return `unknown field. ${suggestion}`;
  if (typeof value !== 'object') return undefined;
  const mismatch = `a zuul.conf option is text, a number, or true or false, but found ${typeOf(value)}.`;
  return `${mismatch} ${suggestion ?? ''}`.trim();
}

/** A copy of `value` in which the field at `path` is undefined. */
function without(value: unknown, [step, ...rest]: Path): unknown {
  if (step === undefined || typeof value !== 'object' || value === null) return undefined;
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Fields;
  copy[step] = without(copy[step], rest);
  return copy;
}

/** Reports where `input` departs from `schema`, and returns it without those fields. */
export function checkShape(schema: z.ZodType, input: unknown, review: Review): unknown {
  // This copy drops the fields that the user left undefined, so any that is undefined later has been reported.
  let draft: unknown = JSON.parse(JSON.stringify(input ?? {}));

  function refuse(path: Path, message: string): void {
    review.error(path, message);
    draft = without(draft, path);
  }

  function checkUnknownKey(path: Path, key: string): void {
    const field = [...path, key];
    const value = valueAt(input, field);
    if (value === undefined) return;
    const known = fieldsAt(schema, path);
    const fault = faultOfKey(path, key, value, known);
    if (fault) return refuse(field, fault);
    const passedOn = 'Zuul is not known to read this option. It is passed on to zuul.conf.';
    review.warn(field, `${passedOn} ${didYouMean(key, known) ?? ''}`.trim());
  }

  function report(issue: Issue, within: Path = []): void {
    const path = [...within, ...(issue.path as Path)];
    const value = valueAt(input, path);
    const meant = issue.code === 'invalid_union' && issuesOfMeant(issue.errors);
    if (meant) meant.forEach((inner) => report(inner, path));
    else if (issue.code === 'unrecognized_keys') issue.keys.forEach((key) => checkUnknownKey(path, key));
    else refuse(path, explain(issue, value));
  }

  // Each schema runs once, so compiling it would cost more than it saves.
  const { error } = schema.safeParse(input, { jitless: true });
  for (const issue of error?.issues ?? []) report(issue);
  return draft ?? {};
}
