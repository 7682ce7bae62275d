import { join } from 'node:path';
import { isReady, ROOT } from '../support/namespace';
import { Site, SMALL } from '../support/site';

/** KEDA does not run here. The tests read what its ScaledObject names, and scale as it would. */

const site = new Site('autoscale');
const CRD = join(ROOT, '../shared/crds/keda.sh_scaledobjects.yaml');
const AUTOSCALE = { min: 1, max: 3, target: 1 };

const replicas = async (workload) => (await site.get(workload)).spec.replicas;
const scale = (workload, count) => site.kubectl(['scale', workload, `--replicas=${count}`]);
const podsOf = async (name) =>
  (await site.pods(name)).map(({ metadata }) => [metadata.name, metadata.deletionTimestamp]);

/** What a ScaledObject's formula comes to. Undefined if a series is missing, which KEDA takes for an error. */
async function figureOf(name) {
  const { triggers, advanced } = (await site.get('scaledobject', name)).spec;
  let sum = 0;
  for (const term of advanced.scalingModifiers.formula.split(' + ')) {
    const { url, valueLocation } = triggers.find((trigger) => trigger.name === term).metadata;
    const line = (await site.request(url)).body.split('\n').find((each) => each.startsWith(`${valueLocation} `));
    if (!line) return undefined;
    sum += Number(line.slice(valueLocation.length));
  }
  return sum;
}

const untilFigure = (name, value) => site.until(`it is ${value}`, async () => (await figureOf(name)) === value, 240);

async function applyBy(mode) {
  await site.synth();
  await site.kubectl(['apply', ...mode, '--filename', site.dist]);
}

beforeAll(async () => {
  site.spec.zookeeper = { count: 1 };
  site.spec.executor = { ...site.spec.executor, ...SMALL, count: 2, max_starting_builds: 10 };
  site.spec.merger = { ...SMALL, count: 2 };
  await site.install();
});

afterAll(async () => {
  await site.remove();
  await site.kubectl(['delete', '--filename', CRD, '--ignore-not-found']);
});

test('leaving a count out does drop it to 1, which is why synth refuses that', async () => {
  site.spec.merger.count = 'external';
  await expect(site.synth()).rejects.toThrow('count-dropped');
  await site.apply('--allow', 'count-dropped');
  expect(await replicas('statefulset/zuul-merger')).toBe(1);
  site.spec.merger.count = 2;
  await site.apply();
});

test.each([
  ['client-side', 'executor', 'deployment/zuul-executor', []],
  ['server-side', 'merger', 'statefulset/zuul-merger', ['--server-side']],
])('after releaseCount, a %s apply with no count keeps every pod', async (_, field, workload, mode) => {
  site.spec[field].releaseCount = true;
  await applyBy(mode);
  await site.wait();
  const pods = await podsOf(`zuul-${field}`);
  Object.assign(site.spec[field], { count: 'external', releaseCount: undefined });
  await applyBy(mode);
  await site.wait();
  expect(await replicas(workload)).toBe(2);
  expect(await podsOf(`zuul-${field}`)).toEqual(pods);
});

test('a scale through the subresource survives both kinds of apply, and is no drift', async () => {
  await scale('deployment/zuul-executor', 3);
  await scale('statefulset/zuul-merger', 0);
  for (const mode of [[], ['--server-side']]) {
    await applyBy(mode);
    expect([await replicas('deployment/zuul-executor'), await replicas('statefulset/zuul-merger')]).toEqual([3, 0]);
    expect(await site.tryKubectl(['diff', ...mode, '--filename', site.dist])).toMatchObject({ status: 0, stdout: '' });
  }
  await scale('deployment/zuul-executor', 1);
  await scale('statefulset/zuul-merger', 1);
  await site.wait();
});

test('status is not ready until KEDA has taken the ScaledObjects on', async () => {
  await site.kubectl(['apply', '--server-side', '--filename', CRD]);
  await site.kubectl(['wait', '--for=condition=Established', '--filename', CRD]);
  for (const field of ['executor', 'merger'])
    Object.assign(site.spec[field], { count: undefined, autoscale: AUTOSCALE });
  await site.apply();
  for (const name of ['zuul-executor', 'zuul-merger']) {
    await site.until('status asks for KEDA', async () =>
      (await site.status()).check(`scaledobject/${name}`).detail.includes('Is KEDA running?'),
    );
    const status = { conditions: [{ type: 'Ready', status: 'True' }] };
    await site.kubectl([
      'patch',
      'scaledobject',
      name,
      '--subresource=status',
      '--type=merge',
      '--patch',
      JSON.stringify({ status }),
    ]);
  }
  await site.wait();
  await untilFigure('zuul-merger', 0);
});

test('the figure rises with queued and running builds and falls again, and scaling down kills none', async () => {
  await untilFigure('zuul-executor', 0);
  const first = await site.holdBuild();
  await untilFigure('zuul-executor', 1);

  // The merger prepares the second build, which then waits for an executor that is not paused.
  const firstPod = await site.executor();
  await site.exec(firstPod, ['zuul-executor', 'pause']);
  const second = site.holdBuild();
  await untilFigure('zuul-executor', 2);
  await scale('deployment/zuul-executor', 2);
  const builds = [first, await second];

  await site.until('both are ready', async () => (await site.pods('zuul-executor')).filter(isReady).length === 2);
  await scale('deployment/zuul-executor', 1);
  const draining = await site.until('one drains', async () => {
    const check = (await site.status()).check('zuul-executor');
    return check.detail.includes('finishing builds') && check;
  });
  expect(draining.state).toBe('ready');
  for (const build of builds) expect(await build.finish()).toMatchObject({ result: 'SUCCESS' });
  await untilFigure('zuul-executor', 0);
});

test('with no scheduler the figure goes missing, and is not taken for none', async () => {
  await scale('statefulset/zuul-scheduler', 0);
  await untilFigure('zuul-executor', undefined);
  expect(await figureOf('zuul-merger')).toBeUndefined();
});

test("web's autoscaler is accepted, and status says that it gets no figures", async () => {
  site.spec.web = { autoscale: { min: 1, max: 2 } };
  await site.apply();
  const isExplained = ({ state, detail }) => state === 'waiting' && /unable to.*Is metrics-server running/.test(detail);
  await site.until('it says so', async () =>
    isExplained((await site.status()).check('horizontalpodautoscaler/zuul-web')),
  );
});
