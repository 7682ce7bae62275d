// Makes the key and the certificate that a Certificate's spec asks for, and adds nothing of its own.
import { Buffer } from 'node:buffer';
import { X509Certificate, createHash, createPublicKey, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isIPv4 } from 'node:net';
import * as der from './der.mjs';

const KEY_USAGE_BITS = {
  signing: 0x80,
  'digital signature': 0x80,
  'content commitment': 0x40,
  'key encipherment': 0x20,
  'data encipherment': 0x10,
  'key agreement': 0x08,
  'cert sign': 0x04,
  'crl sign': 0x02,
};
const EXTENDED_USAGES = {
  any: '2.5.29.37.0',
  'server auth': '1.3.6.1.5.5.7.3.1',
  'client auth': '1.3.6.1.5.5.7.3.2',
  'code signing': '1.3.6.1.5.5.7.3.3',
  'email protection': '1.3.6.1.5.5.7.3.4',
};
const SIGNATURES = {
  rsa: { digest: 'sha256', algorithm: der.sequence(der.oid('1.2.840.113549.1.1.11'), der.NULL) },
  ec: { digest: 'sha256', algorithm: der.sequence(der.oid('1.2.840.10045.4.3.2')) },
  ed25519: { digest: null, algorithm: der.sequence(der.oid('1.3.101.112')) },
};
const UNITS = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

/** Reads a Go duration, which has no unit for days. */
export function milliseconds(duration) {
  if (!/^(\d+(\.\d+)?(ms|h|m|s))+$/.test(duration)) throw new Error(`invalid duration ${duration}`);
  return [...duration.matchAll(/([\d.]+)(ms|h|m|s)/g)].reduce((sum, [, count, unit]) => sum + count * UNITS[unit], 0);
}

export function generateKey({ algorithm = 'RSA', size } = {}) {
  if (algorithm === 'RSA') return generateKeyPairSync('rsa', { modulusLength: size ?? 2048 }).privateKey;
  if (algorithm === 'ECDSA') return generateKeyPairSync('ec', { namedCurve: `P-${size ?? 256}` }).privateKey;
  if (algorithm === 'Ed25519') return generateKeyPairSync('ed25519').privateKey;
  throw new Error(`unknown key algorithm ${algorithm}`);
}

export function encodeKey(key, { encoding = 'PKCS1' } = {}) {
  const traditional = encoding === 'PKCS1' && { rsa: 'pkcs1', ec: 'sec1' }[key.asymmetricKeyType];
  return key.export({ format: 'pem', type: traditional || 'pkcs8' });
}

function addressBytes(address) {
  if (isIPv4(address)) return Buffer.from(address.split('.').map(Number));
  const hex = (half = '') => (half.match(/[^:]+/g) ?? []).map((group) => group.padStart(4, '0')).join('');
  const [head, tail] = address.split('::');
  return Buffer.from(hex(head).padEnd(32 - hex(tail).length, '0') + hex(tail), 'hex');
}

function nameOf({ commonName, subject }) {
  const attribute = (type) => (value) => der.set(der.sequence(der.oid(type), der.utf8(value)));
  return [...(subject?.organizations ?? []).map(attribute('2.5.4.10')), ...(commonName ? [attribute('2.5.4.3')(commonName)] : [])];
}

const extension = (type, critical, value) => der.sequence(der.oid(type), critical && der.TRUE, der.octets(value));

function usageExtensions({ usages, isCA }) {
  const wanted = [...(usages?.length ? usages : ['digital signature', 'key encipherment']), ...(isCA ? ['cert sign'] : [])];
  const unknown = wanted.find((usage) => !KEY_USAGE_BITS[usage] && !EXTENDED_USAGES[usage]);
  if (unknown) throw new Error(`unsupported usage ${unknown}`);
  const mask = wanted.reduce((sum, usage) => sum | (KEY_USAGE_BITS[usage] ?? 0), 0);
  const extended = wanted.flatMap((usage) => EXTENDED_USAGES[usage] ?? []).map(der.oid);
  return [
    mask && extension('2.5.29.15', true, der.bits([mask], Math.log2(mask & -mask))),
    extended.length && extension('2.5.29.37', false, der.sequence(...extended)),
  ];
}

/** Returns the certificate as PEM, signed by `ca` ({ certificate, key }), or by its own key if there is none. */
export function createCertificate(spec, key, ca) {
  const subject = nameOf(spec);
  const names = [
    ...(spec.dnsNames ?? []).map((name) => der.element(0x82, Buffer.from(name))),
    ...(spec.ipAddresses ?? []).map((address) => der.element(0x87, addressBytes(address))),
  ];
  if (!spec.commonName && !names.length) throw new Error('one of commonName, dnsNames and ipAddresses must be set');
  if (Buffer.byteLength(spec.commonName ?? '') > 64) throw new Error('commonName may not be more than 64 bytes');

  const signer = ca?.key ?? key;
  const { digest, algorithm } = SIGNATURES[signer.asymmetricKeyType];
  const publicKey = (privateKey) => createPublicKey(privateKey).export({ format: 'der', type: 'spki' });
  const keyId = (privateKey) => createHash('sha1').update(publicKey(privateKey)).digest();
  const caFields = ca && der.members(der.members(ca.certificate.raw)[0]);
  // A CA made elsewhere may derive its key identifier differently, and a wrong one breaks the chain.
  const caHasKeyId = ca?.certificate.raw.includes(keyId(ca.key));
  const now = Date.now();
  const extensions = der.sequence(
    ...usageExtensions(spec),
    extension('2.5.29.19', true, der.sequence(spec.isCA && der.TRUE)),
    spec.isCA && extension('2.5.29.14', false, der.octets(keyId(key))),
    caHasKeyId && extension('2.5.29.35', false, der.sequence(der.element(0x80, keyId(ca.key)))),
    names.length && extension('2.5.29.17', !subject.length, der.sequence(...names)),
  );
  const body = der.sequence(
    der.element(0xa0, der.integer([2])),
    der.integer([1, ...randomBytes(15)]),
    algorithm,
    caFields?.[5] ?? der.sequence(...subject),
    der.sequence(der.time(new Date(now)), der.time(new Date(now + milliseconds(spec.duration ?? '2160h')))),
    der.sequence(...subject),
    publicKey(key),
    der.element(0xa3, extensions),
  );
  return new X509Certificate(der.sequence(body, algorithm, der.bits(sign(digest, body, signer)))).toString();
}
