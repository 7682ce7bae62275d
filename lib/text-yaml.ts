import { FAILSAFE_SCHEMA, load, Type } from 'js-yaml';

const SCHEMA = FAILSAFE_SCHEMA.extend({
  implicit: [new Type('tag:yaml.org,2002:merge', { kind: 'scalar', resolve: (data) => data === '<<' })],
  explicit: (['scalar', 'sequence', 'mapping'] as const).map((kind) => new Type('', { kind, multi: true })),
});

/**
 * A tenant or Nodepool file, read quickly and with every scalar as text, so that a tenant named
 * `no` or `1.10` keeps its name. What a tag means is left to Zuul.
 */
export const loadAsText = (text: string): unknown => load(text, { schema: SCHEMA, json: true });
