/**
 * Times a tenant change from the apply to the REST API: with the watcher, and by zuul-operator's
 * method. Also measures the watcher at rest.
 */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { tenantFile, yaml } from '../__tests__/e2e/support/fixtures';
import { Site } from '../__tests__/e2e/support/site';
import { round, spread } from './support';

const site = new Site('bench');
const IDLE_MINUTES = 4;
const SAMPLES = 16;
/** The kubelet refreshes a pod's mounts 60 to 90 s after it last did. */
const CYCLE_SECONDS = 75;

/** Polls the mount every 10 s, then calls Zuul's command. */
async function operatorMethod(text) {
  const hash = createHash('sha256').update(text).digest('hex');
  for (
    let i = 0;
    i < 30 && !(await site.exec('zuul-scheduler-0', ['sha256sum', '/etc/zuul/tenant/main.yaml'])).startsWith(hash);
    i++
  )
    await setTimeout(10_000);
  await site.exec('zuul-scheduler-0', ['zuul-scheduler', 'smart-reconfigure']);
}

/**
 * Starts the kubelet's cycle anew, and waits until the middle of one of its equal parts. Together the
 * samples cover all of it.
 */
async function waitForPartOfCycle(i) {
  await site.kubectl(['annotate', 'pod', 'zuul-scheduler-0', `bench/sample=${i}`, '--overwrite']);
  await setTimeout(((i + 0.5) / SAMPLES) * CYCLE_SECONDS * 1000);
}

async function time(label, port, before, method?) {
  const times = [];
  for (let i = 0; i < SAMPLES; i++) {
    await before(i);
    const name = `${label}-${i}`;
    const text = yaml(tenantFile(name));
    const started = performance.now();
    await site.applyObjects({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'zuul-tenants' },
      data: { 'main.yaml': text },
    });
    await method?.(text);
    while (!(await (await fetch(`http://127.0.0.1:${port}/api/tenants`)).text()).includes(`"${name}"`)) {
      if (performance.now() - started > 400_000) throw new Error(`tenant ${name} never appeared`);
      await setTimeout(25);
    }
    times.push((performance.now() - started) / 1000);
    console.log(`${name}: ${times[i].toFixed(2)} s`);
  }
  return spread(times);
}

async function atRest() {
  const log = process.env.CLUSTER_AUDIT_LOG;
  const since = new Date().toISOString();
  await setTimeout(IDLE_MINUTES * 60_000);
  const metrics = await site.proxy('services/zuul-watcher:9097', '/metrics');
  const resident = round(Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)[1]) / 1e6, 1);
  if (!log || !existsSync(log)) return { watcher_resident_mb: resident };
  const requests = readFileSync(log, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(
      ({ user, objectRef, requestReceivedTimestamp }) =>
        user.username.endsWith(`:${site.name}:zuul-watcher`) &&
        objectRef?.resource !== 'leases' &&
        requestReceivedTimestamp > since,
    );
  return {
    watcher_resident_mb: resident,
    idle_requests_per_minute: round(new Set(requests.map(({ auditID }) => auditID)).size / IDLE_MINUTES, 1),
  };
}

async function main() {
  await site.install();
  const web = await site.forward('zuul-web', 9000);
  try {
    await site.scaleWatcher(0);
    const polling = await time('polling', web.port, waitForPartOfCycle, operatorMethod);
    await site.scaleWatcher(1);
    await site.wait();
    // The watcher does not go through the mount, so the cycle is nothing to it.
    const watcher = await time('watcher', web.port, () => setTimeout(8000));
    await site.wait();
    const rest = await atRest();
    return { watcher_s: watcher, polling_s: polling, ratio: round(polling.median / watcher.median, 1), ...rest };
  } finally {
    web.stop();
  }
}

main()
  .finally(() => site.remove())
  .then((result) => console.log(JSON.stringify(result)));
