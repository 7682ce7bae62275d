import { PassThrough } from 'node:stream';
import { Exec } from '@kubernetes/client-node/dist/exec.js';
import type { Client } from './client';
import { ClusterError, messageOf } from './errors';
import { withDeadline } from './time';

const CHUNK = 32 * 1024;

function collect(): [PassThrough, () => string] {
  const chunks: Buffer[] = [];
  return [new PassThrough().on('data', (chunk: Buffer) => chunks.push(chunk)), () => Buffer.concat(chunks).toString()];
}

/**
 * Runs a Python script in a scheduler's container. The script reads one line of JSON and prints one.
 * The input goes through stdin, because a command's arguments end up in the API server's audit log.
 */
export function runInScheduler<T>(client: Client, pod: string, script: string, input: object, timeoutMs = 30_000): Promise<T> {
  const [stdout, output] = collect();
  const [stderr, errors] = collect();
  const stdin = new PassThrough();
  const line = Buffer.from(`${JSON.stringify(input)}\n`);

  return withDeadline(
    timeoutMs,
    client.signal,
    ({ signal }) =>
      new Promise<T>((resolve, reject) => {
        const fail = (reason: string) => reject(new ClusterError(`in pod ${pod}: ${reason}`));
        signal.throwIfAborted();
        signal.addEventListener('abort', () => fail(`no answer in ${timeoutMs / 1000} s`));
        new Exec(client.config)
          .exec(client.namespace, pod, 'scheduler', ['python3', '-I', '-c', script], stdout, stderr, stdin, false, (status) => {
            // The streams pass their last chunks on in a later tick.
            setImmediate(() => {
              if (status.status !== 'Success') return fail(errors().trim().split('\n').at(-1) || (status.message ?? 'the command failed'));
              try {
                resolve(JSON.parse(output()) as T);
              } catch {
                fail('the answer was cut short');
              }
            });
          })
          .then((socket) => {
            if (signal.aborted) return socket.terminate();
            signal.addEventListener('abort', () => socket.terminate());
            socket.on('close', () => setImmediate(() => setImmediate(fail, 'the connection was lost')));
            for (let start = 0; start < line.length; start += CHUNK) stdin.write(line.subarray(start, start + CHUNK));
          })
          .catch((error: unknown) => fail(`cannot run a command: ${messageOf(error)}`));
      }),
  );
}
