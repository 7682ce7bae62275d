import type { Construct } from 'constructs';
import { wholeFile } from '../../config/nodepool-shards';
import type { LiveFile } from '../../inventory';
import { FILES, NAMES } from '../../names';
import { DEFAULT_BUILDER_SIZE } from '../../spec/builder-fields';
import { readElements } from '../../spec/elements';
import { readNodepoolFile } from '../../spec/files/nodepool-file';
import type { NodepoolFileProps, NodepoolImageProps, SharedProps } from '../../spec/props';
import type { Review } from '../../spec/review';
import type { Settings } from '../../spec/settings';
import { VERSIONS } from '../../spec/versions';
import { dataMount } from '../../workload/mounts';
import { configMap, WAVES } from '../../workload/objects';
import { addWorkload, type Workload, type WorkloadDefinition } from '../../workload/workload';
import type { Outbound } from '../shared/outbound';
import { debugArgs, zuulImage } from '../shared/zuul-images';
import type { ZooKeeperCluster } from '../zookeeper/zookeeper-cluster';
import { addElements } from './elements';
import { HOME, nodepoolParts, SCRIPTS, secureFile } from './nodepool-pod';

interface Context {
  readonly scope: Construct;
  /** Their `env` is the launchers', which the builder needs too, since it reads the same file. */
  readonly settings: Settings<SharedProps & NodepoolImageProps & { config: NodepoolFileProps }>;
  readonly review: Review;
  readonly zookeeper: ZooKeeperCluster;
  readonly outbound: Outbound;
}

const NAME = NAMES.builder;
const CONTAINER = 'builder';
const WRAPPER = 'nodepool_builder.py';

/** The wrapper makes this file once the builder has loaded its file and reached ZooKeeper. */
const STARTED = '/tmp/started';

export const runsBuilder = ({ builder }: Pick<Context['settings'], 'builder'>): boolean =>
  builder !== undefined && !builder.external;

export const BUILDER_SCRIPTS = [WRAPPER, 'nodepool_elements.py'];

/** A builder deletes every image that its file lacks, so it never gets a shard. */
function addFile({ scope, settings, review, zookeeper }: Context, elementsHash: string | undefined): LiveFile {
  const { key } = FILES.nodepool;
  const { config } = settings;
  const placement = { name: NAME, component: NAME, wave: WAVES.zuul };
  if (config.secretName) {
    configMap(scope, placement, secureFile(zookeeper));
    return { kind: 'Secret', name: config.secretName, key: config.key ?? key };
  }
  // New elements then count as a new file, which the watcher brings into the pod at once, and `wait` waits for.
  const comment = elementsHash ? `# Elements: ${elementsHash}\n` : '';
  configMap(scope, placement, {
    [key]: comment + wholeFile(readNodepoolFile(config.file!, review)!, zookeeper.address),
  });
  return { kind: 'ConfigMap', name: NAME, key };
}

export function addBuilder(context: Context): Workload | undefined {
  const { scope, settings, review, zookeeper, outbound } = context;
  if (!runsBuilder(settings)) return undefined;
  const builder = settings.builder!;
  const { storageSize = DEFAULT_BUILDER_SIZE, storageClassName } = builder;
  const elements = builder.elements ? addElements(scope, readElements(builder.elements, review)) : undefined;
  const file = addFile(context, elements?.hash);
  const { fileArgs, env, mounts, configHash } = nodepoolParts(NAME, file, zookeeper, settings);

  const definition = outbound.applyTo<WorkloadDefinition>({
    role: 'builder',
    app: 'nodepool',
    requests: { cpu: '100m', memory: '512Mi' },
    // diskimage-builder uses sudo to mount, to chroot and to attach loop devices.
    privileged: true,
    container: {
      name: CONTAINER,
      image: zuulImage(settings, NAME, settings.nodepoolImageVersion ?? VERSIONS.nodepool),
      args: ['/usr/local/bin/nodepool-builder', '-f', ...fileArgs, ...debugArgs(builder)],
      // It has no liveness probe, since a restart would cost a build of hours.
      readinessProbe: { exec: { command: ['test', '-e', STARTED] }, periodSeconds: 5, timeoutSeconds: 5 },
    },
    wrapper: ['python3', `${SCRIPTS.path}/${WRAPPER}`],
    env,
    mounts: [...mounts(dataMount(HOME)), ...(elements ? [elements.mount] : [])],
    configHash,
    file,
    claim: { size: storageSize, className: storageClassName, keep: true },
    // Elements run package managers on the host side too, and these write all over /var and /run.
    pod: { containers: [{ name: CONTAINER, securityContext: { readOnlyRootFilesystem: false } }] },
    site: settings,
    options: { ...builder, env: [...(settings.env ?? []), ...(builder.env ?? [])] },
  });
  return addWorkload(scope, definition, { review, path: ['builder'] });
}
