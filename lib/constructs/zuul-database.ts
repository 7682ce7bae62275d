import { Construct } from 'constructs';
import type { Options } from '../config/ini';
import type { Inventory, WorkloadEntry } from '../inventory';
import { NAMES, SECRETS } from '../names';
import { checkProps } from '../spec/check';
import { optionsOf } from '../spec/options';
import type { Review } from '../spec/review';
import { database, siteFields } from '../spec/schema';
import { VERSIONS } from '../spec/versions';
import { WAVES } from '../workload/objects';
import { inMemory, probes, scratch, secretMount } from '../workload/pod';
import { addWorkload, dataMount } from '../workload/workload';
import { addCloudNativePg, addPercona, DEFAULT_SIZE, POSTGRES, type ZuulDatabaseProps } from './database-clusters';
import { addDumps } from './database-dumps';
import { asSpec, serviceHost } from './site';

export type { ZuulDatabaseProps };

const SECRET_DIRECTORY = '/etc/zuul-db';

const ENGINES = {
  postgres: { scheme: 'postgresql+psycopg2', service: NAMES.database, port: POSTGRES.port },
  'cloudnative-pg': { scheme: 'postgresql+psycopg2', service: `${NAMES.database}-rw`, port: POSTGRES.port },
  percona: { scheme: 'mysql+pymysql', service: `${NAMES.database}-haproxy`, port: 3306 },
};

/** Zuul's SQL database: one PostgreSQL, a cluster that an operator runs, or an external one. */
export class ZuulDatabase extends Construct {
  /** The Secret with the key `dburi`. */
  readonly secretName: string;
  /** The `[database]` section of zuul.conf. */
  readonly options: Options;
  /** ZuulServices does the pruning, since it has Zuul's image. */
  readonly prune: ZuulDatabaseProps['prune'];
  readonly inventory: Partial<Inventory> = {};

  constructor(scope: Construct, id: string, props: ZuulDatabaseProps = {}, checked?: Review) {
    super(scope, id);
    if (!checked) checkProps({ ...siteFields, database }, asSpec('database', props, siteFields));
    this.secretName = props.secretName ?? SECRETS.database;
    this.options = optionsOf('database', props);
    this.prune = props.prune;
    if (props.secretName) return;

    const { engine = 'postgres' } = props;
    const { scheme, service, port } = ENGINES[engine];
    this.inventory = {
      generated: [{ type: 'database', name: this.secretName, scheme, address: `${serviceHost(this, service, props)}:${port}` }],
      ...(engine === 'postgres'
        ? { workloads: [this.addPostgres(props), ...(props.dump ? [addDumps(this, props)] : [])] }
        : { resources: [(engine === 'percona' ? addPercona : addCloudNativePg)(this, props)] }),
    };
  }

  private addPostgres(props: ZuulDatabaseProps): WorkloadEntry {
    // Over TCP, because the temporary server of the first start listens only on its socket.
    const isReady = 'pg_isready -q -h 127.0.0.1 -U zuul';
    // Status 1 is a server that is starting or recovering, which a restart would only set back.
    const isAlive = `${isReady} || test $? = 1`;
    return addWorkload(this, {
      kind: 'StatefulSet',
      component: 'database',
      app: 'postgresql',
      replicas: 1,
      wave: WAVES.backend,
      user: POSTGRES.user,
      requests: { cpu: '100m', memory: '256Mi' },
      container: {
        name: 'database',
        image: VERSIONS.postgresImage,
        ...probes({ exec: { command: ['sh', '-c', isAlive] } }, { exec: { command: isReady.split(' ') } }),
      },
      ports: { postgres: POSTGRES.port },
      env: [
        { name: 'POSTGRES_USER', value: 'zuul' },
        { name: 'POSTGRES_DB', value: 'zuul' },
        { name: 'POSTGRES_PASSWORD_FILE', value: `${SECRET_DIRECTORY}/password` },
        // The same for every version: another major then refuses the data, and never starts empty beside it.
        { name: 'PGDATA', value: '/var/lib/postgresql/pgdata' },
      ],
      mounts: [
        dataMount('/var/lib/postgresql'),
        // Read only on the first start, so a restart would achieve nothing.
        { ...secretMount('password', SECRET_DIRECTORY, this.secretName, ['password']), live: true },
        scratch('socket', '/var/run/postgresql'),
        scratch('tmp', '/tmp'),
        inMemory('shm', '/dev/shm'),
      ],
      pod: { terminationGracePeriodSeconds: 120 },
      claim: { size: props.storageSize ?? DEFAULT_SIZE, className: props.storageClassName, keep: true },
      services: [{ ports: { postgres: POSTGRES.port } }],
      site: props,
      options: props,
    });
  }
}
