import { Construct } from 'constructs';
import { accept } from '../../spec/accept';
import type { ServicesProps, SharedProps } from '../../spec/props';
import { serviceFields, sharedFields } from '../../spec/schema';
import { namespaceOf } from '../../workload/members';
import type { Workload } from '../../workload/workload';
import type { ZuulDatabase } from '../database/zuul-database';
import type { ZooKeeperCluster } from '../zookeeper/zookeeper-cluster';
import { addBackup } from './backup';
import { beginServices } from './begin-services';
import { addExecutors } from './executor';
import { addFingergw } from './fingergw';
import { addLogs } from './logs';
import { addPreview } from './preview';
import { addPruning } from './pruning';
import { addRegistry } from './registry';
import { addRoutes } from './routes';
import { addScheduler } from './scheduler';
import { addWeb } from './web';
import { addLauncher, addMerger } from './workers';

export interface ZuulServicesProps extends SharedProps, ServicesProps {
  /** Where Zuul keeps its state and its keys. */
  readonly zookeeper: ZooKeeperCluster;
  /** Where Zuul keeps its build history. */
  readonly database: ZuulDatabase;
}

const LAYOUT = { top: { ...sharedFields, ...serviceFields } };

/** Zuul's own components. Each gets only the sections of zuul.conf and the Secrets that it reads. */
export class ZuulServices extends Construct {
  /** The schedulers. */
  readonly scheduler: Workload;
  /** The executors: those of `executor` itself, and then each of its pools. */
  readonly executors: readonly [Workload, ...Workload[]];
  /** zuul-web. */
  readonly web: Workload;
  /** The finger gateway. */
  readonly fingergw: Workload;
  /** The dedicated mergers, if `merger` has a `count` or `autoscale`. */
  readonly merger?: Workload;
  /** zuul-launcher, if `launcher.type` asks for it. */
  readonly launcher?: Workload;
  /** The log server, if `logs` is set. */
  readonly logs?: Workload;
  /** zuul-preview, if `preview.count` is set. */
  readonly preview?: Workload;
  /** zuul-registry, if `registry.config` is set. */
  readonly registry?: Workload;

  constructor(scope: Construct, id: string, { zookeeper, database, ...props }: ZuulServicesProps) {
    super(scope, id);
    const { settings, review, finish } = accept(props, namespaceOf(this), LAYOUT);
    const context = beginServices(this, settings, review, { zookeeper, database });

    this.scheduler = addScheduler(context);
    this.executors = addExecutors(context);
    this.web = addWeb(context);
    this.fingergw = addFingergw(context);
    this.merger = addMerger(context);
    this.launcher = addLauncher(context);
    if (database.prune) addPruning(context, database, database.prune);
    addBackup(context);
    this.logs = addLogs(context);
    this.preview = addPreview(context);
    this.registry = addRegistry(context);
    addRoutes(this, settings);
    finish();
  }
}
