import type { Construct } from 'constructs';
import { combine, type Inventory } from '../inventory';
import { NAMES, SECRETS } from '../names';
import type { Review } from '../spec/review';
import type { ServiceSettings } from '../spec/schema';
import { VERSIONS } from '../spec/versions';
import { WAVES } from '../workload/objects';
import { inMemory, probes, scratch, secretMount } from '../workload/pod';
import { addWorkload, dataMount } from '../workload/workload';
import { CertManagerCa } from './cert-manager-ca';
import { serviceNames } from './site';
import { SCRIPTS_MOUNT } from './zuul-daemon';
import { ZUUL_USER, zuulImage } from './zuul-images';

const PORT = 9000;

/** With its users given, it is there even at zero replicas: its claim keeps it from being pruned. */
export function addRegistry(scope: Construct, settings: ServiceSettings, review: Review): Partial<Inventory> {
  const { registry } = settings;
  if (!registry?.config) return {};
  const ca = registry.tls ? undefined : new CertManagerCa(scope, 'registry-ca', { name: NAMES.registry }, review);
  ca?.issue({ name: SECRETS.registryTls, usages: ['server auth'], dnsNames: serviceNames(scope, NAMES.registry, settings) });

  const output = inMemory('conf', '/conf');
  const listens = { tcpSocket: { port: 'registry' } };
  const workload = addWorkload(scope, {
    kind: 'StatefulSet',
    component: 'registry',
    app: 'zuul',
    replicas: registry.count ?? 0,
    wave: WAVES.zuul,
    user: ZUUL_USER,
    requests: { cpu: '50m', memory: '128Mi' },
    container: {
      name: 'registry',
      image: zuulImage(settings, NAMES.registry, settings.zuulRegistryImageVersion ?? VERSIONS.registry),
      args: ['/usr/local/bin/zuul-registry', '-c', '/conf/registry.yaml', 'serve'],
      ...probes(listens, listens),
    },
    ports: { registry: PORT },
    env: [{ name: 'HOME', value: '/tmp' }, ...(settings.env ?? [])],
    mounts: [
      output,
      dataMount('/storage'),
      scratch('tmp', '/tmp'),
      secretMount('tls', '/tls', registry.tls?.secretName ?? SECRETS.registryTls, ['tls.crt', 'tls.key']),
    ],
    setup: [
      {
        name: 'setup',
        args: [
          'python3',
          `${SCRIPTS_MOUNT.path}/registry_conf.py`,
          '/setup/users/registry.yaml',
          '/setup/token/secret',
          '/conf/registry.yaml',
          String(PORT),
          `https://${NAMES.registry}`,
        ],
        mounts: [
          output,
          SCRIPTS_MOUNT,
          secretMount('users', '/setup/users', registry.config.secretName, ['registry.yaml']),
          secretMount('token', '/setup/token', SECRETS.registryToken, ['secret']),
        ],
      },
    ],
    claim: { size: registry.volumeSize ?? '80Gi', className: registry.storageClassName, keep: true },
    services: [{ ports: { registry: 443 } }],
    site: settings,
    options: registry,
  });
  return combine(ca?.inventory, { workloads: [workload], generated: [{ type: 'token', name: SECRETS.registryToken }] });
}
