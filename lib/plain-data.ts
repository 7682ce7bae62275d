/** Reading lists and mappings, such as a parsed spec or a manifest. */

type Step = string | number;

/** What stands at `path` inside `root`, or undefined if any step of it is missing. */
export const valueAt = (root: unknown, path: readonly Step[]): unknown =>
  path.reduce((value, step) => (value as Record<Step, unknown> | undefined)?.[step], root);

/** Of items with the same key, the last takes the place of the first. */
export const uniqueBy = <T>(items: readonly T[], key: (item: T) => unknown): T[] => [
  ...new Map(items.map((item) => [key(item), item])).values(),
];
