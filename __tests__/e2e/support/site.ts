import { createHmac, randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addNode, authorize, commit, JOBS, nodepoolFile, tenantFile, yaml } from './fixtures';
import { final, isReady, KUBECONFIG, Namespace, ROOT, run, succeeded } from './namespace';

export const randomSecret = () => randomBytes(20).toString('hex');

/** So that several replicas of everything fit one small node. */
export const SMALL = { resources: { requests: { cpu: '10m', memory: '64Mi' } } };

const REQUEST = `import json, ssl, sys, urllib.error, urllib.request
r = json.load(sys.stdin)
request = urllib.request.Request(r["url"], r.get("body", "").encode() or None, r["headers"])
try:
    answer = urllib.request.urlopen(request, timeout=100, context=ssl.create_default_context(cadata=r.get("ca")))
except urllib.error.HTTPError as error:
    answer = error
print(json.dumps({"status": answer.status, "body": answer.read().decode()}))`;

/**
 * An installation as a user has it: a folder with a spec, and a namespace. Tests change the fields,
 * then call `apply`.
 */
export class Site extends Namespace {
  directory = mkdtempSync(join(tmpdir(), 'cdk8s-zuul-e2e-'));
  dist = join(this.directory, 'dist');
  /** The checkout whose command is run. */
  release = ROOT;
  /** A cdk8s app that reads site.yaml. With one, the folder is a TypeScript project and has no zuul-spec.yaml. */
  app;
  adminSecret = randomSecret();
  nodeHost = `node.${this.name}.svc.cluster.local`;
  tenants = tenantFile();
  nodepool = nodepoolFile(this.nodeHost);
  spec = {
    namespace: this.name,
    connections: { code: { driver: 'git', baseurl: `git://${this.nodeHost}` } },
    auth: {
      admin: {
        driver: 'HS256',
        default: true,
        realm: 'test',
        issuer_id: 'test',
        client_id: 'zuul',
        secretName: 'admin',
      },
    },
    scheduler: { config: { file: 'tenants.yaml' } },
    // The executor shares its node with the whole cluster, and would refuse builds under that load.
    executor: { load_multiplier: 100, min_avail_hdd: 0.1, min_avail_inodes: 0.1 },
    launcher: { config: { file: 'nodepool.yaml' } },
  };

  /** The namespace, with the Git server and the node in it. */
  async prepare(files = JOBS) {
    await this.create();
    await this.setSecret('admin', { secret: this.adminSecret });
    await addNode(this);
    await commit(this, 'config', files);
  }

  async install(files?) {
    await this.prepare(files);
    await this.apply();
    await this.wait();
    await this.authorizeExecutor();
  }

  async authorizeExecutor() {
    await authorize(this, (await this.status()).executorPublicKey);
  }

  async remove() {
    rmSync(this.directory, { recursive: true, force: true });
    await super.remove();
    // What podNodes puts outside the namespace.
    const kinds = 'namespace,clusterrolebinding,clusterrole,validatingadmissionpolicybinding,validatingadmissionpolicy';
    await this.kubectl(['delete', kinds, `--selector=cdk8s-zuul/namespace=${this.name}`, '--wait=false']);
  }

  cli(args, options = {}) {
    return run(process.execPath, [join(this.release, 'build/bin/cdk8s-zuul.js'), ...args], {
      cwd: this.directory,
      ...options,
    });
  }

  /** A command that talks to the cluster. */
  command(args, options?) {
    return this.cli([...args, '--namespace', this.name, '--kubeconfig', KUBECONFIG], options);
  }

  async synth(...args) {
    const write = (name, text) => writeFileSync(join(this.directory, name), text);
    write(this.app ? 'site.yaml' : 'zuul-spec.yaml', yaml(this.spec));
    write('tenants.yaml', yaml(this.tenants));
    write('nodepool.yaml', yaml(this.nodepool));
    if (this.app) {
      write('main.ts', this.app);
      write('cdk8s.yaml', yaml({ app: `"${ROOT}/node_modules/.bin/tsx" main.ts` }));
    }
    succeeded(await this.cli(['synth', ...args]), 'synth');
  }

  async apply(...synthArgs) {
    await this.synth(...synthArgs);
    return this.kubectl(['apply', '--filename', this.dist]);
  }

  /** Runs `cdk8s-zuul wait`, and returns what it printed. */
  async wait(seconds = 300) {
    const stop = new AbortController();
    let result;
    void this.command(['wait', '--timeout', `${seconds}s`], { signal: stop.signal }).then((value) => (result = value));
    try {
      return succeeded(await this.until('cdk8s-zuul wait ends', () => result, seconds + 30), 'cdk8s-zuul wait');
    } finally {
      stop.abort();
    }
  }

  async status() {
    const status = JSON.parse((await this.command(['status', '--json'])).stdout);
    return { ...status, check: (name) => status.checks.find((check) => check.name === name) };
  }

