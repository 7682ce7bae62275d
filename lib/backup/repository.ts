import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { ClusterError, messageOf } from '../cluster/errors';
import { BACKUP_FOLDERS } from '../names';
import { type Catalog, catalogOf, KEPT, type Kind, type Life, type ResticSnapshot, shortId, tagsOf } from './catalog';
import { type Contents, parseContents, type Snapshot } from './contents';
import { hasCode, LOCKED, NO_REPOSITORY, type Restic } from './restic';

/** A snapshot's files. The first is in memory, since it holds passwords. */
const CONTENTS_FILE = `${BACKUP_FOLDERS.snapshot}/installation.json`;
export const DUMP_FILE = `${BACKUP_FOLDERS.history}/zuul.dump`;

/** Apart from `DUMP_FILE`, which a restore needs for what it replaces. */
const FETCHED_DUMP = `${BACKUP_FOLDERS.work}/fetched.dump`;

/** restic would retry for 15 minutes before it said why it cannot open the repository. */
const OPEN_SECONDS = 20;

/** A reader takes no lock, so one that a lost cluster has left behind cannot hold up the restore. */
const READ = '--no-lock';
const WRITE = '--retry-lock=2m';

export class Repository {
  constructor(private readonly restic: Restic) {}

  /** Undefined only if the storage has answered that there is no repository. */
  async read(): Promise<Catalog | undefined> {
    let ids: string;
    try {
      ids = await this.restic(['list', 'snapshots', READ], OPEN_SECONDS);
    } catch (error) {
      if (hasCode(error, NO_REPOSITORY)) return undefined;
      throw error;
    }
    const snapshots = ids ? (JSON.parse(await this.restic(['snapshots', '--json', READ])) as ResticSnapshot[]) : [];
    return catalogOf(ids.split('\n').filter(Boolean), snapshots);
  }

  /** restic refuses to make one over the remains of another. */
  async readOrCreate(): Promise<Catalog> {
    const catalog = await this.read();
    if (!catalog) await this.restic(['init']);
    return catalog ?? { entries: [], damaged: [] };
  }

  /** restic checks every part against its hash. */
  private async fetchFile(id: string, path: string, target: string): Promise<void> {
    try {
      await this.restic(['dump', READ, `--target=${target}`, id, path]);
    } catch (error) {
      throw new ClusterError(`snapshot ${id} is damaged, or cannot be read just now. ${messageOf(error)}`);
    }
  }

  async fetchContents(id: string): Promise<Contents> {
    await this.fetchFile(id, CONTENTS_FILE, CONTENTS_FILE);
    return parseContents(readFileSync(CONTENTS_FILE, 'utf8'));
  }

  async fetch(id: string): Promise<Snapshot> {
    const contents = await this.fetchContents(id);
    if (contents.dump) {
      await this.fetchFile(id, DUMP_FILE, FETCHED_DUMP);
      if (statSync(FETCHED_DUMP).size !== contents.dump.bytes) throw new ClusterError(`snapshot ${id} is damaged.`);
    }
    return { contents, dumpFile: FETCHED_DUMP };
  }

  /** Stores the contents and `DUMP_FILE`, reads them back, and returns the snapshot's id. */
  async save(contents: Contents, life: Life, kind: Kind): Promise<string> {
    writeFileSync(CONTENTS_FILE, JSON.stringify(contents), { mode: 0o600 });
    const files = contents.dump ? [CONTENTS_FILE, DUMP_FILE] : [CONTENTS_FILE];
    const labels = [`--host=${life.host}`, ...tagsOf(life, kind, contents).map((tag) => `--tag=${tag}`)];
    // This removes only the locks that nobody has renewed for 30 minutes.
    await this.restic(['unlock']);
    const output = await this.restic(['backup', '--json', '--quiet', '--force', WRITE, ...labels, ...files]);
    const id = shortId((JSON.parse(output.trim().split('\n').at(-1)!) as { snapshot_id: string }).snapshot_id);
    rmSync(DUMP_FILE, { force: true });
    try {
      // A new snapshot shares the parts that the repository has already, and so shares their damage.
      await this.restic(['dump', READ, '--target=/dev/null', id, '/']);
    } catch (error) {
      await this.restic(['forget', WRITE, id]);
      const fix = 'Check the repository with "restic check --read-data".';
      throw new ClusterError(`the new snapshot could not be read back, and was dropped. ${fix} ${messageOf(error)}`);
    }
    return id;
  }

  /** The snapshot gets a new id. */
  async keepForGood(id: string): Promise<void> {
    await this.restic(['unlock']);
    await this.restic(['tag', WRITE, `--add=${KEPT}`, id]);
  }

  /** It never touches another life's snapshots. */
  async forgetOld({ host }: Life, keep: number): Promise<void> {
    const own = [`--host=${host}`, '--tag=good', '--group-by=host'];
    const policy = [`--keep-last=${keep}`, `--keep-daily=${keep}`, `--keep-tag=${KEPT}`];
    try {
      await this.restic(['forget', '--prune', ...own, ...policy]);
    } catch (error) {
      if (!hasCode(error, LOCKED)) throw error;
      console.log('The repository is in use, so the old snapshots stay until the next run.');
    }
  }
}
