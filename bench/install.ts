/**
 * Times a first install, from the apply to `wait` succeeding, by stage. Then the same for an installation that has lost
 * its namespace, and comes back from its backup. The images are already on the node.
 */
import assert from 'node:assert/strict';
import { BackedUpSite, Outside } from '../__tests__/e2e/support/backups';
import { Site } from '../__tests__/e2e/support/site';
import { median, round } from './support';

const STAGES = {
  watcher: /zuul-watcher/,
  certificates: /certificate\//,
  secrets: /secrets/,
  database: /zuul-db/,
  zookeeper: /zookeeper/,
  zuul: /zuul-(scheduler|web|executor|fingergw)/,
  nodepool: /nodepool/,
  tenants: /tenants/,
  keys: /keys/,
};

async function install() {
  const site = new Site('bench');
  try {
    await site.prepare();
    await site.synth();
    const started = performance.now();
    await site.kubectl(['apply', '--filename', site.dist]);
    const apply = (performance.now() - started) / 1000;
    const lines = [...(await site.wait()).matchAll(/^\[ *([\d.]+)s\] (\S+): ready/gm)];
    const readyAt = (pattern) =>
      apply +
      Math.max(
        ...lines
          .filter(([, , name]) => new RegExp(`^${pattern.source}`).test(name))
          .map(([, seconds]) => Number(seconds)),
      );
    return {
      apply,
      ...Object.fromEntries(Object.entries(STAGES).map(([stage, pattern]) => [stage, readyAt(pattern)])),
      total: (performance.now() - started) / 1000,
    };
  } finally {
    await site.remove();
  }
}

async function comeBack() {
  const outside = new Outside('bench-outside');
  const site = new BackedUpSite('bench', outside);
  try {
    await outside.prepare();
    await site.install();
    await site.build();
    await site.backUp();
    const before = [await site.projectKey(), await site.history()];
    await site.lose();
    const started = performance.now();
    await site.applyAgain();
    await site.wait();
    const seconds = (performance.now() - started) / 1000;
    assert.deepEqual([await site.projectKey(), await site.history()], before);
    return seconds;
  } finally {
    await Promise.all([site.remove(), outside.remove()]);
  }
}

const RUNS = 3;

async function main() {
  const installs = [];
  const returns = [];
  for (let run = 0; run < RUNS; run++) {
    installs.push(await install());
    returns.push(await comeBack());
  }
  const stages = Object.fromEntries(
    Object.keys(installs[0]).map((stage) => [stage, round(median(installs.map((run) => run[stage])), 1)]),
  );
  const range = (values) => [Math.min(...values), Math.max(...values)].map((value) => round(value, 1));
  console.log(JSON.stringify({ seconds_until_ready: stages, range: range(installs.map(({ total }) => total)) }));
  const ratio = round(median(returns) / stages.total);
  console.log(JSON.stringify({ seconds_until_restored: round(median(returns), 1), range: range(returns), ratio }));
}

void main();