  /** Waits until a check of `status` has this state, and returns it. */
  untilCheck(name, state, seconds?) {
    return this.until(
      `${name} is ${state}`,
      async () => [(await this.status()).check(name)].find((check) => check?.state === state),
      seconds,
    );
  }

  async events(reason) {
    return ((await this.get('events', `--field-selector=reason=${reason}`))?.items ?? []).map(({ message }) => message);
  }

  /** Which pod of each name runs, and how often it has restarted. */
  async processes() {
    return Object.fromEntries(
      (await this.pods()).map((pod) => [
        pod.metadata.name,
        `${pod.metadata.uid} ${pod.status.containerStatuses?.[0].restartCount}`,
      ]),
    );
  }

  /** The name of a pod that takes builds. */
  async executor(group = 'zuul-executor') {
    return (await this.pods(group)).find(isReady).metadata.name;
  }

  async leader() {
    return (await this.get('lease', 'zuul-watcher')).spec.holderIdentity;
  }

  async scaleWatcher(replicas) {
    await this.kubectl(['scale', 'deployment/zuul-watcher', `--replicas=${replicas}`]);
    await this.until(`${replicas} watchers run`, async () => (await this.pods('zuul-watcher')).length === replicas);
  }

  /** An HTTP request from inside the cluster. */
  async request(url, { headers = {}, body, ca } = {}) {
    return JSON.parse(await this.exec('node', ['python3', '-c', REQUEST], JSON.stringify({ url, headers, body, ca })));
  }

  proxy(target, path) {
    return this.kubectl(['get', '--raw', `/api/v1/namespaces/${this.name}/${target}/proxy${path}`]);
  }

  async api(path) {
    return JSON.parse(await this.proxy('services/zuul-web:9000', `/api/${path}`));
  }

  async tenantNames() {
    return (await this.api('tenants')).map(({ name }) => name).sort();
  }

  projectKey(tenant = 'main', project = 'config') {
    return this.until('web serves the key', () =>
      this.proxy('services/zuul-web:9000', `/api/tenant/${tenant}/key/${project}.pub`),
    );
  }

  async history() {
    return (await this.api('tenant/main/builds?limit=1000')).map(({ uuid, result }) => `${uuid} ${result}`);
  }

  async backups(pod = 'zuul-scheduler-0') {
    return (await this.exec(pod, ['ls', '/var/lib/zuul/key-backups'])).trim().split('\n');
  }

  token() {
    const now = Math.floor(Date.now() / 1000);
    const parts = [
      { alg: 'HS256', typ: 'JWT' },
      { iss: 'test', aud: 'zuul', sub: 'tester', iat: now - 60, exp: now + 600 },
    ];
    const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
    return `${signed}.${createHmac('sha256', this.adminSecret).update(signed).digest('base64url')}`;
  }

  /** Puts a new commit into a pipeline, as an admin. Returns a function that lists its builds. */
  async enqueue(pipeline) {
    const revisions = await commit(this, 'config');
    const request = {
      headers: { Authorization: `Bearer ${this.token()}`, 'Content-Type': 'application/json' },
      body: JSON.stringify({ pipeline, ref: 'refs/heads/master', ...revisions }),
    };
    await this.until('Zuul takes the commit', async () => {
      const { status, body } = await this.request(
        'http://zuul-web:9000/api/tenant/main/project/config/enqueue',
        request,
      );
      if (status !== 200)
        throw new Error(`${status} ${body} ${JSON.stringify(await this.api('tenant/main/config-errors'))}`);
      return true;
    });
    return () => this.api(`tenant/main/builds?newrev=${revisions.newrev}`);
  }

  /** The build, if it passed at its first attempt. */
  passed(builds) {
    return this.until(
      'the build ends',
      async () => {
        const all = await builds();
        if (all.length > 1 || (all[0]?.result ?? 'SUCCESS') !== 'SUCCESS')
          throw final(
            `The build did not pass at once: ${JSON.stringify(all)}\n${await this.describe(await this.pods('zuul-executor'))}`,
          );
        return all[0]?.result && all[0];
      },
      240,
    );
  }

  async build(pipeline = 'quick') {
    return this.passed(await this.enqueue(pipeline));
  }

  /** Starts a build that runs until `finish` is called. */
  async holdBuild(pipeline = 'held') {
    const builds = await this.enqueue(pipeline);
    const { uuid } = await this.until('the build starts', async () => (await builds())[0], 180);
    await this.until(
      'the build runs on the node',
      () => this.exec('node', ['sh', '-c', `grep -l 'release-${uuid.slice(0, -1)}[${uuid.at(-1)}]' /proc/*/cmdline`]),
      180,
    );
    const release = () => this.exec('node', ['touch', `/tmp/release-${uuid}`]);
    return { uuid, release, finish: () => release().then(() => this.passed(builds)) };
  }
}
