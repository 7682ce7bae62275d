import { createHash } from 'node:crypto';
import { Context } from '../../lib/watcher/context';
import { Metrics } from '../../lib/watcher/metrics';
import { until } from './api-server';

/** A small installation in a fake API, with an observation of it, in which all is well. */

const TENANTS = '- tenant: {name: main}\n';
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const PASSWORDS = [
  { name: 'zuul-keystore', keys: ['password'], restart: false },
  { name: 'zuul-db', keys: ['dburi'], restart: true },
];
const WORKLOADS = [
  { name: 'zuul-watcher', role: 'watcher' },
  { name: 'zookeeper', role: 'zookeeper' },
  { name: 'zuul-db', role: 'database' },
  {
    name: 'zuul-scheduler',
    role: 'scheduler',
    secrets: PASSWORDS,
    file: { kind: 'ConfigMap', name: 'tenants', key: 'main.yaml' },
  },
  { name: 'zuul-executor', role: 'executor' },
  { name: 'zuul-web', role: 'web', secrets: PASSWORDS },
  { name: 'launcher', role: 'nodepool', file: { kind: 'ConfigMap', name: 'nodepool', key: 'nodepool.yaml' } },
];

export const ago = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();

export const setSecret = (api, name, data, metadata = {}) =>
  api.set('secrets', {
    metadata: { name, ...metadata },
    data: Object.fromEntries(Object.entries(data).map(([key, value]) => [key, btoa(value)])),
  });

export function setPod(api, workload, status = {}, ordinal = 0) {
  const labels = { 'cdk8s-zuul/workload': workload, 'controller-revision-hash': 'r1' };
  const containerStatuses = [
    { name: 'main', containerID: 'id', ready: true, state: { running: { startedAt: ago(60) } } },
  ];
  const whole = { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }], containerStatuses, ...status };
  return api.set('pods', {
    metadata: { name: `${workload}-${ordinal}`, labels },
    spec: { nodeName: 'node' },
    status: whole,
  });
}

/** Changes the inventory, which `change` gets as an object. */
export function editInventory(api, change) {
  const inventory = JSON.parse(api.get('configmaps', 'zuul-inventory').data['inventory.json']);
  change(inventory);
  api.set('configmaps', {
    metadata: { name: 'zuul-inventory' },
    data: { 'inventory.json': JSON.stringify(inventory) },
  });
}

/**
 * Makes a workload a Deployment. Each of `pods` is some words: `new` or `old` for its revision, or `stateful` for one
 * that a StatefulSet has left, and perhaps `draining` or `starting`.
 */
export function makeDeployment(api, name, { pods, wanted = 1, entry = {}, metadata = {} }) {
  editInventory(api, ({ workloads }) =>
    Object.assign(
      workloads.find((each) => each.name === name),
      { kind: 'Deployment', ...entry },
    ),
  );
  const counted = pods.filter((words) => !/draining|stateful/.test(words));
  api.set('deployments', {
    metadata: {
      name,
      generation: 1,
      creationTimestamp: ago(5),
      annotations: { 'cdk8s-zuul/revision': 'v' },
      ...metadata,
    },
    spec: { replicas: wanted },
    status: {
      observedGeneration: 1,
      replicas: counted.length,
      updatedReplicas: counted.filter((words) => /new/.test(words)).length,
    },
  });
  for (const [i, words] of pods.entries()) {
    const pod = setPod(api, name, /starting/.test(words) ? { conditions: [] } : {}, i);
    const [revision] = words.split(' ');
    const own = {
      labels: { 'cdk8s-zuul/workload': name, 'pod-template-hash': revision },
      ownerReferences: [{ kind: revision === 'stateful' ? 'StatefulSet' : 'ReplicaSet' }],
      creationTimestamp: ago(revision === 'new' ? 1 : 60),
      deletionTimestamp: /draining/.test(words) ? ago(-60) : undefined,
    };
    api.set('pods', { ...pod, metadata: { ...pod.metadata, ...own } });
  }
}

/** Sets one value of the watcher's state. */
export function setState(api, key, value) {
  const data = { ...api.get('configmaps', 'zuul-watcher-state')?.data, [key]: JSON.stringify(value) };
  api.set('configmaps', { metadata: { name: 'zuul-watcher-state' }, data });
}

function healthyFacts() {
  const backup = { digest: 'd', at: Date.now() / 1000, shape: 's', count: 3 };
  return {
    keystore: { marker: { id: 'm', at: 100 }, shape: 's', volume: { seenAt: 100, backup, hadKeys: true } },
    password: { stored: true, opens: true },
    login: {},
    history: { hasTables: true, isGone: false },
    tenants: { stored: 'same', file: sha256(TENANTS), revision: 'r1', hasLastGood: true, reloading: [], neverRead: {} },
    webs: { 'zuul-web-0': { tenants: { main: { state: 'served', errors: { count: 0, examples: [], unread: {} } } } } },
    nodepool: {
      launchers: { 'launcher-0': { file: sha256('providers: []'), problem: null, providers: ['rack'], failed: {} } },
      nodes: { rack: { ready: 2, 'in-use': 1 } },
    },
    components: { counts: { scheduler: 1, executor: 1, web: 1 }, executors: ['zuul-executor-0.zuul-executor'] },
  };
}

/** @param more Further fields of the inventory. */
export async function healthy(api, more = {}) {
  const workloads = WORKLOADS.map((entry) => ({
    kind: 'StatefulSet',
    replicas: 1,
    revision: 'v',
    secrets: [],
    ...entry,
  }));
  const generated = [
    { type: 'token', name: 'zuul-watcher-key' },
    { type: 'keystore', name: 'zuul-keystore' },
    { type: 'database', name: 'zuul-db', scheme: 'postgresql', address: 'db' },
  ];
  const inventory = { workloads, generated, cronJobs: ['dump'], keyBackup: { generations: 7 }, ...more };
  api.set('configmaps', {
    metadata: { name: 'zuul-inventory' },
    data: { 'inventory.json': JSON.stringify(inventory) },
  });
  api.set('configmaps', { metadata: { name: 'tenants' }, data: { 'main.yaml': TENANTS } });
  api.set('configmaps', { metadata: { name: 'nodepool' }, data: { 'nodepool.yaml': 'providers: []' } });
  api.set('cronjobs', {
    metadata: { name: 'dump', creationTimestamp: ago(10_000) },
    spec: { schedule: '0 * * * *' },
    status: { lastSuccessfulTime: ago(0) },
  });
  setSecret(api, 'zuul-watcher-key', { secret: 'key' });
  setSecret(api, 'zuul-keystore', { password: 'right' });
  setSecret(api, 'zuul-db', { dburi: 'right' });
  for (const { name } of workloads) {
    const metadata = { name, generation: 1, annotations: { 'cdk8s-zuul/revision': 'v' } };
    api.set('statefulsets', {
      metadata,
      spec: { replicas: 1 },
      status: { observedGeneration: 1, updateRevision: 'r1' },
    });
    setPod(api, name);
  }
  const context = new Context(api.client(), new Metrics());
  await until(() => context.installation.exists && context.installation.synced);
  const observation = { kind: 'seen', pod: 'zuul-scheduler-0', facts: healthyFacts(), others: {}, rememberedAt: 0 };
  /** Has the duties see the API as it is now, and take `observation` as current. */
  async function catchUp() {
    await context.installation.refresh();
    context.lastLook = { version: context.version, observation };
  }
  return { api, context, installation: context.installation, observation, facts: observation.facts, catchUp };
}
