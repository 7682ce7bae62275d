import * as z from 'zod';
import { SpecError } from '../../lib';
import { OutputFile, toOutput } from '../../lib/plan/output';
import { planOutputs } from '../../lib/plan/plan';
import { AUTH_DRIVERS, CONNECTION_DRIVERS } from '../../lib/spec/options';
import { specSchema } from '../../lib/spec/schema';
import { file, mistakes, synth } from '../support/synth';
import {
  GUARDED,
  KUBERNETES_PARTS,
  LIVE,
  OPTION_FILES,
  RESTARTING,
  RESTARTING_OPTIONS,
  Sample,
  SITE,
} from './field-classes';

/** The paths of the innermost fields. `0` stands for any item of a list, and `NAME` for any name. */
function pathsIn(schema, path = []) {
  if (schema.anyOf) return schema.anyOf.filter(({ type }) => type !== 'null').flatMap((one) => pathsIn(one, path));
  if (schema.items) return pathsIn(schema.items, [...path, 0]);
  if (schema.additionalProperties?.properties) return pathsIn(schema.additionalProperties, [...path, 'NAME']);
  const fields = Object.entries(schema.properties ?? {});
  return fields.length > 0 ? fields.flatMap(([name, field]) => pathsIn(field, [...path, name])) : [path.join('.')];
}

const DRIVERS = { 'connections.NAME': CONNECTION_DRIVERS, 'auth.NAME': AUTH_DRIVERS };

/** A pool's fields are those of `executor`, and __tests__/constructs/executors.test.ts shows that they act as those. */
const isInPool = (path) => path.startsWith('executor.pools.');

/** Only a remote site has these, where they change a ConfigMap that each upload reads anew. */
const isRemoteOnly = (path) => path.startsWith('remote.logs.');

const FIELDS = [
  ...pathsIn(z.toJSONSchema(specSchema)).filter((path) => !isInPool(path) && !isRemoteOnly(path)),
  ...Object.entries(DRIVERS).flatMap(([section, drivers]) =>
    [...drivers.values()].flatMap(({ options }) => options.map((option) => `${section}.${option}`)),
  ),
];

function expand(pattern) {
  const [, before, choices, after] = /^(.*?)\{(.*?)\}(.*)$/.exec(pattern) ?? [];
  return choices ? choices.split(',').flatMap((choice) => expand(before + choice + after)) : [pattern];
}

const expandAll = (patterns) => patterns.split(/\s+/).flatMap(expand);
const samplesOf = (table) =>
  Object.entries(table).flatMap(([pattern, sample]) => expand(pattern).map((path) => [path, sample]));

const live = samplesOf(LIVE);
const restarting = samplesOf(RESTARTING);
const guarded = Object.entries(GUARDED).flatMap(([rule, table]) => samplesOf(table).map((row) => [rule, ...row]));
const options = Object.entries(RESTARTING_OPTIONS).flatMap(([section, names]) =>
  expandAll(names).map((option) => [section, option]),
);

const optionFiles = Object.entries(OPTION_FILES).flatMap(([kind, paths]) =>
  expandAll(paths).map((path) => [path, kind]),
);

/** The field that has a class for this path. */
function classedAs(path) {
  for (const [field, parts] of Object.entries(KUBERNETES_PARTS)) {
    const part = expandAll(parts).find((candidate) => `.${path}`.endsWith(`.${field}.${candidate}`));
    if (part) return path.slice(0, -part.length - 1);
  }
  return path;
}

test('every field of the schema has exactly one class in field-classes.ts, and no other field has any', () => {
  const classed = [
    ...[...live, ...restarting].map(([path]) => path),
    ...guarded.map(([, path]) => path),
    ...options.map((steps) => steps.join('.')),
    ...optionFiles.flatMap(([path]) => expand(`${path}.{file,secretName,key}`)),
  ];
  expect(classed.sort()).toEqual([...new Set(FIELDS.map(classedAs))].sort());
});

/** A copy of a spec, with a value at each of these paths. */
function withValues(spec, values) {
  const copy = JSON.parse(JSON.stringify(spec));
  for (const [path, value] of Object.entries(values)) {
    const steps = path.split('.');
    const holder = steps.slice(0, -1).reduce((at, step, i) => (at[step] ??= steps[i + 1] === '0' ? [] : {}), copy);
    holder[steps.at(-1)] = structuredClone(value);
  }
  return JSON.parse(JSON.stringify(copy));
}

