import { ANNOTATIONS } from '../names';
import { ApiError, type Client, type KubeObject, type ResourceType } from './client';
import { isReleasing } from './replica-count';
import { backoff, pause, withDeadline } from './time';

type Selector = { fieldSelector: string } | { labelSelector: string };

const versionOf = (object: KubeObject) => BigInt(object.metadata?.resourceVersion ?? 0);

/** A copy of some objects that follows the cluster. It lists, watches until that ends in any way, and starts over. */
export class Watch {
  items = new Map<string, KubeObject>();
  /** Whether `items` has been filled at all. */
  synced = false;
  /** Why the last list failed, if it did. */
  error?: Error;
  private readonly stopped = new AbortController();

  constructor(
    private readonly client: Client,
    private readonly type: ResourceType,
    private readonly selector: Selector,
    private readonly onChange: () => void,
  ) {
    void this.follow();
  }

  stop(): void {
    this.stopped.abort();
  }

  /** Takes an object from anywhere, such as the answer to a write, unless a newer version is here. */
  put(object: KubeObject, deleted = false): void {
    const name = object.metadata!.name!;
    const known = this.items.get(name);
    if (known && versionOf(known) > versionOf(object)) return;
    if (deleted) this.items.delete(name);
    else this.items.set(name, slim(object));
  }

  /** Lists now, and returns the version to watch from. */
  async relist(): Promise<string | undefined> {
    try {
      const { items, metadata } = await this.client.list(this.type, this.selector);
      // What was put here while the list was on its way is newer than the list, and stays.
      const newer = [...this.items].filter(([, item]) => versionOf(item) > BigInt(metadata.resourceVersion));
      this.items = new Map(newer);
      for (const item of items) this.put(item);
      this.synced = true;
      this.error = undefined;
      return metadata.resourceVersion;
    } catch (error) {
      this.error = error as Error;
      return undefined;
    } finally {
      this.onChange();
    }
  }

  private async follow(): Promise<void> {
    const { signal } = this.stopped;
    for (let failures = 1; !signal.aborted; failures++) {
      const resourceVersion = await this.relist();
      const started = Date.now();
      if (resourceVersion) await this.watchFrom(resourceVersion).catch(() => {});
      // A watch that has lasted a while ended in the normal way, and needs no backoff.
      if (Date.now() - started > 10_000) failures = 1;
      await pause(backoff(failures), signal);
    }
  }

  private watchFrom(resourceVersion: string): Promise<void> {
    // Between half an hour and an hour, so that the watches do not all list again at once.
    const timeoutSeconds = Math.round(1800 * (1 + Math.random()));
    return withDeadline((timeoutSeconds + 30) * 1000, this.stopped.signal, async ({ signal }) => {
      const query = { ...this.selector, watch: true, resourceVersion, timeoutSeconds };
      for await (const line of this.client.lines(this.type, { query, signal })) {
        const { type, object } = JSON.parse(line) as { type: string; object: KubeObject };
        if (type === 'ERROR') throw new ApiError(410, 'the watch expired');
        this.put(object, type === 'DELETED');
        this.onChange();
      }
    });
  }
}

/** Drops bulky metadata. Of `managedFields`, only the times at which `data` was written stay, for the restarts. */
function slim(object: KubeObject): KubeObject {
  if (isReleasing(object)) return object;
  const { managedFields = [], annotations } = object.metadata!;
  const withoutCopy = { ...annotations, [ANNOTATIONS.lastApplied]: '' };
  const dataWrites = managedFields
    .filter(({ fieldsV1 }) => fieldsV1 && 'f:data' in fieldsV1)
    .map(({ time }) => ({ time }));
  return {
    ...object,
    metadata: { ...object.metadata, managedFields: dataWrites, annotations: withoutCopy },
  };
}
