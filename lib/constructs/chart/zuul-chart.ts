import { Chart } from 'cdk8s';
import type { Construct } from 'constructs';
import * as z from 'zod';
import { LABELS } from '../../names';
import { accept, alreadyChecked, pickFields } from '../../spec/accept';
import { labels } from '../../spec/kubernetes-fields';
import type { ZuulSpec } from '../../spec/props';
import { readSpec } from '../../spec/read';
import { serviceFields, sharedFields, siteFields, specFields } from '../../spec/schema';
import { runsNodepool } from '../../spec/settings';
import { outboundFields } from '../../spec/site-fields';
import { DEFAULTS_CONTEXT } from '../../workload/defaults';
import { quoteAmbiguous } from '../../workload/objects';
import { CertManagerCa } from '../ca/cert-manager-ca';
import { ZuulDatabase } from '../database/zuul-database';
import { ZuulJobs } from '../jobs/zuul-jobs';
import { routeStatistics } from '../monitoring/route-statistics';
import { ZuulMonitoring } from '../monitoring/zuul-monitoring';
import type { ZuulStatsd } from '../monitoring/zuul-statsd';
import { NodepoolLauncher } from '../nodepool/nodepool-launcher';
import { ZuulNetworkPolicies } from '../policies/zuul-network-policies';
import { ZuulWatcher } from '../watcher/zuul-watcher';
import { ZooKeeperCluster } from '../zookeeper/zookeeper-cluster';
import { ZuulServices } from '../zuul/zuul-services';
import { ZuulNamespace } from './namespace';
import { nodepoolSettings } from './nodepool-settings';

/** What any cdk8s Chart takes, besides its namespace. */
export interface ChartOptions {
  /**
   * Labels for every object of the chart. They reach no pod and no selector, so a change restarts nothing.
   * An object's own label of the same name wins.
   * @default - none
   */
  readonly labels?: Record<string, string>;
  /**
   * Leaves the hash out of the names that cdk8s makes up for objects that you add. Zuul's own names are fixed.
   * @default false
   */
  readonly disableResourceNameHashes?: boolean;
}

export interface ZuulChartProps extends ZuulSpec, ChartOptions {}

export interface FromFileOptions extends ChartOptions {
  /**
   * The installation's namespace.
   * @default - the one that the file names
   */
  readonly namespace?: string;
}

const DEFAULT_NAMESPACE = 'zuul';

const CHART_FIELDS = {
  labels: labels
    .refine((given) => !(LABELS.workload in given), `the watcher finds pods and Jobs by ${LABELS.workload}. Remove it.`)
    .optional(),
  disableResourceNameHashes: z.boolean().optional(),
};

const LAYOUT = { top: { ...specFields, ...CHART_FIELDS }, isWholeSpec: true };

/** A whole Zuul installation. */
export class ZuulChart extends Chart {
  /** The installation that a spec file or a zuul-operator resource describes. */
  static fromFile(scope: Construct, id: string, file: string, options: FromFileOptions = {}): ZuulChart {
    const { namespace, ...chartOptions } = options;
    const { settings } = accept(chartOptions, namespace, { top: CHART_FIELDS });
    const { spec, review } = readSpec(file, namespace);
    review.printWarnings();
    const chart = new ZuulChart(scope, id, alreadyChecked({ ...spec, ...settings }, review));
    review.throwIfFailed();
    return chart;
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
  /** The statsd exporter, if `monitoring` asks for it. */
  readonly statsd?: ZuulStatsd;
  /** The watcher. */
  readonly watcher: ZuulWatcher;

  constructor(scope: Construct, id: string, props: ZuulChartProps) {
    const namespace = props?.namespace ?? DEFAULT_NAMESPACE;
    const { settings: spec, review, finish } = accept(props, namespace, LAYOUT);
    super(scope, id, { namespace, ...pickFields(spec, CHART_FIELDS) });
    this.node.setContext(DEFAULTS_CONTEXT, spec.defaults);
    const site = pickFields(spec, siteFields);
    /** The props of the construct that a field of the spec describes. */
    const partOf = <Props extends object>(field: string, part: Props) => alreadyChecked(part, review, [field]);

    if (spec.createNamespace) new ZuulNamespace(this, namespace);
    const ca = spec.zookeeper?.hosts ? undefined : new CertManagerCa(this, 'ca', spec.certManager);
    const zookeeper = new ZooKeeperCluster(this, 'zookeeper', partOf('zookeeper', { ...site, ...spec.zookeeper, ca }));
    const database = new ZuulDatabase(this, 'database', partOf('database', { ...site, ...spec.database }));
    const backup = spec.backup && { nodeImage: spec.watcher?.image, ...spec.backup };
    const { exporter, forZuul, forNodepool } = routeStatistics(this, spec, review);
    const services = { ...pickFields(forZuul, { ...sharedFields, ...serviceFields }), backup, zookeeper, database };
    this.statsd = exporter;
    this.ca = ca;
    this.zookeeper = zookeeper;
    this.database = database;
    this.services = new ZuulServices(this, 'zuul', alreadyChecked(services, review));
    if (runsNodepool(spec)) {
      const nodepool = { ...nodepoolSettings(forNodepool), zookeeper };
      this.nodepool = new NodepoolLauncher(this, 'nodepool', partOf('launcher', nodepool));
    }

    const { enabled = true, extraClients } = spec.networkPolicies ?? {};
    if (enabled) new ZuulNetworkPolicies(this, 'policies', partOf('networkPolicies', { extraClients }));
    if (spec.monitoring) {
      const { podMonitor = false, prometheusRule = false } = spec.monitoring;
      new ZuulMonitoring(this, 'monitoring', partOf('monitoring', { ...spec.monitoring, podMonitor, prometheusRule }));
    }
    if (spec.jobs) {
      const jobs = { ...site, ...pickFields(spec, outboundFields), ...spec.jobs, waitImage: spec.watcher?.image };
      new ZuulJobs(this, 'jobs', partOf('jobs', jobs));
    }
    const watcher = { ...site, ...spec.watcher, keyBackup: spec.keyBackup };
    this.watcher = new ZuulWatcher(this, 'watcher', partOf('watcher', watcher));
    finish();
  }

  /** The chart's labels are the user's text, and they reach the objects of cdk8s's own classes too. */
  override toJson(): ReturnType<Chart['toJson']> {
    const objects = super.toJson();
    for (const object of objects) quoteAmbiguous(object.metadata);
    return objects;
  }
}
