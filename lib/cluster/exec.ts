import { PassThrough } from 'node:stream';
import { Exec } from '@kubernetes/client-node/dist/exec.js';
import { ApiError, type Client } from './client';
import { ClusterError, messageOf } from './errors';
import { withDeadline } from './time';

const CHUNK = 32 * 1024;

function collect(): [PassThrough, () => string] {
  const chunks: Buffer[] = [];
  return [new PassThrough().on('data', (chunk: Buffer) => chunks.push(chunk)), () => Buffer.concat(chunks).toString()];
}

export interface Command {
  readonly pod: string;
  readonly container: string;
  readonly command: string[];
  /** The command never sees the end of it. */
  readonly input?: string;
  readonly seconds?: number;
}

/** Runs a command in a container, and returns what it prints. Throws the last line of its errors if it fails. */
export function exec(client: Client, { pod, container, command, input = '', seconds = 30 }: Command): Promise<string> {
  const [stdout, output] = collect();
  const [stderr, errors] = collect();
  const stdin = new PassThrough();
  const bytes = Buffer.from(input);

  return withDeadline(
    seconds * 1000,
    client.signal,
    ({ signal }) =>
      new Promise<string>((resolve, reject) => {
        const fail = (reason: string) => reject(new ClusterError(`in pod ${pod}: ${reason}`));
        signal.throwIfAborted();
        signal.addEventListener('abort', () => fail(`no answer in ${seconds} s`));
        new Exec(client.config)
          .exec(client.namespace, pod, container, command, stdout, stderr, stdin, false, (status) => {
            // The streams pass their last chunks on in a later tick.
            setImmediate(() => {
              if (status.status === 'Success') resolve(output());
              else fail(errors().trim().split('\n').at(-1) || (status.message ?? 'the command failed'));
            });
          })
          .then((socket) => {
            if (signal.aborted) return socket.terminate();
            signal.addEventListener('abort', () => socket.terminate());
            socket.on('close', () => setImmediate(() => setImmediate(fail, 'the connection was lost')));
            for (let start = 0; start < bytes.length; start += CHUNK) stdin.write(bytes.subarray(start, start + CHUNK));
          })
          .catch((error: unknown) => {
            // The WebSocket client gives the status only as text.
            if (messageOf(error).endsWith(': 403'))
              reject(new ApiError(403, `the rights to get and create pods/exec of ${pod} are missing`));
            else fail(`cannot run a command: ${messageOf(error)}`);
          });
      }),
  );
}
