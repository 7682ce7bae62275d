// Runs reconcilers against watched copies of collections, through outages of the API server.
import { clearTimeout, setInterval, setTimeout } from 'node:timers';
import { setTimeout as sleep } from 'node:timers/promises';
import { log, open, request } from './api.mjs';

const RETRY_MS = 1000;
const RESYNC_MS = 10_000;

async function* events(stream) {
  let rest = '';
  for await (const chunk of stream.setEncoding('utf8')) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop();
    for (const line of lines) yield JSON.parse(line);
  }
}

export class Controller {
  #objects = new Map();
  #reconcilers = [];
  #done = new Map();
  #running = false;
  #changed = false;
  #retry;

  constructor() {
    setInterval(() => this.#wake(), RESYNC_MS);
  }

  /** The watched copy of the object at a path. */
  cached(path) {
    for (const objects of this.#objects.values()) if (objects.has(path)) return objects.get(path);
  }

  watch(pathOf) {
    void this.#follow(pathOf);
  }

  /** Calls `reconcile(object)` whenever the object or `inputs(object)` changes, and again until it succeeds. */
  reconcile(pathOf, reconcile, inputs = () => []) {
    this.#reconcilers.push({ pathOf, reconcile, inputs });
    this.watch(pathOf);
  }

  async #follow(pathOf) {
    for (;;) {
      try {
        const list = await request('GET', pathOf());
        const objects = new Map(list.items.map((item) => [pathOf(item.metadata), item]));
        this.#objects.set(pathOf, objects);
        this.#wake();
        const stream = await open('GET', `${pathOf()}?watch=1&resourceVersion=${list.metadata.resourceVersion}`);
        for await (const { type, object } of events(stream)) {
          if (type === 'ERROR') break;
          if (type === 'DELETED') objects.delete(pathOf(object.metadata));
          else objects.set(pathOf(object.metadata), object);
          this.#wake();
        }
      } catch (error) {
        log(`watching ${pathOf()}: ${error.message}`);
      }
      await sleep(RETRY_MS);
    }
  }

  async #wake() {
    this.#changed = true;
    if (this.#running) return;
    this.#running = true;
    while (this.#changed) {
      this.#changed = false;
      await this.#pass();
    }
    this.#running = false;
  }

  async #pass() {
    const done = new Map();
    for (const { pathOf, reconcile, inputs } of this.#reconcilers) {
      for (const [path, object] of [...(this.#objects.get(pathOf) ?? [])]) {
        try {
          const seen = JSON.stringify([object.metadata.resourceVersion, inputs(object)]);
          if (this.#done.get(path) !== seen) await reconcile(object);
          done.set(path, seen);
        } catch (error) {
          log(`${path}: ${error.message}`);
          clearTimeout(this.#retry);
          this.#retry = setTimeout(() => this.#wake(), RETRY_MS);
        }
      }
    }
    this.#done = done;
  }
}
