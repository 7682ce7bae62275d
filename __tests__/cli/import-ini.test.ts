import fc from 'fast-check';
import { expand, IniError, optionsIn, parseIni } from '../../lib/cli/import/ini';
import { describeWithPython, python } from '../support/python';

const ENVIRONMENT = { ZUUL_A: 'a', ZUUL_Nested: '<%(zuul_a)s%%>', ZUUL_LONE: '5%', ZUUL_LINES: ' x\ny ', OTHER: 'o' };

const AS_ZUUL = `import configparser, io
def value(config, section, option):
    try:
        return config.get(section, option)
    except configparser.InterpolationError:
        return None
def read(text):
    config = configparser.ConfigParser({k: v for k, v in data["env"].items() if k.startswith("ZUUL_")})
    try:
        config.read_file(io.StringIO(text))
    except configparser.Error:
        return None
    return [[s, {o: value(config, s, o) for o in config[s] if not o.startswith("zuul_")}] for s in config.sections()]
result = [read(text) for text in data["texts"]]`;

function orNull(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof IniError) return null;
    throw error;
  }
}

/** Null stands for a file, or a value, that cannot be read. */
const asImport = (text) =>
  orNull(() => {
    const ini = parseIni(text, ENVIRONMENT);
    return [...ini.sections.values()].map((section) => {
      const options = [...optionsIn(ini, section).values()].filter(({ name }) => !name.startsWith('zuul_'));
      const values = options.map((option) => [option.name, orNull(() => expand(ini, section, option).text)]);
      return [section.header, Object.fromEntries(values)];
    });
  });

const oneOf = (...texts) => fc.constantFrom(...texts);
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''));
const often = (weight, arbitrary) => ({ weight, arbitrary });

const space = oneOf('', '', '', '', ' ', '  ', '\t', '\u00a0', '\x1c', '\x85', '\f', '\u2028', '\ufeff');
const plain = oneOf('x', 'é', ' ', '=', ':', '#', ' ;', '"', '[', ']', '%%', '%(ZUUL_A)s', '%(zuul_nested)s');
const odd = oneOf('%', '%(', '%()s', '%(a)', '%(A)s', '%(b)s', '%(ZUUL_LONE)s', '%(ZUUL_LINES)s', '%(OTHER)s');
const value = fc.array(fc.oneof(often(4, plain), often(1, odd)), { maxLength: 4 }).map((parts) => parts.join(''));
const name = oneOf(...'a A b c d e f g É zuul_a'.split(' '), 'two words', '[', '');
const header = oneOf('[s]', '[S]', '[DEFAULT]', '[default]', '[connection "a b"]', '[ t ]', '[u] ; [v]', '[w]x', '[]');
const line = fc.oneof(
  often(8, joined(space, name, space, oneOf('=', ':'), space, value, space)),
  often(2, joined(space, header, space)),
  often(3, joined(oneOf(' ', '    ', '\t\t'), value)),
  often(2, joined(space, oneOf('', '# a = b', ';'))),
);
const file = fc.tuple(header, fc.array(line, { maxLength: 7 })).map(([first, rest]) => [first, ...rest].join('\n'));

/** Each option refers to the next. */
const chain = (length, end) =>
  `[s]\n${Array.from({ length }, (_, i) => `o${i} = %(o${i + 1})s\n`).join('')}o${length} = ${end}\n`;

describeWithPython('the reader of zuul.conf', () => {
  test("agrees with Python's on what loads, and on every value", () => {
    const chains = [9, 10, 11].flatMap((length) => [chain(length, 'end'), chain(length, '%%')]);
    const texts = [...fc.sample(file, { seed: 1, numRuns: 4000 }), ...chains, 'a = b\n[s]', ''];
    const expected = python(AS_ZUUL, { texts, env: ENVIRONMENT });
    texts.forEach((text, i) => expect([text, asImport(text)]).toEqual([text, expected[i]]));

    const values = expected.flatMap((sections) => (sections ?? []).flatMap(([, options]) => Object.values(options)));
    expect(expected.filter((sections) => sections === null).length).toBeGreaterThan(500);
    expect(values.filter((text) => text === null).length).toBeGreaterThan(200);
    expect(values.filter((text) => text?.includes('\n')).length).toBeGreaterThan(200);
  });
});

test('references that multiply are refused, and long lines are read, at once', () => {
  const levels = Array.from({ length: 9 }, (_, i) => `o${i} = ${`%(o${i + 1})s`.repeat(50)}\n`);
  const long = `spaces = a${' '.repeat(1e6)}b\nopen = ${'%('.repeat(1e5)}\n`;
  expect(asImport(`[s]\n${levels.join('')}o9 =\n${long}`)[0][1]).toMatchObject({ o0: null, o8: '', open: null });
}, 2000);
