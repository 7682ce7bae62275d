import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto';
import { openKeys } from '../backup/project-keys';
import type { Keys } from '../cluster/in-scheduler';
import { CommandError } from './errors';

/** Version 1 is AES-256-GCM over the keys as JSON, under a key that scrypt derives from the passphrase. */
const FORMAT = 'cdk8s-zuul-keys';
const VERSION = 1;
const SCRYPT = { N: 2 ** 17, r: 8, p: 1, maxmem: 256 * 1024 * 1024 };

/** Normalized, so that the same passphrase typed on another system is the same bytes. */
const derive = (passphrase: string, salt: Buffer) => scryptSync(passphrase.normalize('NFC'), salt, 32, SCRYPT);

export function seal(keys: Keys, passphrase: string): string {
  const [salt, iv] = [randomBytes(16), randomBytes(12)];
  const cipher = createCipheriv('aes-256-gcm', derive(passphrase, salt), iv);
  const data = Buffer.concat([cipher.update(JSON.stringify(keys)), cipher.final()]);
  const file = {
    format: FORMAT,
    version: VERSION,
    salt: salt.toString('base64'),
    iv: iv.toString('base64'),
    tag: cipher.getAuthTag().toString('base64'),
    data: data.toString('base64'),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

interface SealedKeys {
  /** What opens the file, in words. */
  readonly secret: string;
  readonly open: (secret: string) => Keys;
}

/** What `zuul-admin export-keys` writes, and a key backup too. */
function fromZuulAdmin(stored: object): SealedKeys {
  const values = Object.values(stored) as (Partial<Keys[string]> | null)[];
  if (values.length === 0) throw new CommandError('this file has no keys. Nothing was changed.');
  if (!values.every((value) => Array.isArray(value?.keys))) {
    throw new CommandError('this file holds something that is not a key. Nothing was changed.');
  }
  return { secret: 'old keystore password', open: (password) => openKeys(stored as Keys, password) };
}

/** Checks what can be checked without opening the file. */
export function unseal(text: string): SealedKeys {
  let file: Record<string, unknown> | undefined;
  try {
    file = JSON.parse(text) as typeof file;
  } catch {
    // Refused below. The parser's own message would quote the file.
  }
  if (file?.keys && typeof file.keys === 'object') return fromZuulAdmin(file.keys);
  if (file?.format !== FORMAT) {
    throw new CommandError(
      'this is not a whole file from "cdk8s-zuul keys export" or "zuul-admin export-keys". Nothing was changed.',
    );
  }
  if (file.version !== VERSION) {
    throw new CommandError(
      `this file has format version ${String(file.version)}, which a newer release wrote. Use that release.`,
    );
  }
  const part = (name: string) => Buffer.from(String(file[name]), 'base64');
  const open = (passphrase: string) => {
    try {
      const key = derive(passphrase, part('salt'));
      const decipher = createDecipheriv('aes-256-gcm', key, part('iv'), { authTagLength: 16 });
      decipher.setAuthTag(part('tag'));
      const json = Buffer.concat([decipher.update(part('data')), decipher.final()]);
      return JSON.parse(json.toString()) as Keys;
    } catch {
      throw new CommandError('the passphrase is wrong, or the file is damaged. Nothing was changed.');
    }
  };
  return { secret: 'passphrase', open };
}
