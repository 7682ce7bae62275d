// Decides when a Certificate is issued, and reports on it.
import { createHash } from 'node:crypto';
import { get, log, resource } from './api.mjs';
import { signerFor } from './issuers.mjs';
import { field, keyIn, keyPairIn, secrets, writeSecret } from './secrets.mjs';
import { condition, conditionOf, timestamp, updateStatus } from './status.mjs';
import { encodeKey, generateKey, milliseconds } from './x509.mjs';

const ISSUED_FOR = 'cluster.test/issued-for';

export const certificates = resource('/apis/cert-manager.io/v1', 'certificates');

export const secretPath = ({ metadata, spec }) => secrets({ namespace: metadata.namespace, name: spec.secretName });

/** A digest of the parts of a spec that cannot change without a new certificate. */
function fingerprint({ commonName, subject, dnsNames, ipAddresses, usages, isCA, duration, privateKey = {}, issuerRef }) {
  const lists = [subject?.organizations, dnsNames, ipAddresses, usages].map((list = []) => list.toSorted());
  const key = [privateKey.algorithm ?? 'RSA', privateKey.size, privateKey.encoding ?? 'PKCS1'];
  const parts = [commonName, lists, !!isCA, milliseconds(duration ?? '2160h'), key, issuerRef.name, issuerRef.kind ?? 'Issuer'];
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

function validity(spec, secret) {
  const { validFrom, validTo } = keyPairIn(secret).certificate;
  const [from, to] = [Date.parse(validFrom), Date.parse(validTo)];
  const asked = spec.renewBefore ? milliseconds(spec.renewBefore) : Infinity;
  const renewBefore = asked < to - from ? asked : (to - from) / 3;
  return { notBefore: timestamp(from), notAfter: timestamp(to), renewalTime: timestamp(to - renewBefore) };
}

export const isDue = ({ renewalTime } = {}) => Date.parse(renewalTime) <= Date.now();

/** Why the Secret does not serve the spec, as a reason and a message. */
function faultOf(spec, secret) {
  if (!secret) return ['DoesNotExist', 'Issuing certificate as Secret does not exist'];
  if (!keyPairIn(secret)) return ['InvalidKeyPair', 'Issuing certificate as Secret contains invalid data'];
  if (secret.metadata.annotations?.[ISSUED_FOR] !== fingerprint(spec)) {
    return ['SecretMismatch', 'Existing issued Secret is not up to date for spec'];
  }
}

async function issue(certificate, secret) {
  const sign = await signerFor(certificate);
  if (!sign) return undefined;
  const { privateKey } = certificate.spec;
  const key = (privateKey?.rotationPolicy === 'Never' && keyIn(secret)) || generateKey(privateKey);
  return { ...sign(key), 'tls.key': encodeKey(key, privateKey) };
}

export async function reconcileCertificate({ metadata }) {
  const path = certificates(metadata);
  const certificate = await get(path);
  if (!certificate || certificate.metadata.deletionTimestamp) return;
  const { spec, status } = certificate;
  const existing = await get(secretPath(certificate));
  const fault = faultOf(spec, existing);
  const issuing = conditionOf(certificate, 'Issuing');
  const wanted = fault || issuing?.status === 'True' || isDue(validity(spec, existing));
  const issued = wanted && (await issue(certificate, existing));

  if (fault && !issued) {
    const conditions = [condition(certificate, 'Ready', false, ...fault), condition(certificate, 'Issuing', true, ...fault)];
    return updateStatus(path, certificate, { conditions });
  }

  const kept = Object.fromEntries(['tls.crt', 'tls.key', 'ca.crt'].map((name) => [name, field(existing, name)]));
  const secret = await writeSecret(certificate, issued || kept, { [ISSUED_FOR]: fingerprint(spec) });
  const ready = condition(certificate, 'Ready', true, 'Ready', 'Certificate is up to date and has not expired');
  const next = {
    ...validity(spec, secret),
    conditions: issuing && !issued ? [ready, issuing] : [ready],
    ...(issued && { revision: (status?.revision ?? 0) + 1 }),
  };
  if (issued) log(`issued ${metadata.namespace}/${metadata.name}, revision ${next.revision}`);
  await updateStatus(path, certificate, next, { force: !!issued });
}
