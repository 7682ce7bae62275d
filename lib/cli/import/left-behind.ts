import { DAEMONS } from '../../names';
import { words } from '../../spec/options';

/** What a zuul.conf says of the machines that it ran on, and why each is dropped. */

const OF_DAEMONS: [options: string, reason: string][] = [
  [
    'listen_address port public_port finger_port prometheus_addr prometheus_port hostname',
    'each pod has its own address and ports.',
  ],
  ['git_dir job_dir state_dir temp_dir command_socket pidfile', 'each pod has its own folders.'],
  ['ansible_root manage_ansible static_path user', "Zuul's images settle this."],
  ['log_config', 'pods log to their output, where the watcher reads too. Set logLevel for more.'],
  [
    'trusted_ro_paths trusted_rw_paths untrusted_ro_paths untrusted_rw_paths',
    'no build starts if the pod lacks one of these paths. Give jobs what they need with jobVolumes or executor.files.',
  ],
];

export function whyOptionIsLeft(section: string, option: string): string | undefined {
  if (section === 'zookeeper') return 'the installation has a new ZooKeeper, since two Zuuls must never share one.';
  if (!DAEMONS.some((daemon) => daemon === section)) return undefined;
  return OF_DAEMONS.find(([options]) => words(options).includes(option))?.[1];
}

/** For a section that the spec has no field for. */
export function whySectionIsLeft(header: string): string {
  if (header === 'webclient') return 'only clients read it. See "cdk8s-zuul token --client-config".';
  if (/^ansible_callback /i.test(header)) return 'the spec has no field for it, so jobs run without this callback.';
  return 'Zuul does not read this section.';
}
