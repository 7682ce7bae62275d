import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { Decrypter, Encrypter } from 'age-encryption';
import { parseContents, type Snapshot } from '../backup/contents';
import { CommandError } from './errors';
import { writeNewFile } from './new-file';

/** A backup file is in the format of age, under a passphrase. Inside are a line of JSON and then the dump. */

const AGE_HEADER = 'age-encryption.org/v1\n';
const NEWLINE = 0x0a;

/** So that the same passphrase typed on another system is the same bytes. */
const normalized = (passphrase: string) => passphrase.normalize('NFC');

const toWeb = (stream: Readable) => Readable.toWeb(stream) as ReadableStream<Uint8Array>;

export async function writeSnapshotFile(file: string, snapshot: Snapshot, passphrase: string): Promise<void> {
  async function* plain(): AsyncGenerator<Uint8Array> {
    yield Buffer.from(`${JSON.stringify(snapshot.contents)}\n`);
    if (snapshot.contents.dump) yield* createReadStream(snapshot.dumpFile);
  }
  const encrypter = new Encrypter();
  encrypter.setPassphrase(normalized(passphrase));
  await writeNewFile(file, await encrypter.encrypt(toWeb(Readable.from(plain(), { objectMode: false }))));
}

/** Refuses another kind of file before anyone is asked for a passphrase. */
export async function requireSnapshotFile(file: string): Promise<void> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(AGE_HEADER.length)).finally(() => handle.close());
  if (buffer.toString() === AGE_HEADER) return;
  throw new CommandError(`${file} is not from "cdk8s-zuul backup". For a file of keys, use "cdk8s-zuul keys import".`);
}

async function* decrypted(file: string, passphrase: string): AsyncGenerator<Uint8Array> {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(normalized(passphrase));
  try {
    yield* await decrypter.decrypt(toWeb(createReadStream(file)));
  } catch {
    throw new CommandError(`the passphrase is wrong, or ${file} is damaged. Nothing was changed.`);
  }
}

/** Returns only once all of the file has been found whole. Its dump is then in `dumpFile`. */
export async function readSnapshotFile(file: string, passphrase: string, dumpFile: string): Promise<Snapshot> {
  const firstLine: Uint8Array[] = [];
  async function* afterFirstLine(): AsyncGenerator<Uint8Array> {
    let isPast = false;
    for await (const chunk of decrypted(file, passphrase)) {
      const end: number = isPast ? -1 : chunk.indexOf(NEWLINE);
      if (!isPast) firstLine.push(end < 0 ? chunk : chunk.subarray(0, end));
      isPast ||= end >= 0;
      if (isPast) yield chunk.subarray(end + 1);
    }
  }
  await writeNewFile(dumpFile, afterFirstLine());
  return { contents: parseContents(Buffer.concat(firstLine).toString()), dumpFile };
}
