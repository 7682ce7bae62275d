import type { Construct } from 'constructs';
import type { WorkloadEntry } from '../inventory';
import { JOBS, LABELS, NAMES, SECRETS } from '../names';
import { SCHEDULES } from '../spec/site-fields';
import { VERSIONS } from '../spec/versions';
import { addCronJob } from '../workload/job';
import { WAVES } from '../workload/objects';
import { probes } from '../workload/pod';
import { HOSTNAME } from '../workload/scheduling';
import { addWorkload, dataMount } from '../workload/workload';
import { POSTGRES, type ZuulDatabaseProps } from './database-clusters';

const DIRECTORY = '/dumps';

/** A dump gets its name only once it is whole. Backticks, because Kubernetes expands `$(...)`. */
const dump = (keep: number) => `set -eo pipefail
cd ${DIRECTORY}
name=zuul-\`date -u +%Y%m%dT%H%M%SZ\`.dump
pg_dump --format=custom --file=partial
sync partial
mv partial "$name"
ln -sf "$name" latest.dump
ls zuul-*.dump | head -n -${keep} | xargs -r rm
echo "wrote $name"`;

/**
 * Scheduled dumps of the built-in PostgreSQL. A small pod holds their volume: its claim outlives
 * `kubectl delete`, binds before the first run, and gives `kubectl exec` a way to the files.
 */
export function addDumps(scope: Construct, props: ZuulDatabaseProps): WorkloadEntry {
  const { schedule = SCHEDULES.dump, keep = 7, storageSize = '20Gi', storageClassName } = props.dump!;
  const { image = VERSIONS.postgresImage, nodeSelector, nodes, tolerations } = props;
  const common = { app: 'postgresql', user: POSTGRES.user, site: props, options: { nodeSelector, nodes, tolerations } };
  const mounted = { exec: { command: ['test', '-w', DIRECTORY] } };
  const { readinessProbe, livenessProbe, startupProbe } = probes(mounted, mounted);

  const holder = addWorkload(scope, {
    ...common,
    kind: 'StatefulSet',
    component: 'dumps',
    replicas: 1,
    wave: WAVES.zuul,
    requests: { cpu: '1m', memory: '16Mi' },
    container: {
      name: 'dumps',
      image,
      command: ['sleep', 'infinity'],
      startupProbe,
      livenessProbe,
      readinessProbe: { ...readinessProbe, periodSeconds: 30 },
    },
    mounts: [dataMount(DIRECTORY)],
    pod: { terminationGracePeriodSeconds: 1 },
    claim: { size: storageSize, className: storageClassName, keep: true },
    services: [],
  });
  const beside = { labelSelector: { matchLabels: { [LABELS.workload]: holder.name } }, topologyKey: HOSTNAME };
  addCronJob(
    scope,
    {
      ...common,
      name: JOBS.dump,
      component: JOBS.dump,
      requests: { cpu: '50m', memory: '64Mi' },
      container: { name: 'dump', image, command: ['bash', '-c', dump(keep)] },
      env: [
        ...Object.entries({ PGHOST: NAMES.database, PGUSER: 'zuul', PGDATABASE: 'zuul' }).map(([name, value]) => ({ name, value })),
        { name: 'PGPASSWORD', valueFrom: { secretKeyRef: { name: SECRETS.database, key: 'password' } } },
      ],
      mounts: [{ path: DIRECTORY, volume: { name: 'dumps', persistentVolumeClaim: { claimName: `data-${holder.name}-0` } } }],
      pod: { affinity: { podAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [beside] } } },
    },
    schedule,
  );
  return holder;
}
