import type { Construct } from 'constructs';
import type { Backends, Database } from '../../config/zuul-conf';
import { CONFIG_MAPS, NAMES } from '../../names';
import type { Problem, Review } from '../../spec/review';
import type { ServiceSettings } from '../../spec/settings';
import { checkAtSynth } from '../../workload/members';
import { configMap, WAVES } from '../../workload/objects';
import { readScripts } from '../shared/assets';
import { serviceHost } from '../shared/hosts';
import { Outbound } from '../shared/outbound';
import type { ZooKeeperCluster } from '../zookeeper/zookeeper-cluster';
import { checkFiles } from './check-files';
import { checkPod } from './check-pods';
import type { Context } from './context';
import { DAEMON_SCRIPTS } from './daemon';
import { executorScripts } from './executor';
import { FINGER_PORT } from './fingergw';
import { REGISTRY_SCRIPTS } from './registry';
import { rootOf } from './routes';

/** The options of zuul.conf that follow from the rest of the installation. */
function derivedOptions(scope: Construct, settings: ServiceSettings): Backends['derived'] {
  const { zone, hostname, service } = settings.fingergw ?? {};
  // A zone's logs are asked of its gateway by this name. The default is the pod's, which does not resolve.
  const inCluster = { hostname: serviceHost(scope, NAMES.fingergw, settings), public_port: FINGER_PORT };
  const isNodePort = service?.nodePort && service.type !== 'LoadBalancer';
  const outside = settings.remote ? { public_port: isNodePort ? service.nodePort : FINGER_PORT } : {};
  return {
    web: { root: rootOf(settings.web) },
    fingergw: zone !== undefined && hostname === undefined ? inCluster : outside,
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

/** Adds what Zuul's components share, at the main site and at a remote one, and returns what they are made from. */
export function beginServices(
  scope: Construct,
  settings: ServiceSettings,
  review: Review,
  { zookeeper, database }: { zookeeper: ZooKeeperCluster; database?: Database },
): Context {
  const context: Context = {
    scope,
    settings,
    review,
    backends: { zookeeper: zookeeper.options, database, derived: derivedOptions(scope, settings) },
    clientMount: zookeeper.clientMount,
    outbound: new Outbound(scope, 'zuul', settings, review),
    daemons: [],
  };
  const registryScripts = settings.registry?.config ? REGISTRY_SCRIPTS : [];
  const scripts = readScripts(...DAEMON_SCRIPTS, ...executorScripts(settings), ...registryScripts);
  configMap(scope, { name: CONFIG_MAPS.scripts, component: 'zuul', wave: WAVES.zuul }, scripts);
  checkAtSynth(scope, () => checkFinishedPods(context));
  return context;
}
