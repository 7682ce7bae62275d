import type { Construct } from 'constructs';
import { accept, alreadyChecked, pickFields } from '../../spec/accept';
import type { ZuulSpec } from '../../spec/props';
import { serviceFields, sharedFields, specFields } from '../../spec/schema';
import { CertManagerCa } from '../ca/cert-manager-ca';
import { ZuulDatabase } from '../database/zuul-database';
import { routeStatistics } from '../monitoring/route-statistics';
import type { ZuulStatsd } from '../monitoring/zuul-statsd';
import type { NodepoolLauncher } from '../nodepool/nodepool-launcher';
import { ZuulNetworkPolicies } from '../policies/zuul-network-policies';
import type { ZuulWatcher } from '../watcher/zuul-watcher';
import { ZooKeeperCluster } from '../zookeeper/zookeeper-cluster';
import { ZuulServices } from '../zuul/zuul-services';
import {
  CHART_FIELDS,
  chartFromFile,
  type ChartOptions,
  DEFAULT_NAMESPACE,
  type FromFileOptions,
  SiteChart,
} from './site-chart';

export interface ZuulChartProps extends Omit<ZuulSpec, 'remote'>, ChartOptions {}

const LAYOUT = { top: { ...specFields, ...CHART_FIELDS }, isWholeSpec: true };

/** A whole Zuul installation. */
export class ZuulChart extends SiteChart {
  /** The installation that a spec file or a zuul-operator resource describes. */
  static fromFile(scope: Construct, id: string, file: string, options: FromFileOptions = {}): ZuulChart {
    return chartFromFile(file, options, (props) => new ZuulChart(scope, id, props));
  }

  /** The CA of ZooKeeper and its clients, unless ZooKeeper is external. */
  readonly ca?: CertManagerCa;
  /** ZooKeeper, built in or external. */
  readonly zookeeper: ZooKeeperCluster;
  /** The database, built in or external. */
  readonly database: ZuulDatabase;
  /** Zuul's own components. */
  readonly services: ZuulServices;
  /** Nodepool's launchers, if `launcher` asks for them. */
  readonly nodepool?: NodepoolLauncher;
  /** The statsd exporter, if `monitoring` or `autoscale` needs it. */
  readonly statsd?: ZuulStatsd;
  /** The watcher. */
  readonly watcher: ZuulWatcher;

  constructor(scope: Construct, id: string, props: ZuulChartProps) {
    const { settings: spec, review, finish } = accept(props, props?.namespace ?? DEFAULT_NAMESPACE, LAYOUT);
    if ('remote' in spec && spec.remote) {
      review.error(['remote'], 'a remote site is a ZuulRemoteChart. Use that class.');
    }
    review.throwIfFailed();
    super(scope, id, spec, review);

    const ca = spec.zookeeper?.hosts ? undefined : new CertManagerCa(this, 'ca', spec.certManager);
    const zookeeper = new ZooKeeperCluster(this, 'zookeeper', this.partOf('zookeeper', { ...spec.zookeeper, ca }));
    const database = new ZuulDatabase(this, 'database', this.partOf('database', { ...spec.database }));
    const backup = spec.backup && { nodeImage: spec.watcher?.image, ...spec.backup };
    const { exporter, forZuul, forNodepool } = routeStatistics(this, spec, review);
    const services = { ...pickFields(forZuul, { ...sharedFields, ...serviceFields }), backup, zookeeper, database };
    this.statsd = exporter;
    this.ca = ca;
    this.zookeeper = zookeeper;
    this.database = database;
    this.services = new ZuulServices(this, 'zuul', alreadyChecked(services, review));
    this.nodepool = this.addNodepool(forNodepool, zookeeper);

    const { enabled = true, extraClients } = spec.networkPolicies ?? {};
    if (enabled) new ZuulNetworkPolicies(this, 'policies', this.partOf('networkPolicies', { extraClients }));
    this.watcher = this.addOperations(spec.keyBackup);
    finish();
  }
}
