import { checkBuilder } from './builder';
import type { Check } from './check';
import { checkClusterVolumes } from './cluster-volumes';
import { checkComplete } from './complete';
import { checkConnections } from './connections';
import { checkCounts } from './counts';
import { checkDataPaths } from './data-paths';
import { checkDatabaseMove, checkTablePrefix } from './database';
import { checkDatabaseVersion } from './database-versions';
import { checkExecutors } from './executors';
import { checkImages } from './images';
import { checkImmutableFields } from './immutable-fields';
import { checkLauncher } from './launcher';
import { checkLiveFiles } from './live-files';
import { checkLogServer } from './logs';
import { checkProjects } from './projects';
import { checkProviders } from './providers';
import { checkBackups, checkPruning } from './retention';
import { checkZooKeeper } from './zookeeper';
import { checkZuulVersion } from './zuul-versions';

export const CHECKS: readonly Check[] = [
  checkComplete,
  checkZuulVersion,
  checkDatabaseMove,
  checkDatabaseVersion,
  checkTablePrefix,
  checkDataPaths,
  checkZooKeeper,
  checkConnections,
  checkProjects,
  checkProviders,
  checkImages,
  checkBuilder,
  checkLauncher,
  checkLogServer,
  checkExecutors,
  checkCounts,
  checkPruning,
  checkBackups,
  checkImmutableFields,
  checkClusterVolumes,
  checkLiveFiles,
];
