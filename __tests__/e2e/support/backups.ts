import { addNode, addServer, commit, JOBS, nodepoolFile } from './fixtures';
import { Namespace, OWN_CLUSTER, run, succeeded } from './namespace';
import { randomSecret, Site } from './site';

const BUCKET = 'backups';

const MINIO_START = `mkdir -p /tmp/data/${BUCKET}
while true; do
  test -e /tmp/down || { minio server --quiet /tmp/data & echo $! > /tmp/pid; wait; }
  sleep 0.2
done`;

/** What outlives an installation: its Git server, its node and an S3 server. */
export class Outside extends Namespace {
  user = randomSecret().slice(0, 20);
  password = randomSecret();
  repositoryPassword = `${randomSecret()} $HOME "é" %s`;

  async prepare() {
    await this.create();
    const env = { MINIO_ROOT_USER: this.user, MINIO_ROOT_PASSWORD: this.password, MINIO_UPDATE: 'off' };
    await Promise.all([
      addNode(this),
      addServer(this, 's3', {
        image: OWN_CLUSTER ? 'localhost/minio:1' : 'quay.io/minio/minio:RELEASE.2025-01-20T14-49-07Z',
        command: ['sh', '-c', MINIO_START],
        env: Object.entries(env).map(([name, value]) => ({ name, value })),
        readinessProbe: { httpGet: { path: '/minio/health/cluster', port: 9000 }, periodSeconds: 1 },
      }),
    ]);
    await commit(this, 'config', JOBS);
  }

  /** The backup's Secret. The values end as `kubectl create secret --from-file` leaves them. */
  credentials(path = 'zuul') {
    return {
      RESTIC_REPOSITORY: `s3:http://s3.${this.name}.svc.cluster.local:9000/${BUCKET}/${path}\n`,
      RESTIC_PASSWORD: `${this.repositoryPassword}\r\n`,
      AWS_ACCESS_KEY_ID: this.user,
      AWS_SECRET_ACCESS_KEY: this.password,
    };
  }

  stopStorage = () => this.exec('s3', ['sh', '-c', 'touch /tmp/down && kill -9 $(cat /tmp/pid)']);

  startStorage = () => this.exec('s3', ['rm', '/tmp/down']);

  async s3(path, args = [], input?) {
    const { port, stop } = await this.forward('pod/s3', 9000);
    const signature = ['--aws-sigv4', 'aws:amz:us-east-1:s3', '--user', `${this.user}:${this.password}`];
    const request = ['--header', 'x-amz-content-sha256: UNSIGNED-PAYLOAD', `http://127.0.0.1:${port}/${BUCKET}${path}`];
    const options = ['--silent', '--show-error', '--fail-with-body', '--noproxy', '*', ...signature, ...args];
    return succeeded(await run('curl', [...options, ...request], { input }).finally(stop), `S3 ${path}`);
  }

  /** The objects in a folder of the repository, such as `data` or `snapshots`. */
  async objects(folder) {
    const keys = [...(await this.s3('')).matchAll(/<Key>(.*?)<\/Key>/g)].map(([, key]) => key);
    return keys.filter((key) => key.startsWith(`zuul/${folder}`));
  }

  /** Overwrites objects with other bytes, and returns the function that mends them. */
  async damage(keys) {
    const copy = (from, to) => this.s3(`/${to}`, ['-X', 'PUT', '--header', `x-amz-copy-source: /${BUCKET}/${from}`]);
    for (const key of keys) {
      await copy(key, `saved/${key}`);
      const size = Number(/content-length: (\d+)/i.exec(await this.s3(`/${key}`, ['--head']))[1]);
      await this.s3(`/${key}`, ['-X', 'PUT', '--data-binary', '@-'], 'x'.repeat(size));
    }
    return async () => {
      for (const key of keys) await copy(`saved/${key}`, key);
    };
  }
}

