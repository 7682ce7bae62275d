// Reads and writes the Secrets that hold certificates.
import { Buffer } from 'node:buffer';
import { X509Certificate, createPrivateKey } from 'node:crypto';
import { request, resource } from './api.mjs';

export const secrets = resource('/api/v1', 'secrets');

export const field = (secret, name) => Buffer.from(secret?.data?.[name] ?? '', 'base64').toString();

export function keyIn(secret) {
  try {
    return createPrivateKey(field(secret, 'tls.key'));
  } catch {
    return undefined;
  }
}

/** Returns { certificate, key }, or undefined unless the Secret holds a matching pair. */
export function keyPairIn(secret) {
  try {
    const pair = { certificate: new X509Certificate(field(secret, 'tls.crt')), key: keyIn(secret) };
    return pair.certificate.checkPrivateKey(pair.key) ? pair : undefined;
  } catch {
    return undefined;
  }
}

/** Server-side apply keeps what others added, and drops what the Certificate no longer asks for. */
export function writeSecret({ metadata, spec }, files, annotations) {
  const combined = spec.additionalOutputFormats?.some(({ type }) => type === 'CombinedPEM');
  const data = { ...files, ...(combined && { 'tls-combined.pem': `${files['tls.key']}\n${files['tls.crt']}` }) };
  const target = { namespace: metadata.namespace, name: spec.secretName };
  const secret = {
    apiVersion: 'v1',
    kind: 'Secret',
    type: 'kubernetes.io/tls',
    metadata: {
      ...target,
      labels: { ...spec.secretTemplate?.labels, 'controller.cert-manager.io/fao': 'true' },
      annotations: {
        ...spec.secretTemplate?.annotations,
        ...annotations,
        'cert-manager.io/certificate-name': metadata.name,
        'cert-manager.io/issuer-name': spec.issuerRef.name,
        'cert-manager.io/issuer-kind': spec.issuerRef.kind ?? 'Issuer',
      },
    },
    data: Object.fromEntries(Object.entries(data).map(([name, text]) => [name, Buffer.from(text).toString('base64')])),
  };
  const path = `${secrets(target)}?fieldManager=cert-manager-certificates-issuing&force=true`;
  return request('PATCH', path, secret, 'application/apply-patch+yaml');
}
