import type { Construct } from 'constructs';
import type { Backends, ZuulConf } from '../../config/zuul-conf';
import { CONFIG_MAPS, type Daemon } from '../../names';
import type { Origin, Review } from '../../spec/review';
import type { ServiceSettings } from '../../spec/settings';
import { configMapMount, type Mount } from '../../workload/mounts';
import type { Workload } from '../../workload/workload';
import type { Outbound } from '../shared/outbound';

/** One of Zuul's programs, as it was built. */
export interface BuiltDaemon {
  readonly daemon: Daemon;
  readonly conf: ZuulConf;
  readonly workload: Workload;
  /** What it was made from. Each pool of executors has its own. */
  readonly context: Context;
}

/** What each of Zuul's components is made from. */
export interface Context {
  readonly scope: Construct;
  readonly settings: ServiceSettings;
  readonly review: Review;
  readonly backends: Backends;
  /** The certificate with which a pod connects to ZooKeeper. */
  readonly clientMount: Mount;
  readonly outbound: Outbound;
  /** Those that have been added so far. */
  readonly daemons: BuiltDaemon[];
}

/** The place of a component's field in the spec. */
export const originOf = ({ review }: Context, field: string): Origin => ({ review, path: [field] });

/** Our Python, for the pods of Zuul's images. */
export const SCRIPTS_MOUNT = configMapMount('scripts', '/setup/scripts', CONFIG_MAPS.scripts);

export const runScript = (name: string, ...args: string[]): string[] => [
  'python3',
  `${SCRIPTS_MOUNT.path}/${name}`,
  ...args,
];
