import { Construct } from 'constructs';
import type { Backends } from '../../config/zuul-conf';
import { CONFIG_MAPS, NAMES } from '../../names';
import { accept } from '../../spec/accept';
import type { ServicesProps, SharedProps } from '../../spec/props';
import type { Problem } from '../../spec/review';
import { serviceFields, sharedFields } from '../../spec/schema';
import type { ServiceSettings } from '../../spec/settings';
import { checkAtSynth, namespaceOf } from '../../workload/members';
import { configMap, WAVES } from '../../workload/objects';
import type { Workload } from '../../workload/workload';
import type { ZuulDatabase } from '../database/zuul-database';
import { readScripts } from '../shared/assets';
import { serviceHost } from '../shared/hosts';
import { Outbound } from '../shared/outbound';
import type { ZooKeeperCluster } from '../zookeeper/zookeeper-cluster';
import { addBackup } from './backup';
import { checkFiles } from './check-files';
import { checkPod } from './check-pods';
import type { Context } from './context';
import { DAEMON_SCRIPTS } from './daemon';
import { addExecutors, executorScripts } from './executor';
import { addFingergw, FINGER_PORT } from './fingergw';
import { addLogs } from './logs';
import { addPreview } from './preview';
import { addPruning } from './pruning';
import { addRegistry, REGISTRY_SCRIPTS } from './registry';
import { addRoutes, rootOf } from './routes';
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

/** The options of zuul.conf that follow from the rest of the installation. */
function derivedOptions(scope: Construct, settings: ServiceSettings): Backends['derived'] {
  const { zone, hostname } = settings.fingergw ?? {};
  const gateway = { hostname: serviceHost(scope, NAMES.fingergw, settings), public_port: FINGER_PORT };
  return {
    web: { root: rootOf(settings.web) },
    // A zone's logs are asked of its gateway by this name. The default is the pod's, which does not resolve.
    fingergw: zone !== undefined && hostname === undefined ? gateway : {},
  };
}

/** Holds the options against the finished pods. An app validates more than once, and warns only the first time. */
function checkFinishedPods(context: Context): Problem[] {
  const { review, daemons } = context;
  review.once('finished pods', () => {
    for (const built of daemons) checkPod(built);
    checkFiles(daemons);
    review.printWarnings();
  });
  return review.errors;
}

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
    const context: Context = {
      scope: this,
      settings,
      review,
      backends: {
        zookeeper: zookeeper.options,
        database: database.options,
        databaseSecret: database.secretName,
        databaseKey: database.secretKey,
        derived: derivedOptions(this, settings),
      },
      clientMount: zookeeper.clientMount,
      outbound: new Outbound(this, 'zuul', settings, review),
      daemons: [],
    };
    const registryScripts = settings.registry?.config ? REGISTRY_SCRIPTS : [];
    const scripts = readScripts(...DAEMON_SCRIPTS, ...executorScripts(settings), ...registryScripts);
    configMap(this, { name: CONFIG_MAPS.scripts, component: 'zuul', wave: WAVES.zuul }, scripts);

    this.scheduler = addScheduler(context);
    this.executors = addExecutors(context);
    this.web = addWeb(context);
    this.fingergw = addFingergw(context);
    this.merger = addMerger(context);
    this.launcher = addLauncher(context);
    if (database.prune) addPruning(context, database.prune);
    addBackup(context);
    this.logs = addLogs(context);
    this.preview = addPreview(context);
    this.registry = addRegistry(context);
    addRoutes(this, settings);
    finish();
    checkAtSynth(this, () => checkFinishedPods(context));
  }
}
