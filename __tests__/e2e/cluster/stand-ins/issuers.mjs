// The selfSigned and ca issuers.
import { get, resource } from './api.mjs';
import { field, keyPairIn, secrets } from './secrets.mjs';
import { condition, updateStatus } from './status.mjs';
import { createCertificate } from './x509.mjs';

const CLUSTER_RESOURCE_NAMESPACE = 'cert-manager';

export const issuers = resource('/apis/cert-manager.io/v1', 'issuers');
export const clusterIssuers = resource('/apis/cert-manager.io/v1', 'clusterissuers');

export function issuerPath({ metadata: { namespace }, spec: { issuerRef } }) {
  const { name, kind } = issuerRef;
  return kind === 'ClusterIssuer' ? clusterIssuers({ name }) : issuers({ namespace, name });
}

export function caSecretPath(issuer) {
  const name = issuer?.spec?.ca?.secretName;
  return name && secrets({ namespace: issuer.metadata.namespace ?? CLUSTER_RESOURCE_NAMESPACE, name });
}

async function inspect(issuer) {
  if (issuer.spec?.selfSigned) return { ready: true, reason: 'IsReady', message: '' };
  if (!caSecretPath(issuer)) return { ready: false, reason: 'Unsupported', message: 'Only selfSigned and ca issuers work here' };
  const secret = await get(caSecretPath(issuer));
  const ca = keyPairIn(secret);
  if (!ca) {
    const problem = secret ? 'no valid key pair' : `secrets "${issuer.spec.ca.secretName}" not found`;
    return { ready: false, reason: 'ErrGetKeyPair', message: `Error getting keypair for CA issuer: ${problem}` };
  }
  if (!ca.certificate.ca) {
    return { ready: false, reason: 'ErrInvalidKeyPair', message: 'Error getting keypair for CA issuer: certificate is not a CA' };
  }
  return { ready: true, reason: 'KeyPairVerified', message: 'Signing CA verified', ca, secret };
}

export async function reconcileIssuer({ metadata }) {
  const path = (metadata.namespace ? issuers : clusterIssuers)(metadata);
  const issuer = await get(path);
  if (!issuer) return;
  const { ready, reason, message } = await inspect(issuer);
  await updateStatus(path, issuer, { conditions: [condition(issuer, 'Ready', ready, reason, message)] });
}

/** Returns a function from a private key to tls.crt and ca.crt, or undefined while the issuer is not ready. */
export async function signerFor(certificate) {
  const issuer = await get(issuerPath(certificate));
  const { ready, ca, secret } = issuer ? await inspect(issuer) : {};
  if (!ready) return undefined;
  return (key) => {
    const leaf = createCertificate(certificate.spec, key, ca);
    if (!ca) return { 'tls.crt': leaf, 'ca.crt': leaf };
    const isRoot = ca.certificate.verify(ca.certificate.publicKey);
    if (isRoot) return { 'tls.crt': leaf, 'ca.crt': ca.certificate.toString() };
    return { 'tls.crt': leaf + field(secret, 'tls.crt'), 'ca.crt': field(secret, 'ca.crt') || ca.certificate.toString() };
  };
}
