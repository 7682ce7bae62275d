// The part of ASN.1 DER that X.509 certificates need.
import { Buffer } from 'node:buffer';

function bytesOf(number) {
  const hex = number.toString(16);
  return Buffer.from(hex.length % 2 ? `0${hex}` : hex, 'hex');
}

/** Parts that are not buffers are left out, so that optional ones can be written as `wanted && part`. */
export function element(tag, ...parts) {
  const content = Buffer.concat(parts.filter(Buffer.isBuffer));
  const size = bytesOf(content.length);
  const header = content.length < 0x80 ? [tag, ...size] : [tag, 0x80 | size.length, ...size];
  return Buffer.concat([Buffer.from(header), content]);
}

export const TRUE = element(0x01, Buffer.from([0xff]));
export const NULL = element(0x05);
export const integer = (bytes) => element(0x02, Buffer.from(bytes));
export const bits = (bytes, unused = 0) => element(0x03, Buffer.from([unused, ...bytes]));
export const octets = (bytes) => element(0x04, bytes);
export const utf8 = (text) => element(0x0c, Buffer.from(text));
export const sequence = (...parts) => element(0x30, ...parts);
export const set = (...parts) => element(0x31, ...parts);

export function oid(dotted) {
  const [first, second, ...rest] = dotted.split('.').map(Number);
  const base128 = (arc, more = 0) => [...(arc > 0x7f ? base128(arc >> 7, 0x80) : []), (arc & 0x7f) | more];
  return element(0x06, Buffer.from([first * 40 + second, ...rest].flatMap((arc) => base128(arc))));
}

export function time(date) {
  const digits = date.toISOString().replace(/[-:T]|\.\d+/g, '');
  return date.getUTCFullYear() < 2050 ? element(0x17, Buffer.from(digits.slice(2))) : element(0x18, Buffer.from(digits));
}

function bounds(buffer, offset) {
  const first = buffer[offset + 1];
  const sizeBytes = first & 0x80 ? first & 0x7f : 0;
  const start = offset + 2 + sizeBytes;
  return { start, end: start + (sizeBytes ? buffer.readUIntBE(offset + 2, sizeBytes) : first) };
}

/** Splits a sequence into its encoded members. */
export function members(buffer) {
  const found = [];
  for (let offset = bounds(buffer, 0).start; offset < buffer.length; offset += found.at(-1).length) {
    found.push(buffer.subarray(offset, bounds(buffer, offset).end));
  }
  return found;
}