/** An installation with a backup, whose namespace holds nothing else that it needs. */
export class BackedUpSite extends Site {
  constructor(prefix, outside) {
    super(prefix);
    this.outside = outside;
    this.nodeHost = `node.${outside.name}.svc.cluster.local`;
    this.nodepool = nodepoolFile(this.nodeHost);
    this.credentials = outside.credentials();
    this.spec.connections.code.baseurl = `git://${this.nodeHost}`;
    this.spec.backup = { secretName: 'backup' };
  }

  /** The namespace, with the user's own Secrets. */
  async prepare() {
    this.mayBreak = /^$/;
    await this.create();
    await this.setSecret('admin', { secret: this.adminSecret });
    await this.setSecret('backup', this.credentials);
  }

  /** Deletes the namespace, and makes it again. */
  async lose() {
    await this.kubectl(['delete', 'namespace', this.name, '--wait=false']);
    await this.until(
      'the namespace is gone',
      async () => {
        // A lost cluster does not wait for its pods either.
        await this.kubectl(['delete', 'pods', '--all', '--grace-period=1', '--wait=false']);
        return !(await this.get('namespace', this.name));
      },
      240,
    );
    await this.prepare();
  }

  applyAgain = () => this.kubectl(['apply', '--filename', this.dist]);

  exec(pod, command, input?) {
    return pod === 'node' ? this.outside.exec(pod, command, input) : super.exec(pod, command, input);
  }

  request(url, options?) {
    return super.request(url.replace('//zuul-web:', `//zuul-web.${this.name}.svc.cluster.local:`), options);
  }

  async backupState() {
    const { data = {} } = (await this.get('configmap', 'zuul-backup-state')) ?? {};
    return Object.fromEntries(Object.entries(data).map(([key, json]) => [key, JSON.parse(json)]));
  }

  /** Takes a snapshot now, and returns its id. */
  async backUp(...args) {
    return /Snapshot (\w+) has/.exec(succeeded(await this.command(['backup', ...args]), 'backup'))[1];
  }

  async snapshots() {
    const [, ...rows] = succeeded(await this.command(['restore', '--list']), 'restore --list')
      .trim()
      .split('\n');
    return rows.map((row) => {
      const [id, at, name, life, zuul, keys, dump, note] = row.split(/ {2,}/);
      return { id, at, name, life, zuul, keys: Number(keys), dump, note };
    });
  }

  /** Waits until a check is blocked for this reason. */
  untilBlocked(name, reason, seconds = 180) {
    return this.until(
      `${name} is blocked by ${reason}`,
      async () => {
        const check = (await this.status()).check(name);
        if (check?.state === 'blocked' && reason.test(check.detail)) return check;
        throw new Error(JSON.stringify(check));
      },
      seconds,
    );
  }

  async sql(query) {
    return (await this.exec('zuul-db-0', ['psql', '-U', 'zuul', '-XtAc', query])).trim();
  }

  /** Runs `action` while the database holds up any load of a dump, and kills the restore that runs into that. */
  async killRestoreHalfWay(action) {
    const hold = "begin; create table in_the_way (); select pg_sleep(600), 'in the way'";
    const holding = this.sql(hold).catch(() => {});
    const sessions = (condition) => `from pg_stat_activity where pid <> pg_backend_pid() and ${condition}`;
    const holder = sessions("wait_event = 'PgSleep'");
    await this.until('the database is held', () => this.sql(`select pid ${holder}`));
    await action();
    const loader = sessions("application_name = 'cdk8s-zuul-restore' and wait_event_type = 'Lock'");
    await this.until('the restore loads the dump', () => this.sql(`select pid ${loader}`), 180);
    const { holder: pod, start } = await this.backupState();
    await this.kubectl(['delete', 'pod', pod, '--grace-period=1']);
    await this.sql(`select pg_terminate_backend(pid) ${holder}`);
    await holding;
    return start;
  }
}
