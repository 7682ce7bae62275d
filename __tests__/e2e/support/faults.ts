import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { isReady, ROOT, run, start, succeeded } from './namespace';

export const CRASHING_MERGER = {
  podTemplate: { spec: { containers: [{ name: 'merger', args: ['sh', '-c', 'echo last words; exit 3'] }] } },
};

export const apiServer = async (verb) => succeeded(await run(join(ROOT, '__tests__/e2e/cluster/cluster.sh'), [`api-${verb}`]), verb);

/** As `cmctl renew` does it. */
export async function renew(site, name) {
  const before = (await site.secret(name))['tls.crt'];
  const condition = {
    type: 'Issuing',
    status: 'True',
    reason: 'ManuallyTriggered',
    message: 'Renewed by a test',
    lastTransitionTime: new Date().toISOString().replace(/\.\d+/, ''),
  };
  await site.kubectl([
    'patch',
    'certificate',
    name,
    '--subresource=status',
    '--type=json',
    '--patch',
    JSON.stringify([{ op: 'add', path: '/status/conditions/-', value: condition }]),
  ]);
  await site.until(`${name} is renewed`, async () => (await site.secret(name))['tls.crt'] !== before);
}

/** Runs `action`, and returns the fewest ZooKeeper servers that were ready at any moment of it. */
export async function fewestInQuorum(site, action) {
  const ready = new Map((await site.pods('zookeeper')).map((pod) => [pod.metadata.name, isReady(pod)]));
  const watch = start('kubectl', [
    'get',
    '--raw',
    `/api/v1/namespaces/${site.name}/pods?watch=1&labelSelector=cdk8s-zuul/workload%3Dzookeeper`,
  ]);
  let fewest = Infinity;
  createInterface({ input: watch.stdout }).on('line', (line) => {
    const { object } = JSON.parse(line);
    ready.set(object.metadata.name, isReady(object));
    fewest = Math.min(fewest, [...ready.values()].filter(Boolean).length);
  });
  await action().finally(() => watch.kill());
  return fewest;
}

/** The workloads whose pod template `action` changes, once the watcher has caught up. Each is listed once for each change. */
export async function restartedBy(site, action) {
  const generations = async () =>
    (await site.get('statefulsets,deployments')).items
      .filter(({ metadata }) => metadata.name !== 'zuul-watcher')
      .map(({ metadata }) => metadata);
  const before = await generations();
  await action();
  await site.untilCheck('restarts', 'ready');
  return (await generations())
    .flatMap(({ name, generation }) => Array(generation - before.find((old) => old.name === name).generation).fill(name))
    .sort();
}

export const kill = (site, ...pods) => site.kubectl(['delete', 'pod', ...pods, '--grace-period=1', '--wait=false']);

export async function zookeeperLeader(site) {
  for (const { metadata } of await site.pods('zookeeper')) {
    if (
      (await site.exec(metadata.name, ['bash', '-c', 'exec 3<>/dev/tcp/127.0.0.1/2181; echo srvr >&3; cat <&3'])).includes('Mode: leader')
    )
      return metadata.name;
  }
  throw new Error('ZooKeeper has no leader');
}

/** Destroys every ZooKeeper pod and volume at once. */
export async function destroyZooKeeper(site) {
  const selector = '--selector=cdk8s-zuul/workload=zookeeper';
  const old = (await site.get('pods,pvc', selector)).items.map(({ metadata }) => metadata.uid);
  await site.kubectl(['delete', 'pvc,pods', selector, '--grace-period=1', '--wait=false']);
  await site.until(
    'they are gone',
    async () => !(await site.get('pods,pvc', selector)).items.some(({ metadata }) => old.includes(metadata.uid)),
  );
}

/** Runs a CronJob now, to its end. */
export async function runNow(site, cronJob) {
  const name = `${cronJob}-${Date.now()}`;
  await site.kubectl(['create', 'job', name, `--from=cronjob/${cronJob}`]);
  await site.until(`${name} ends`, async () => (await site.get('job', name)).status.succeeded);
}

/** Runs Python that has a ZooKeeper client, `zk`. */
export const inZooKeeper = (site, code) =>
  site.exec('zuul-scheduler-0', [
    'python3',
    '-c',
    `from kazoo.client import KazooClient
zk = KazooClient("zookeeper:2281", use_ssl=True, ca="/tls/client/ca.crt", certfile="/tls/client/tls.crt", keyfile="/tls/client/tls.key")
zk.start(); ${code}; zk.stop()`,
  ]);
