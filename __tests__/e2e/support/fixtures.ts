import { stringify } from 'yaml';
import { isReady, OWN_CLUSTER } from './namespace';

/** What a Zuul needs around it: a Git server, a machine to build on, and the jobs. */

export const yaml = (value) => stringify(value, { version: '1.1', aliasDuplicateObjects: false });

const NODE_START = `set -e
command -v sshd || { apt-get update && apt-get install -y git openssh-server python3; }
id zuul || useradd --create-home --password '*' zuul
mkdir -p /run/sshd /srv/git
git daemon --base-path=/srv/git --export-all --enable=receive-pack --reuseaddr --detach
exec /usr/sbin/sshd -D -e`;

/** A pod with a headless Service of the same name. */
export async function addServer(namespace, name, container) {
  const pod = {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name, labels: { fixture: name } },
    spec: { terminationGracePeriodSeconds: 1, containers: [{ name, ...container }] },
  };
  await namespace.until('the namespace has its account', () => namespace.get('serviceaccount', 'default'));
  await namespace.applyObjects(pod, {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name },
    spec: { clusterIP: 'None', publishNotReadyAddresses: true, selector: { fixture: name } },
  });
  await namespace.until(`${name} is ready`, async () => isReady(await namespace.get('pod', name)), 300);
}

export const addNode = (namespace) =>
  addServer(namespace, 'node', {
    image: OWN_CLUSTER ? 'localhost/test-node:1' : 'docker.io/library/debian:12',
    command: ['sh', '-c', NODE_START],
    readinessProbe: { exec: { command: ['test', '-e', '/run/sshd.pid'] }, periodSeconds: 2 },
  });

export const authorize = (namespace, publicKey) =>
  namespace.exec(
    'node',
    ['sh', '-c', 'install -d -o zuul -m 700 ~zuul/.ssh && cat >> ~zuul/.ssh/authorized_keys'],
    `${publicKey}\n`,
  );

const COMMIT = `import json, pathlib, subprocess, sys
repository = pathlib.Path("/srv/git", sys.argv[1])
git = lambda *args: subprocess.check_output(["git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=test@example.org", *args], text=True).strip()
if not repository.exists():
    repository.mkdir()
    git("init", "--initial-branch=master")
    git("commit", "--allow-empty", "--message=Start")
for name, content in json.load(sys.stdin).items():
    (repository / name).parent.mkdir(exist_ok=True)
    (repository / name).write_text(content)
git("add", "--all")
git("commit", "--allow-empty", "--message=Change")
print(git("rev-parse", "HEAD~", "HEAD"))`;

/** Commits files to a repository of the Git server, and returns the old and the new revision. */
export async function commit(namespace, repository, files = {}) {
  const [oldrev, newrev] = (await namespace.exec('node', ['python3', '-c', COMMIT, repository], JSON.stringify(files)))
    .trim()
    .split('\n');
  return { oldrev, newrev };
}

/** A job in a pipeline of the same name. */
export function job(name, label, tasks, fields = {}) {
  const nodeset = { nodes: label ? [{ name: 'worker', label }] : [] };
  return {
    [`zuul.d/${name}.yaml`]: yaml([
      { pipeline: { name, manager: 'independent', 'post-review': true, trigger: {} } },
      { job: { name, parent: null, run: `playbooks/${name}.yaml`, nodeset, ...fields } },
      { project: { [name]: { jobs: [name] } } },
    ]),
    [`playbooks/${name}.yaml`]: yaml([{ hosts: label ? 'all' : 'localhost', gather_facts: false, tasks }]),
  };
}

/** It prints a numbered line each second until the test lets it go. */
export const heldJob = (name, label, lastTasks = []) =>
  job(name, label, [
    { zuul_console: null },
    { shell: 'n=0; until test -e /tmp/release-{{ zuul.build }}; do echo tick $((n+=1)); sleep 1; done; echo released' },
    ...lastTasks,
  ]);

export const JOBS = {
  ...job('quick', 'static', [{ raw: 'echo {{ zuul.ansible_version }} > /tmp/built-{{ zuul.build }}' }]),
  ...heldJob('held', 'static'),
};

export const launcherJob = (host) => ({
  ...job('launched', 'launched', [{ raw: 'touch /tmp/built-{{ zuul.build }}' }]),
  'zuul.d/providers.yaml': yaml([
    { image: { name: 'debian', type: 'cloud' } },
    { flavor: { name: 'any' } },
    { label: { name: 'launched', image: 'debian', flavor: 'any' } },
    {
      section: {
        name: 'rack',
        connection: 'rack',
        flavors: [{ name: 'any' }],
        images: [{ name: 'debian', username: 'zuul' }],
        nodes: [{ name: host, label: 'launched' }],
      },
    },
    { provider: { name: 'rack', section: 'rack', labels: [{ name: 'launched' }] } },
  ]),
});

/** A job on a pod of zuul-launcher's, through the connection `cluster`, with the tags that docs/pod-nodes.md asks for. */
export function launcherPodJob(namespace) {
  const tags = { 'pod-security.kubernetes.io/enforce': 'baseline', 'cdk8s-zuul/namespace': namespace };
  const containers = [{ name: 'pod', image: 'docker.io/library/python:3.12', command: ['sleep', 'infinity'] }];
  const labels = [{ name: 'pod', kind: 'pod', tags, spec: { containers, terminationGracePeriodSeconds: 0 } }];
  return {
    ...job('on-pod', 'pod', [{ raw: 'test -n "$KUBERNETES_SERVICE_HOST"' }]),
    'zuul.d/pods.yaml': yaml([
      { image: { name: 'python', type: 'cloud' } },
      { flavor: { name: 'pod' } },
      { label: { name: 'pod', image: 'python', flavor: 'pod' } },
      { section: { name: 'pods', connection: 'cluster', flavors: [{ name: 'pod' }], images: [{ name: 'python' }] } },
      { provider: { name: 'pods', section: 'pods', labels } },
    ]),
  };
}

/** The tenant `main` with the jobs, and empty tenants of the other names. */
export const tenantFile = (...others) => [
  { 'authorization-rule': { name: 'tester', conditions: [{ sub: 'tester' }] } },
  { tenant: { name: 'main', 'admin-rules': ['tester'], source: { code: { 'config-projects': ['config'] } } } },
  ...others.map((name) => ({ tenant: { name, source: {} } })),
];

export const tenantWith = (name, projects, kind = 'untrusted') => ({
  tenant: { name, source: { code: { [`${kind}-projects`]: projects } } },
});

/** Zuul stores this, and only then finds that it cannot load it. */
export const UNLOADABLE_TENANT = tenantWith('twice', ['config', 'config']);

export const nodepoolFile = (host, labels = ['static']) => ({
  labels: labels.map((name) => ({ name })),
  providers: [
    {
      name: 'Static rack',
      driver: 'static',
      pools: [
        {
          name: 'main',
          nodes: [{ name: host, labels, username: 'zuul', 'max-parallel-jobs': 2, 'python-path': '/usr/bin/python3' }],
        },
      ],
    },
  ],
});
