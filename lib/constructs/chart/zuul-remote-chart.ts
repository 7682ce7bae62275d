import { Construct } from 'constructs';
import { accept } from '../../spec/accept';
import type { ZuulSpec } from '../../spec/props';
import type { MAIN_SITE_FIELDS } from '../../spec/remote-fields';
import { remoteSpecFields } from '../../spec/schema';
import type { Spec } from '../../spec/settings';
import { contribute } from '../../workload/members';
import type { Workload } from '../../workload/workload';
import { routeStatistics } from '../monitoring/route-statistics';
import type { NodepoolLauncher } from '../nodepool/nodepool-launcher';
import type { ZuulWatcher } from '../watcher/zuul-watcher';
import { ZooKeeperCluster } from '../zookeeper/zookeeper-cluster';
import { beginServices } from '../zuul/begin-services';
import { addExecutors } from '../zuul/executor';
import { addFingergw } from '../zuul/fingergw';
import { addUploader } from '../zuul/logs-uploader';
import { addLauncher, addMerger } from '../zuul/workers';
import {
  CHART_FIELDS,
  chartFromFile,
  type ChartOptions,
  DEFAULT_NAMESPACE,
  type FromFileOptions,
  SiteChart,
} from './site-chart';

export interface ZuulRemoteChartProps extends Omit<ZuulSpec, (typeof MAIN_SITE_FIELDS)[number]>, ChartOptions {}

const LAYOUT = { top: { ...remoteSpecFields, ...CHART_FIELDS }, isWholeSpec: true };

/** Executors, mergers and launchers that work for a Zuul in another cluster. */
export class ZuulRemoteChart extends SiteChart {
  /** The site that a spec file with `remote` describes. */
  static fromFile(scope: Construct, id: string, file: string, options: FromFileOptions = {}): ZuulRemoteChart {
    return chartFromFile(file, options, (props) => new ZuulRemoteChart(scope, id, props));
  }

  /** The main site's ZooKeeper. */
  readonly zookeeper: ZooKeeperCluster;
  /** The executors: those of `executor` itself, and then each of its pools. */
  readonly executors: readonly [Workload, ...Workload[]];
  /** The finger gateway of its zone, if `fingergw` is set. */
  readonly fingergw?: Workload;
  /** The dedicated mergers, if `merger.count` is set. */
  readonly merger?: Workload;
  /** zuul-launcher, if `launcher.type` asks for it. */
  readonly launcher?: Workload;
  /** Nodepool's launchers, if `launcher` asks for them. */
  readonly nodepool?: NodepoolLauncher;
  /** The watcher. */
  readonly watcher: ZuulWatcher;

  constructor(scope: Construct, id: string, props: ZuulRemoteChartProps) {
    const input = accept({ ...props, remote: props?.remote ?? {} }, props?.namespace ?? DEFAULT_NAMESPACE, LAYOUT);
    const { review } = input;
    // Nothing here reads `scheduler`, which is all that it lacks of a whole spec.
    const spec = input.settings as Spec;
    if (spec.scheduler) review.error(['scheduler'], 'a site with a scheduler is a ZuulChart. Use that class.');
    review.throwIfFailed();
    super(scope, id, spec, review);

    const zookeeper = new ZooKeeperCluster(this, 'zookeeper', this.partOf('zookeeper', { ...spec.zookeeper }));
    const { forZuul, forNodepool } = routeStatistics(this, spec, review);
    const context = beginServices(new Construct(this, 'zuul'), forZuul, review, { zookeeper });
    this.zookeeper = zookeeper;
    this.executors = addExecutors(context);
    this.fingergw = spec.fingergw && addFingergw(context);
    this.merger = addMerger(context);
    this.launcher = addLauncher(context);
    if (spec.remote?.logs) addUploader(context);
    this.nodepool = this.addNodepool(forNodepool, zookeeper);
    contribute(this, () => ({ isRemote: true }));
    // The main site backs the keys up.
    this.watcher = this.addOperations({ enabled: false });
    input.finish();
  }
}
