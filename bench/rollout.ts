/**
 * Rolls three busy executors, first with `overlap` and then `one-by-one`, while jobs of one length keep coming.
 * A rollout is timed from the apply until the last old executor has gone.
 */
import { setTimeout } from 'node:timers/promises';
import { job } from '../__tests__/e2e/support/fixtures';
import { isReady } from '../__tests__/e2e/support/namespace';
import { Site, SMALL } from '../__tests__/e2e/support/site';
import { round, spread } from './support';

const EXECUTORS = 3;
/** An executor that drains looks for its last build only every 30 s, which would dwarf a much shorter job. */
const SLEEP_SECONDS = 180;
const SECONDS_BETWEEN_JOBS = 15;

interface Build {
  readonly start_time: string;
  readonly end_time: string;
  readonly duration: number;
}

interface Pod {
  readonly metadata: { readonly name: string; readonly uid: string };
}

interface Enqueued {
  readonly at: number;
  readonly builds: () => Promise<Build[]>;
}

const site = new Site('rollout');
const executors = (): Promise<Pod[]> => site.pods('zuul-executor');

/** Zuul's times are in UTC, and do not say so. */
const timeOf = (text: string) => Date.parse(`${text}Z`);

function configure(fields: object): void {
  Object.assign(site.spec.executor, { ...SMALL, count: EXECUTORS, max_starting_builds: 10, min_avail_mem: 1 }, fields);
}

async function isBusy({ metadata }: Pod): Promise<boolean> {
  return (await site.exec(metadata.name, ['ls', '/var/lib/zuul/builds'])).trim() !== '';
}

/** Enqueues a job at a steady pace until `stop`, which returns them all. */
function keepBusy(): { stop: () => Promise<Enqueued[]> } {
  const enqueued: Enqueued[] = [];
  let isOn = true;
  async function run(): Promise<void> {
    while (isOn) {
      const builds = await site.enqueue('sleep');
      enqueued.push({ at: Date.now(), builds });
      await setTimeout(SECONDS_BETWEEN_JOBS * 1000);
    }
  }
  const running = run();
  return {
    async stop() {
      isOn = false;
      await running;
      return enqueued;
    },
  };
}

async function rollOut(rollout: string): Promise<{ from: number; to: number }> {
  configure({ rollout, env: [{ name: 'ROUND', value: 'old' }] });
  await site.apply();
  await site.wait(600);
  const old = await executors();
  await site.until('each is busy', async () => (await Promise.all(old.map(isBusy))).every(Boolean), 600);

  configure({ env: [{ name: 'ROUND', value: 'new' }] });
  await site.synth();
  const from = Date.now();
  await site.kubectl(['apply', '--filename', site.dist]);
  const isOld = (pod: Pod) => old.some(({ metadata }) => metadata.uid === pod.metadata.uid);
  const isDone = (pods: Pod[]) => !pods.some(isOld) && pods.filter(isReady).length === EXECUTORS;
  await site.until('the rollout ends', async () => isDone(await executors()), 10 * SLEEP_SECONDS);
  return { from, to: Date.now() };
}

async function main(): Promise<void> {
  configure({});
  Object.assign(site.spec, { zookeeper: { count: 1 }, launcher: undefined });
  await site.install(job('sleep', undefined, [{ command: `sleep ${SLEEP_SECONDS}` }]));
  const load = keepBusy();
  const rollouts = { overlap: await rollOut('overlap'), 'one-by-one': await rollOut('one-by-one') };
  const enqueued = await load.stop();

  // It throws unless the build passed at its first attempt.
  const jobs = [];
  for (const { at, builds } of enqueued) jobs.push({ at, build: (await site.passed(builds)) as Build });
  console.log(`All ${jobs.length} builds passed at their first attempt.`);
  for (const [name, { from, to }] of Object.entries(rollouts)) {
    const seconds = (to - from) / 1000;
    const ended = jobs.filter(({ build }) => timeOf(build.end_time) >= from && timeOf(build.end_time) <= to);
    const longest = Math.max(...ended.map(({ build }) => build.duration));
    const during = jobs.filter(({ at }) => at >= from && at <= to);
    // Zuul keeps whole seconds.
    const waits = during.map(({ at, build }) => Math.max(0, (timeOf(build.start_time) - at) / 1000));
    const figures = {
      seconds: round(seconds, 0),
      longest_job_s: round(longest, 0),
      ratio: round(seconds / longest),
      new_builds: waits.length,
      wait_s: spread(waits, 0),
    };
    console.log(`${name}: ${JSON.stringify(figures)}`);
  }
}

void main().finally(() => site.remove());