const outputOf = (spec) => toOutput([new OutputFile('zuul.k8s.yaml', JSON.stringify(synth(spec).objects))]);

/** Many samples start from one site. */
const oldOutputs = new Map();

function planSample(path, sample) {
  const { value, site, along } = sample instanceof Sample ? sample : new Sample(sample);
  const before = withValues(SITE, site);
  const key = JSON.stringify(site);
  if (!oldOutputs.has(key)) oldOutputs.set(key, outputOf(before));
  return planOutputs(oldOutputs.get(key), outputOf(withValues(before, { ...along, [path]: value })));
}

function expectRestart({ hazards, restarts }) {
  expect(hazards).toEqual([]);
  expect(restarts).not.toEqual([]);
}

test.each(live)('%s is live', (path, sample) => {
  const plan = planSample(path, sample);
  expect(plan).toMatchObject({ hazards: [], restarts: [] });
  expect([...plan.created, ...plan.changed, ...plan.removed]).not.toEqual([]);
});

test.each(restarting)('%s restarts', (path, sample) => expectRestart(planSample(path, sample)));

test.each(guarded)('%s guards %s', (rule, path, sample) => {
  expect([...new Set(planSample(path, sample).hazards.map((hazard) => hazard.rule))]).toEqual([rule]);
});

/** An option takes a variable, unless synth must know its value or that value is a secret. */
const OPTION_VALUES = ['%(ZUUL_SECRET)s', 9123, true, '/var/lib/zuul/other', '::', 'gzip'];

const AS_ROOT = { name: 'executor', securityContext: { runAsUser: 0, runAsNonRoot: false } };

/** What else a site must have for an option to be taken. */
const OPTION_NEEDS = { cgroup_memory_limit: { 'executor.podTemplate': { spec: { containers: [AS_ROOT] } } } };

const driverWith = (section, option) =>
  [...(DRIVERS[section] ?? [])].find(([, known]) => known.options.includes(option))?.[0];

test.each(options)('the option %s.%s restarts', (section, option) => {
  const env = [...SITE.env, { name: 'ZUUL_SECRET', valueFrom: { secretKeyRef: { name: 'a', key: 'b' } } }];
  const driver = driverWith(section, option);
  const site = driver ? { env, [section]: { driver, secretName: 'section' } } : { env, ...OPTION_NEEDS[option] };
  const refusals = [];
  for (const value of OPTION_VALUES) {
    try {
      return expectRestart(planSample(`${section}.${option}`, new Sample(value, site)));
    } catch (error) {
      if (!(error instanceof SpecError)) throw error;
      refusals.push(error.message);
    }
  }
  throw new Error(`Synth takes none of OPTION_VALUES. Add one that it does.\n${refusals.join('\n')}`);
});

/** It passes for the file of every option. */
const anyFile = (text) => ({
  file: file(`version: 1\n# -----BEGIN CERTIFICATE----- -----BEGIN PUBLIC KEY-----\na: ${text}`),
});

test.each(optionFiles)('the file of %s is %s', (path, kind) => {
  const [, section, option] = /(.*)\.(.*)/.exec(path);
  const driver = driverWith(section, option);
  const tracing = { enabled: true, protocol: option === 'certificate_file' ? 'http/protobuf' : 'grpc' };
  const site = driver ? { [section]: { driver, secretName: 'section' } } : { tracing };
  const change = (from, to) => planSample(path, new Sample(to, { ...site, [path]: from }));

  expectRestart(change({ secretName: 'a' }, { secretName: 'b' }));
  expectRestart(change({ secretName: 'a' }, { secretName: 'a', key: 'b' }));
  if (kind === 'credential') {
    expect(mistakes(() => change(anyFile('old'), undefined))).toEqual([expect.stringContaining('is a credential')]);
    return;
  }
  const { restarts, liveFiles } = change(anyFile('old'), anyFile('new'));
  const [lines, others] =
    kind === 'live' ? [liveFiles, restarts] : [restarts.flatMap((each) => each.reasons), liveFiles];
  expect(others).toEqual([]);
  expect([...new Set(lines)]).toEqual([expect.stringContaining(` /etc/zuul-files/${path}/file`)]);
});
