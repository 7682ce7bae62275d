import { isIP } from 'node:net';
import type { Construct } from 'constructs';
import { NAMES, remoteSiteSecret, SECRETS } from '../../names';
import { contribute } from '../../workload/members';
import type { CertManagerCa } from '../ca/cert-manager-ca';
import { serviceHost, serviceNames } from '../shared/hosts';
import { HEADLESS, type ZooKeeperSettings } from './servers';

export function issueCertificates(scope: Construct, ca: CertManagerCa, settings: ZooKeeperSettings): void {
  const { externalNames = [] } = settings;
  const ownNames = [...serviceNames(scope, NAMES.zookeeper, settings), `*.${serviceHost(scope, HEADLESS, settings)}`];
  const addresses = externalNames.filter((name) => isIP(name));
  ca.issue({ name: SECRETS.zookeeperClient, usages: ['client auth'] });
  ca.issue({
    name: SECRETS.zookeeperServer,
    usages: ['server auth', 'client auth'],
    dnsNames: [...ownNames, ...externalNames.filter((name) => !isIP(name))],
    ipAddresses: addresses.length > 0 ? addresses : undefined,
    combinedPem: true,
  });

  const remoteSites = [...new Set(settings.remoteSites)];
  for (const site of remoteSites) ca.issue({ name: remoteSiteSecret(site), usages: ['client auth'] });
  contribute(scope, () => ({ remoteSites }));
}
