import { join } from 'node:path';
import ts from 'typescript';
import { BASE, ROOT, synth } from '../support/synth';

/** What TypeScript, and so an editor, knows of the public API. */

const entry = join(ROOT, 'lib/index.ts');
const program = ts.createProgram([entry], { strict: true, module: ts.ModuleKind.Preserve, types: [], noEmit: true });
const checker = program.getTypeChecker();
const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));

const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const typeOf = (property) => checker.getNonNullableType(checker.getTypeOfSymbol(property));
const defaultOf = (property) => property.getJsDocTags(checker).find(({ name }) => name === 'default')?.text[0].text;
const specType = checker.getDeclaredTypeOfSymbol(resolved(exported.find(({ name }) => name === 'ZuulSpec')));

test('every prop has a doc comment, and every optional one a @default', () => {
  const props = exported.filter(({ name }) => /Props$|Options$|^ZuulSpec$|^Traits$|^Mount$/.test(name));
  const properties = props.flatMap((symbol) => checker.getDeclaredTypeOfSymbol(resolved(symbol)).getProperties());
  const isOptional = (property) => property.flags & ts.SymbolFlags.Optional;
  const lacking = properties.filter(
    (property) =>
      property.getDocumentationComment(checker).length === 0 || (isOptional(property) && !defaultOf(property)),
  );
  expect(properties.length).toBeGreaterThan(500);
  expect(lacking.map(({ name }) => name)).toEqual([]);
});

test("zuul.conf's options complete, in a section and in a connection", () => {
  const names = (type) => type.getProperties().map(({ name }) => name);
  expect(names(typeOf(specType.getProperty('executor')))).toEqual(
    expect.arrayContaining(['count', 'disk_limit_per_job', 'zone']),
  );
  expect(names(typeOf(specType.getProperty('connections')).getStringIndexType())).toEqual(
    expect.arrayContaining(['driver', 'webhook_token', 'kafka_topic']),
  );
});

test('every construct takes (scope, id, props)', () => {
  const classes = exported
    .map(resolved)
    .filter(({ flags, name }) => flags & ts.SymbolFlags.Class && name !== 'SpecError');
  const counts = classes.map((symbol) => checker.getTypeOfSymbol(symbol).getConstructSignatures()[0].parameters.length);
  expect(counts).toEqual(Array(13).fill(3));
});

/** Each field of `value`'s mappings that is not set, and whose @default is a value, as a path and that value. */
function unsetDefaults(type, value, path = []) {
  return type.getProperties().flatMap((property) => {
    const [field, text] = [value[property.name], defaultOf(property)];
    const here = [...path, property.name];
    if (field === undefined) return text && !text.startsWith('-') ? [[here, JSON.parse(text)]] : [];
    return typeof field === 'object' && !Array.isArray(field) ? unsetDefaults(typeOf(property), field, here) : [];
  });
}

test('a @default that is a value is the value that is used', () => {
  const spec = {
    ...BASE,
    zookeeper: {},
    database: { prune: { olderThan: '1d' }, dump: {} },
    executor: {},
    merger: { count: 1 },
    web: { ingress: { host: 'a.example.org', issuerRef: { name: 'acme' } }, updateStrategy: { rollingUpdate: {} } },
    fingergw: {},
    launcher: { config: { secretName: 'nodepool' } },
    preview: { count: 1 },
    registry: { count: 1, config: { secretName: 'users' }, prune: {} },
    watcher: {},
    keyBackup: {},
    networkPolicies: {},
    monitoring: {},
  };
  const explicit = JSON.parse(JSON.stringify(spec));
  const defaults = unsetDefaults(specType, spec);
  for (const [path, value] of defaults)
    path.slice(0, -1).reduce((parent, key) => parent[key], explicit)[path.at(-1)] = value;

  // The revision hashes the strategy as it was given.
  const text = (fields) => JSON.stringify(synth(fields).objects).replace(/(revision\\?":\\?")\w+/g, '$1');
  expect(defaults.length).toBeGreaterThan(50);
  expect(JSON.parse(text(explicit))).toEqual(JSON.parse(text(spec)));
});
