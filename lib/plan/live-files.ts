import { YAMLException } from 'js-yaml';
import { FILES } from '../names';
import type { Role } from '../roles';
import { loadAsText } from '../text-yaml';
import type { Manifests, WorkloadManifest } from './manifests';

/** The tenant and Nodepool files of an installation. They are reloaded, and restart nothing. */

export type Mapping = Record<string, unknown>;

export const isMapping = (value: unknown): value is Mapping =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A file may have any shape, since it can be patched after synth has checked it. What does not fit is empty. */
export const asMapping = (value: unknown): Mapping => (isMapping(value) ? value : {});

/** Zuul and Nodepool take a single value for a list of one. */
export const asList = (value: unknown): unknown[] => [value ?? []].flat();

export class LiveFile {
  private loaded?: { readonly value?: unknown; readonly problem?: string };

  constructor(
    readonly configMap: string,
    readonly text: string,
  ) {}

  /** Undefined if it is not YAML. */
  get value(): unknown {
    return this.load().value;
  }

  /** Why it could not be read, if it could not. */
  get problem(): string | undefined {
    return this.load().problem;
  }

  /** A large file takes long to parse, so that is done once, and not at all for one that nothing asks about. */
  private load() {
    try {
      this.loaded ??= { value: loadAsText(this.text) };
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const line = (error.mark?.line ?? 0) + 1;
      this.loaded = { problem: `The file in ConfigMap ${this.configMap} is not valid YAML at its line ${line}.` };
    }
    return this.loaded;
  }
}

export interface LiveFiles {
  /** Those that the output holds, by the workload that reads each. */
  readonly files: Map<string, LiveFile>;
  /** Where the others are, such as `Secret tenants`. */
  readonly elsewhere: string[];
}

interface Place {
  readonly key: string;
  readonly directory: string;
}

/** Gives the function that finds a role's files. Several checks ask for them, and all get the same ones. */
function finder(role: Role, place: Place, prepare: (text: string, reader: WorkloadManifest) => string) {
  const found = new WeakMap<Manifests, LiveFiles>();

  function find(manifests: Manifests): LiveFiles {
    const result: LiveFiles = { files: new Map(), elsewhere: [] };
    for (const workload of manifests.workloadsOf(role)) {
      const volume = workload.volumeAt(place.directory);
      const text = workload.filesOf(volume)[place.key];
      if (typeof text === 'string') {
        result.files.set(workload.name, new LiveFile(volume!.configMap!.name!, prepare(text, workload)));
      } else {
        result.elsewhere.push(volume?.secret ? `Secret ${volume.secret.secretName}` : `a volume of ${workload.name}`);
      }
    }
    found.set(manifests, result);
    return result;
  }
  return (manifests: Manifests): LiveFiles => found.get(manifests) ?? find(manifests);
}

/** As Nodepool does before it parses. A value that only the cluster knows becomes `$NAME`, which is plain YAML. */
const fillInPlaceholders = (text: string, launcher: WorkloadManifest) =>
  text.replace(/%\((NODEPOOL_\w+)\)/g, (_, name: string) => launcher.variable(name)?.value ?? `$${name}`);

export const tenantFiles = finder('scheduler', FILES.tenants, (text) => text);

/** Each of the files is a shard, with one provider. */
export const nodepoolFiles = finder('nodepool', FILES.nodepool, fillInPlaceholders);

/** A builder has the whole file. */
export const builderFiles = finder('builder', FILES.nodepool, fillInPlaceholders);

export const providerOf = (shard: LiveFile): Mapping => asMapping(asList(asMapping(shard.value).providers)[0]);

/** The files of either side that the other does not have as they are. */
export function differingFiles(before: LiveFiles, after: LiveFiles): LiveFile[] {
  const notIn = (side: LiveFiles, other: LiveFiles) =>
    [...side.files].filter(([reader, { text }]) => other.files.get(reader)?.text !== text).map(([, file]) => file);
  return [...notIn(before, after), ...notIn(after, before)];
}

/** Whether the two sides differ, and both can be read. `checkLiveFiles` reports those that cannot. */
export function haveKnownChanges(before: LiveFiles, after: LiveFiles): boolean {
  if (before.elsewhere.length > 0 || after.elsewhere.length > 0) return false;
  const differing = differingFiles(before, after);
  return differing.length > 0 && differing.every(({ problem }) => !problem);
}
