import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { CommandError } from './errors';

const PASSPHRASE_VARIABLE = 'CDK8S_ZUUL_PASSPHRASE';

/** Reads a line from the terminal without showing it. Ctrl-C and Ctrl-D give an empty one. */
async function ask(prompt: string): Promise<string> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  const closed = new Promise<string>((resolve) => reader.once('close', () => setImmediate(resolve, '')));
  process.stderr.write(prompt);
  try {
    return await Promise.race([reader.question(''), closed]).catch(() => '');
  } finally {
    reader.close();
    process.stderr.write('\n');
  }
}

async function fromTerminal(confirm: boolean, what: string): Promise<string> {
  if (!process.stdin.isTTY) {
    throw new CommandError(`the ${what} is needed. Pass --passphrase-file, or set ${PASSPHRASE_VARIABLE}.`);
  }
  const passphrase = await ask(`The ${what}: `);
  if (passphrase && confirm && passphrase !== (await ask('Again: '))) throw new CommandError('the passphrases differ.');
  return passphrase;
}

/** The line end that an editor adds is no part of it. */
const fromFile = (file: string) => new TextDecoder().decode(readFileSync(file)).replace(/\r?\n$/, '');

/** From the file, the environment or the terminal. Never from an argument, which other users can see. */
export async function readPassphrase(file: string | undefined, confirm: boolean, what = 'passphrase'): Promise<string> {
  const given = file === undefined ? process.env[PASSPHRASE_VARIABLE] : fromFile(file);
  const passphrase = given ?? (await fromTerminal(confirm, what));
  if (passphrase === '') throw new CommandError(`the ${what} is empty.`);
  return passphrase;
}
