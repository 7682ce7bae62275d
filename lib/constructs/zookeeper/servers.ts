import type { Construct } from 'constructs';
import { JAVA_SECURITY, logbackXml, ZOO, zooCfg } from '../../config/zoo-cfg';
import { shortHash } from '../../kube-name';
import { NAMES, SECRETS, TRACES } from '../../names';
import type { SiteProps, ZooKeeperProps } from '../../spec/props';
import type { Origin } from '../../spec/review';
import type { Settings } from '../../spec/settings';
import { VERSIONS } from '../../spec/versions';
import { ZOOKEEPER_PORT } from '../../spec/zookeeper-hosts';
import { configMapMount, dataMount, scratch, secretMount } from '../../workload/mounts';
import { configMap, WAVES } from '../../workload/objects';
import { probes } from '../../workload/probes';
import { addWorkload, type Workload, type WorkloadDefinition } from '../../workload/workload';
import { readScripts } from '../shared/assets';
import { serviceHost } from '../shared/hosts';

export type ZooKeeperSettings = Settings<ZooKeeperProps & SiteProps>;

export const HEADLESS = `${NAMES.zookeeper}-headless`;
const CONFIG = '/etc/zookeeper';
const HEAP = 'zookeeper_heap.sh';

/** A server's id is its pod's number plus one. Its heap is sized in the pod, so that it follows any patch too. */
const START = `set -e
mkdir -p ${ZOO.data}/snapshots ${ZOO.data}/log
echo $((\${POD_NAME##*-} + 1)) > ${ZOO.data}/snapshots/myid
cat ${ZOO.tls}/ca.crt > ${TRACES.startedCa}
export ZK_SERVER_HEAP=\${ZK_SERVER_HEAP:-$(sh ${CONFIG}/${HEAP} "$MEMORY_REQUEST_MIB" /sys/fs/cgroup)}
exec zkServer.sh start-foreground ${CONFIG}/zoo.cfg
`;

/** `srvr` answers whenever the server runs, and names a mode only while it is in a quorum. */
function srvrMatches(pattern: string) {
  const script = `exec 3<>/dev/tcp/127.0.0.1/${ZOO.probePort} && echo srvr >&3 && grep -qE '${pattern}' <&3`;
  return { exec: { command: ['bash', '-c', script] } };
}

export function addServers(scope: Construct, settings: ZooKeeperSettings, origin: Origin): Workload {
  const { count = 3, storageSize = '10Gi', storageClassName, logLevel = 'info' } = settings;
  const domain = serviceHost(scope, HEADLESS, settings);
  const members = Array.from({ length: count }, (_, i) => `${NAMES.zookeeper}-${i}.${domain}`);
  const logging = logLevel === 'info' ? undefined : { 'logback.xml': logbackXml(logLevel) };
  const loggingFlag = logging ? ` -Dlogback.configurationFile=${CONFIG}/logback.xml` : '';
  const files = {
    'zoo.cfg': zooCfg(members, settings.session_timeout),
    'java.security': JAVA_SECURITY,
    'start.sh': START,
    ...readScripts(HEAP),
    ...logging,
  };
  configMap(scope, { name: NAMES.zookeeper, component: NAMES.zookeeper, wave: WAVES.backend }, files);

  const definition: WorkloadDefinition = {
    role: 'zookeeper',
    app: 'zookeeper',
    replicas: count,
    fixedReplicas: 'zoo.cfg lists every server. Set zookeeper.count.',
    wave: WAVES.backend,
    user: 1000,
    requests: { cpu: '100m', memory: '512Mi' },
    container: {
      name: 'zookeeper',
      image: VERSIONS.zookeeperImage,
      // The image's entrypoint writes a zoo.cfg of its own, which a read-only root forbids.
      command: ['bash', `${CONFIG}/start.sh`],
      ...probes(srvrMatches('.'), srvrMatches('^Mode: (leader|follower|standalone)')),
      // The Service must drop a server before its clients reconnect. A client that is sent to
      // an address that has gone does nothing for two minutes.
      lifecycle: { preStop: { exec: { command: ['sleep', '5'] } } },
    },
    ports: { client: ZOOKEEPER_PORT, quorum: ZOO.quorumPort, election: ZOO.electionPort, metrics: ZOO.metricsPort },
    env: [
      { name: 'JMXDISABLE', value: 'true' },
      { name: 'MEMORY_REQUEST_MIB', valueFrom: { resourceFieldRef: { resource: 'requests.memory', divisor: '1Mi' } } },
      { name: 'SERVER_JVMFLAGS', value: `-Djava.security.properties=${CONFIG}/java.security${loggingFlag}` },
    ],
    mounts: [
      dataMount(ZOO.data),
      configMapMount('config', CONFIG, NAMES.zookeeper),
      // The quorum port keeps the certificate that it started with, so a renewal needs a restart.
      secretMount('tls', ZOO.tls, SECRETS.zookeeperServer, ['ca.crt', 'tls-combined.pem']),
      scratch('logs', '/logs'),
      scratch('tmp', '/tmp'),
    ],
    configHash: shortHash(JSON.stringify(files)),
    claim: { size: storageSize, className: storageClassName, keep: true },
    services: [
      { ports: { client: ZOOKEEPER_PORT } },
      { name: HEADLESS, headless: true, ports: { quorum: ZOO.quorumPort, election: ZOO.electionPort } },
    ],
    site: settings,
    options: settings,
  };
  return addWorkload(scope, definition, origin);
}
