import { Construct } from 'constructs';
import type { Options } from '../../config/ini';
import { sessionCap, ZOO } from '../../config/zoo-cfg';
import { CLIENT_TLS_DIRECTORY } from '../../config/zuul-conf';
import { LABELS, NAMES, SECRETS } from '../../names';
import { accept } from '../../spec/accept';
import { asNumber } from '../../spec/option-values';
import { optionsOf } from '../../spec/options';
import type { SiteProps, ZooKeeperProps } from '../../spec/props';
import { SpecError } from '../../spec/review';
import { siteFields, zookeeper } from '../../spec/schema';
import { formatHosts, parseHosts, ZOOKEEPER_PORT, type ZooKeeperAddress } from '../../spec/zookeeper-hosts';
import { contribute, namespaceOf } from '../../workload/members';
import { type Mount, secretMount } from '../../workload/mounts';
import type { Workload } from '../../workload/workload';
import type { CertManagerCa } from '../ca/cert-manager-ca';
import { tcpPorts, ZuulNetworkPolicies } from '../policies/zuul-network-policies';
import { serviceHost } from '../shared/hosts';
import { issueCertificates } from './certificates';
import { addServers } from './servers';

export interface ZooKeeperClusterProps extends ZooKeeperProps, SiteProps {
  /**
   * Issues the certificates of the servers and their clients.
   * @default - none, which will do only when `hosts` names an external ensemble
   */
  readonly ca?: CertManagerCa;
}

const LAYOUT = { top: siteFields, component: { name: 'zookeeper', schema: zookeeper } };

/**
 * Zuul's client gives one attempt to connect its whole session timeout, and Linux needs 131 s to give up on a dead
 * address. Under Zuul's default of 120 s, one attempt at a lost node's server would end the session, and its builds.
 */
const SESSION_SECONDS = 150;

/** The longest session that ZooKeeper grants by default: 20 ticks of the usual 2 s. */
const USUAL_CAP_SECONDS = 40;

/** An external ensemble's settings cannot be seen from here, so synth says what they must be. */
function needsOfExternal({ session_timeout: timeout }: Options): string[] {
  if (timeout === undefined || !(asNumber(timeout) > USUAL_CAP_SECONDS)) return [];
  return [`ZooKeeper servers with a maxSessionTimeout of ${sessionCap(timeout)} or more, for session_timeout`];
}

/** ZooKeeper under mutual TLS, or the address of an external ensemble. */
export class ZooKeeperCluster extends Construct {
  /** Where clients find it. */
  readonly address: ZooKeeperAddress;
  /** A client's `ca.crt`, `tls.crt` and `tls.key`. They are read for each connection, so no renewal restarts it. */
  readonly clientMount: Mount;
  /** The `[zookeeper]` section of zuul.conf. */
  readonly options: Options;
  /** The servers, unless they are external. */
  readonly workload?: Workload;

  constructor(scope: Construct, id: string, { ca, ...props }: ZooKeeperClusterProps) {
    super(scope, id);
    const input = accept(props, namespaceOf(this), LAYOUT);
    const { settings } = input;
    const { hosts, secretName = SECRETS.zookeeperClient } = settings;
    const certificate = secretMount('zookeeper-tls', CLIENT_TLS_DIRECTORY, secretName, [
      'ca.crt',
      'tls.crt',
      'tls.key',
    ]);
    this.clientMount = { ...certificate, live: true };
    this.address = parseHosts(hosts ?? serviceHost(this, NAMES.zookeeper, settings))!;
    this.options = {
      hosts: formatHosts(this.address),
      session_timeout: hosts ? undefined : SESSION_SECONDS,
      ...optionsOf('zookeeper', settings),
    };
    if (hosts) {
      contribute(this, () => ({ prerequisites: needsOfExternal(this.options) }));
      return;
    }

    if (!ca) {
      const message = 'ZooKeeper needs certificates. Pass a CertManagerCa, or set hosts for an external ensemble.';
      throw new SpecError([{ path: ['zookeeper', 'ca'], message }]);
    }
    issueCertificates(this, ca, settings);
    const workload = addServers(this, settings, input);
    input.finish();
    this.workload = workload;
    ZuulNetworkPolicies.protect(this, {
      role: workload.role,
      podLabels: { [LABELS.workload]: workload.name },
      port: ZOOKEEPER_PORT,
      targetPort: settings.service?.targetPort,
      clientTrait: 'usesZooKeeper',
      isExposed: () => workload.isExposed,
      otherRules: [{ ports: tcpPorts(ZOO.metricsPort) }],
    });
  }
}
