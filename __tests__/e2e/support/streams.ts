import { connect } from 'node:net';
import WebSocket from 'ws';

/** Each follows a build's log. `text` grows as it comes. */

export async function websocketLog(site, uuid) {
  const { port, stop } = await site.forward('zuul-web', 9000);
  const socket = new WebSocket(`ws://127.0.0.1:${port}/api/tenant/main/console-stream`);
  const log = { text: '', close: () => (socket.terminate(), stop()) };
  socket.on('open', () => socket.send(JSON.stringify({ uuid, logfile: 'console.log' })));
  socket.on('message', (data) => (log.text += data)).on('error', () => {});
  return log;
}

export async function fingerLog(site, uuid) {
  const { port, stop } = await site.forward('zuul-fingergw', 9079);
  const socket = connect(port, '127.0.0.1', () => socket.write(`${uuid}\r\n`));
  const log = { text: '', close: () => (socket.destroy(), stop()) };
  socket.on('data', (data) => (log.text += data)).on('error', () => {});
  return log;
}

/** Waits for lines of the `held` job that had not been printed when the wait began. */
export async function expectLive(site, log) {
  const ticks = () => log.text.match(/\| tick \d+/g)?.length ?? 0;
  const first = await site.until('the log streams', ticks, 60);
  await site.until('more of the log streams', () => ticks() > first + 2, 60);
}
