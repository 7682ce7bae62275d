import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateSshKey } from '../../../lib/cluster/ssh-key';
import { tenantFile, yaml } from './fixtures';
import { isReady, Namespace, run, succeeded } from './namespace';
import { randomSecret } from './site';

const ZOO_CFG = `dataDir=/data
secureClientPort=2281
serverCnxnFactory=org.apache.zookeeper.server.NettyServerCnxnFactory
admin.enableServer=false
ssl.keyStore.location=/etc/zuul/zookeeper.pem
ssl.trustStore.location=/etc/zuul/zookeeper.crt
ssl.trustStore.type=PEM
`;

const FILES = { name: 'files', mountPath: '/etc/zuul' };
const listens = (port) => ({ tcpSocket: { port }, periodSeconds: 1 });

const zuulContainer = (name, fields = {}) => ({
  name,
  image: `quay.io/zuul-ci/zuul-${name}:14.3.0`,
  volumeMounts: [FILES],
  ...fields,
});

/**
 * A Zuul as a site writes it by hand, with none of our constructs. Pod `stores` has ZooKeeper, PostgreSQL and a
 * container for zuul-admin, and pod `zuul` has the daemons. It has no executor, and so runs only the job `noop`.
 */
export class PlainZuul extends Namespace {
  /** As zuul.conf has it. */
  keystorePassword = `100%% ${randomSecret()}`;
  databasePassword = randomSecret();
  tenants = tenantFile();
  files = {};

  /** @param site Has the Git server and the node, and the secret that signs an admin's tokens. */
  constructor(readonly site) {
    super('plain');
  }

  get zuulConf() {
    return `[zookeeper]
hosts = stores:2281
tls_cert = /etc/zuul/zookeeper.crt
tls_key = /etc/zuul/zookeeper.key
tls_ca = /etc/zuul/zookeeper.crt

[keystore]
password = ${this.keystorePassword}

[database]
dburi = postgresql+psycopg2://zuul:${this.databasePassword}@stores/zuul

[scheduler]
tenant_config = /etc/zuul/main.yaml

[web]
listen_address = 0.0.0.0

[executor]
private_key_file = /etc/zuul/id_rsa
load_multiplier = 100
min_avail_hdd = 0.1
min_avail_inodes = 0.1

[connection "code"]
driver = git
baseurl = git://${this.site.nodeHost}

[auth admin]
driver = HS256
realm = test
issuer_id = test
client_id = zuul
secret = ${this.site.adminSecret}
`;
  }

  async makeKeys() {
    const [key, certificate] = ['key', 'crt'].map((name) => join(this.site.directory, `plain.${name}`));
    const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=stores -addext subjectAltName=DNS:stores';
    succeeded(await run('openssl', [...request.split(' '), '-keyout', key, '-out', certificate]), 'openssl');
    const read = (file) => readFileSync(file, 'utf8');
    this.files = {
      'zookeeper.key': read(key),
      'zookeeper.crt': read(certificate),
      'zookeeper.pem': read(key) + read(certificate),
      id_rsa: await generateSshKey(),
    };
  }

  writeFiles() {
    const config = { 'zuul.conf': this.zuulConf, 'main.yaml': yaml(this.tenants), 'zoo.cfg': ZOO_CFG };
    return this.setSecret('files', { ...this.files, ...config });
  }

  async addPod(name, containers) {
    const volumes = [{ name: 'files', secret: { secretName: 'files' } }];
    await this.applyObjects(
      {
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: { name, labels: { app: name } },
        spec: { terminationGracePeriodSeconds: 10, enableServiceLinks: false, containers, volumes },
      },
      { apiVersion: 'v1', kind: 'Service', metadata: { name }, spec: { clusterIP: 'None', selector: { app: name } } },
    );
    await this.until(`${name} is ready`, async () => isReady(await this.get('pod', name)), 180);
  }

  async install() {
    await this.create();
    await this.makeKeys();
    await this.writeFiles();
    await this.until('the namespace has its account', () => this.get('serviceaccount', 'default'));
    await this.addPod('stores', [
      {
        name: 'database',
        image: 'docker.io/library/postgres:18.6',
        env: [
          { name: 'POSTGRES_USER', value: 'zuul' },
          { name: 'POSTGRES_PASSWORD', value: this.databasePassword },
        ],
        readinessProbe: listens(5432),
      },
      {
        name: 'zookeeper',
        image: 'docker.io/library/zookeeper:3.9.5',
        volumeMounts: [FILES, { ...FILES, mountPath: '/conf/zoo.cfg', subPath: 'zoo.cfg' }],
        readinessProbe: listens(2281),
      },
      zuulContainer('scheduler', { name: 'admin', args: ['sleep', 'infinity'] }),
    ]);
    await this.start();
  }

  /** Web opens its port once the tenants have loaded. */
  async start() {
    await this.writeFiles();
    await this.addPod('zuul', [
      zuulContainer('merger'),
      zuulContainer('scheduler'),
      zuulContainer('web', { readinessProbe: listens(9000) }),
    ]);
  }

  stop() {
    return this.kubectl(['delete', 'pod', 'zuul']);
  }

  web(path) {
    return this.kubectl(['get', '--raw', `/api/v1/namespaces/${this.name}/pods/zuul:9000/proxy/${path}`]);
  }

  api(path) {
    return this.web(`api/${path}`);
  }

  /** Zuul makes one if it has none, and needs the keystore password to serve it. */
  async oidcKeys() {
    return JSON.parse(await this.web('oidc/jwks')).keys;
  }

  async builds() {
    return JSON.parse(await this.api('tenant/main/builds')).map(({ uuid, result }) => `${uuid} ${result}`);
  }

  reconfigure() {
    return this.kubectl(['exec', 'zuul', '--container=scheduler', '--', 'zuul-scheduler', 'full-reconfigure']);
  }
}
