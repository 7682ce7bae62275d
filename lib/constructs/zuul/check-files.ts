import { posix } from 'node:path';
import type { Volume } from 'kubernetes-types/core/v1';
import type { Daemon } from '../../names';
import { isWithin, mountAt } from '../../container-paths';
import { uniqueBy, valueAt } from '../../plain-data';
import { asPath } from '../../spec/option-paths';
import { isFileOption } from '../../spec/options';
import type { Path } from '../../spec/review';
import { VERSIONS } from '../../spec/versions';
import { mirrored } from '../../workload/defaults';
import { SYSTEM_FOLDERS } from '../../workload/folders';
import { DATA } from '../../workload/mounts';
import { hasOwnContainers } from './check-pods';
import type { BuiltDaemon, Context } from './context';
import { namedFiles, sourceAt } from './named-files';

/** Options that name a file which nothing puts in the pod. */

/** Where Zuul's images, or Kubernetes itself, may have a file that an option names. */
const IN_IMAGE = [...SYSTEM_FOLDERS, '/etc/ssl', '/run/secrets', '/var/run/secrets'];

/** A sandbox may be given any part of the image, or of what Zuul makes as it runs. */
const FOR_SANDBOX = [...IN_IMAGE, '/etc', '/var', '/run', '/tmp'];

/** Debian has these, with nothing in them. */
const EMPTY_FOLDERS = ['/opt', '/srv', '/mnt', '/media', '/home'];

/** The files that a volume has, if it lists them all. */
function itemsOf({ secret, configMap, projected }: Partial<Volume>): { path: string }[] | undefined {
  if (!projected) return secret?.items ?? configMap?.items;
  const lists = (projected.sources ?? []).map((source) => (source.secret ?? source.configMap)?.items);
  return lists.includes(undefined) ? undefined : lists.flatMap((items) => items!);
}

/** Whether a volume of the pod may have `path`. What is in a Secret or on a disk cannot be seen from here. */
function mayBeInVolume({ settings }: Context, { daemon, conf, workload }: BuiltDaemon, path: string): boolean {
  const { pod, mainContainer } = workload;
  const holdsMount = mainContainer.volumeMounts?.some(({ mountPath }) => isWithin(mountPath, path));
  const isFromSecret = conf.secrets.some(({ directory }) => directory && isWithin(path, directory));
  const isShipped = settings[daemon]?.files?.some((file) => asPath(file.path) === path);
  if (holdsMount || isFromSecret || isShipped) return true;

  const mount = mountAt(mainContainer, path);
  if (!mount) return false;
  const volume: Partial<Volume> = pod.volumes?.find(({ name }) => name === mount.name) ?? {};
  if (volume.emptyDir) return hasOwnContainers(pod);
  const inside = posix.join('/', mount.subPath ?? '', posix.relative(mount.mountPath, path));
  return itemsOf(volume)?.some((item) => isWithin(posix.join('/', item.path), inside)) ?? true;
}

function mayBeInImage({ settings }: Context, { workload }: BuiltDaemon, path: string, isForSandbox = false): boolean {
  const { mainContainer } = workload;
  const mount = mountAt(mainContainer, path);
  if (mount) return isForSandbox && (mount.name === DATA || mount.mountPath === '/tmp');
  if (!mainContainer.image?.startsWith(mirrored(`${VERSIONS.imagePrefix}/`, settings))) return true;
  if (isForSandbox && EMPTY_FOLDERS.includes(path)) return true;
  return (isForSandbox ? FOR_SANDBOX : IN_IMAGE).some((folder) => isWithin(path, folder));
}

function missingFiles(context: Context, built: BuiltDaemon): Path[] {
  const missing = namedFiles(built).filter(({ field, value, isForSandbox }) => {
    const path = asPath(value);
    if (path === undefined || sourceAt(context.settings, field)) return false;
    return !mayBeInVolume(context, built, path) && !mayBeInImage(context, built, path, isForSandbox);
  });
  return missing.map(({ field }) => field);
}

function report({ settings, review }: Context, field: Path, daemons: string): void {
  const option = String(field.at(-1));
  const cause = `no volume or image has this path in the pods of ${daemons}.`;
  const secret = field.length > 2 && valueAt(settings, [...field.slice(0, -1), 'secretName']);
  // A key of the section's Secret wins over this, and synth cannot see whether there is one.
  if (secret) return review.warn(field, `${cause} Remove this, and put the file under the key ${option} in ${secret}.`);

  const fix = isFileOption(option)
    ? 'Write {file: PATH} or {secretName: NAME} here, or mount it with podTemplate.'
    : 'Add it to files, mount it with podTemplate, or remove this.';
  review.error(field, `${cause} ${fix} If a webhook adds the volume, give the path as %(ZUUL_NAME)s.`);
}

/** One report for each option, with all the daemons that lack its file. A pool of executors gets its own. */
export function checkFiles(daemons: readonly BuiltDaemon[]): void {
  const running = daemons.filter(({ workload }) => workload.replicas > 0);
  for (const { context } of uniqueBy(running, (built) => built.context.review)) {
    const lacking = new Map<string, Set<Daemon>>();
    for (const built of running.filter((each) => each.context.review === context.review)) {
      for (const key of missingFiles(context, built).map((field) => JSON.stringify(field))) {
        lacking.set(key, (lacking.get(key) ?? new Set<Daemon>()).add(built.daemon));
      }
    }
    for (const [key, members] of lacking) report(context, JSON.parse(key) as Path, [...members].join(', '));
  }
}
