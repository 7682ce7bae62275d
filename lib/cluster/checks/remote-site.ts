import { blocked, type Check, ready, type Verdict, waiting } from '../check';
import { parseCertificate } from '../certificates';
import { seen } from '../facts';
import type { Installation } from '../installation';
import { factsOf, type Observation } from '../observation';
import { timestamp } from '../time';
import { unseen } from './unseen';

/** What a remote site checks in place of the database, web, the tenants and the keys. */

export const JOIN = 'Run "cdk8s-zuul join" from the main site.';

/** cert-manager renews a certificate when a third of its life is left. This is a month of our year. */
const LAST_PART = 1 / 12;

/** It is a copy, which nothing here can renew. */
function certificateVerdict(installation: Installation, secret: string): Verdict {
  const certificate = parseCertificate(installation.secretValue(secret, 'tls.crt'));
  if (!certificate) return blocked(`Secret ${secret} has no certificate that can be read. ${JOIN}`);
  const [from, to] = [Date.parse(certificate.validFrom), Date.parse(certificate.validTo)];
  if (to - Date.now() > (to - from) * LAST_PART) return ready(`valid until ${timestamp(to)}`);
  return blocked(`the one in Secret ${secret} is valid only until ${timestamp(to)}. ${JOIN}`);
}

function mainSiteVerdict(installation: Installation, observation: Observation | undefined): Verdict {
  const counts = seen(factsOf(observation)?.components)?.counts;
  if (!counts) return unseen(installation, observation, 'components');
  if (counts.scheduler) return ready('its scheduler is in this ZooKeeper');
  return waiting('no scheduler has a session in this ZooKeeper. If the main site runs, check zookeeper.hosts.');
}

export function remoteSiteChecks(installation: Installation, observation: Observation | undefined): Check[] {
  const secret = installation.clientCertificateSecret;
  return [
    ...(secret ? [{ name: 'certificate', ...certificateVerdict(installation, secret) }] : []),
    { name: 'main-site', ...mainSiteVerdict(installation, observation) },
  ];
}
