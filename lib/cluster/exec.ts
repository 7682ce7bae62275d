import { PassThrough, type Readable, Transform, Writable } from 'node:stream';
import { Exec } from '@kubernetes/client-node/dist/exec.js';
import type { Status } from 'kubernetes-types/meta/v1';
import { ApiError, type Client } from './client';
import { ClusterError, messageOf } from './errors';
import { withDeadline } from './time';

export const CHUNK = 32 * 1024;
const MOST_UNSENT = 128 * CHUNK;

/** With an older protocol, the only way to end the input is to hang up. */
const CAN_END_INPUT = 'v5.channel.k8s.io';

export interface Program {
  readonly pod: string;
  readonly container: string;
  readonly command: string[];
}

export interface Streams {
  readonly stdin: Readable;
  readonly stdout: (chunk: Buffer) => void;
  readonly stderr: (chunk: Buffer) => void;
}

const sink = (take: (chunk: Buffer) => void) =>
  new Writable({
    write(chunk: Buffer, _encoding, done) {
      take(chunk);
      done();
    },
  });

/** The WebSocket client gives the status of a refusal only as text. */
function connectionError(pod: string, error: unknown): ClusterError {
  const message = messageOf(error);
  if (message.endsWith(': 403')) {
    return new ApiError(403, `the rights to get and create pods/exec of ${pod} are missing`);
  }
  return new ClusterError(`in pod ${pod}: cannot run a command: ${message}`);
}

/** Runs a program in a container, and returns its exit code. Throws if it did not start, or its end was not seen. */
export function execStreaming(client: Client, program: Program, streams: Streams, signal = client.signal) {
  const { pod, container, command } = program;
  let unsent = () => 0;
  // The client sends whatever it is given, so a large input would pile up in memory.
  const stdin = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      const pass = () => (unsent() > MOST_UNSENT ? setTimeout(pass, 10) : done(null, chunk));
      pass();
    },
  });

  return new Promise<number>((resolve, reject) => {
    const fail = (reason: string) => reject(new ClusterError(`in pod ${pod}: ${reason}`));

    function finish({ status, message, details }: Pick<Status, 'status' | 'message' | 'details'>): void {
      const code = status === 'Success' ? 0 : details?.causes?.find(({ reason }) => reason === 'ExitCode')?.message;
      if (code === undefined) fail(message ?? 'the command failed');
      else resolve(Number(code));
    }

    function feed(socket: Awaited<ReturnType<Exec['exec']>>): void {
      if (signal?.aborted) return socket.terminate();
      signal?.addEventListener('abort', () => socket.terminate());
      // Every command ends with a close, which comes after its status.
      socket.on('close', () => fail('the connection was lost'));
      unsent = () => (socket.readyState === socket.OPEN ? socket.bufferedAmount : 0);
      streams.stdin.pipe(stdin, { end: socket.protocol === CAN_END_INPUT });
    }

    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => fail('no answer in time'));
    new Exec(client.config)
      .exec(client.namespace, pod, container, command, sink(streams.stdout), sink(streams.stderr), stdin, false, finish)
      .then(feed)
      .catch((error: unknown) => reject(connectionError(pod, error)));
  }).finally(() => streams.stdin.unpipe(stdin));
}

export interface Command extends Program {
  /** The command never sees the end of it. */
  readonly input?: string;
  readonly seconds?: number;
}

/** Runs a command in a container, and returns what it prints. Throws the last line of its errors if it fails. */
export function exec(client: Client, { seconds = 30, input = '', ...program }: Command): Promise<string> {
  const stdin = new PassThrough();
  const bytes = Buffer.from(input);
  for (let start = 0; start < bytes.length; start += CHUNK) stdin.write(bytes.subarray(start, start + CHUNK));
  const output: Buffer[] = [];
  const errors: Buffer[] = [];
  const streams: Streams = { stdin, stdout: (chunk) => output.push(chunk), stderr: (chunk) => errors.push(chunk) };
  const failure = (reason: string) => new ClusterError(`in pod ${program.pod}: ${reason}`);

  return withDeadline(seconds * 1000, client.signal, async ({ signal }) => {
    const code = await execStreaming(client, program, streams, signal).catch((error: unknown) => {
      throw signal.aborted ? failure(`no answer in ${seconds} s`) : error;
    });
    if (code === 0) return Buffer.concat(output).toString();
    const lastError = Buffer.concat(errors).toString().trim().split('\n').at(-1);
    throw failure(lastError || `the command ended with exit code ${code}`);
  });
}
