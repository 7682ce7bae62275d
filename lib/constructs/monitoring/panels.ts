import type { Role } from '../../roles';
import { growth, ofLiveProviders, openLauncherRequests, WINDOW } from './queries';

/** What the dashboard shows. */

export interface Panel {
  readonly title: string;
  /** Grafana's name for the unit. */
  readonly unit: 'short' | 's' | 'bytes';
  /** The queries, by their legends. */
  readonly queries: Record<string, string>;
}

export interface Row {
  readonly title: string;
  /** Who sends its figures. */
  readonly role: Role;
  readonly panels: readonly Panel[];
}

const counts = (title: string, queries: Panel['queries']): Panel => ({ title, unit: 'short', queries });

const quantile = (fraction: number, histogram: string, here: string) =>
  `histogram_quantile(${fraction}, ${growth(`${histogram}_bucket{${here}}`, 'le')})`;

const durations = (title: string, histogram: string, here: string): Panel => ({
  title: `${title}, over ${WINDOW}`,
  unit: 's',
  queries: { median: quantile(0.5, histogram, here), '90th percentile': quantile(0.9, histogram, here) },
});

/** Prometheus drops the empty label of the executors that have no zone. */
const byZone = (gauge: string, here: string) =>
  `label_replace(max by (zone) (${gauge}{${here}}), "zone", "no zone", "zone", "")`;

const buildPanels = (here: string): Panel[] => [
  counts('Builds', {
    'queued, {{zone}}': byZone('zuul_executor_jobs_queued', here),
    'running, {{zone}}': byZone('zuul_executor_jobs_running', here),
  }),
  counts('Executors', {
    'online, {{zone}}': byZone('zuul_executors_online', here),
    'accepting, {{zone}}': byZone('zuul_executors_accepting', here),
  }),
  counts(`Results in ${WINDOW}`, { '{{result}}': growth(`zuul_builds_total{${here}}`, 'result') }),
  durations('Wait for nodes', 'zuul_node_wait_seconds', here),
  durations('Wait for an executor', 'zuul_build_wait_seconds', here),
  durations('Run time', 'zuul_build_seconds', here),
];

const pipelinePanels = (here: string): Panel[] => [
  counts('Changes', {
    // The number of changes never expires. The events do, with their pipeline or with the scheduler.
    '{{tenant}} {{pipeline}}':
      `max by (tenant, pipeline) (zuul_pipeline_changes{${here}}) ` +
      `and on (tenant, pipeline) zuul_pipeline_events{${here}}`,
  }),
  durations('Time in a pipeline', 'zuul_pipeline_resident_seconds', here),
  counts('Waiting for the scheduler or a merger', {
    'events of tenants': `sum(zuul_tenant_events{${here}})`,
    'events of pipelines': `sum(zuul_pipeline_events{${here}})`,
    merges: `max(zuul_merger_jobs_queued{${here}})`,
  }),
];

function nodepoolPanels(here: string, roles: ReadonlySet<Role>): Panel[] {
  const nodes = ofLiveProviders(`nodepool_nodes{${here}}`, here);
  const launches = ofLiveProviders(growth(`nodepool_launches_total{${here}}`, 'provider, result'), here);
  const requests = counts('Open requests', { requests: `max(zuul_nodepool_requests{${here}})` });
  return [
    ...(roles.has('scheduler') ? [requests] : []),
    counts('Nodes by state', { '{{state}}': `sum by (state) (${nodes})` }),
    counts('Nodes by provider', { '{{provider}}': `sum by (provider) (${nodes})` }),
    counts(`Launches in ${WINDOW}`, { '{{provider}} {{result}}': launches }),
  ];
}

const launcherPanels = (here: string): Panel[] => [
  counts('Open requests', { requests: `sum(${openLauncherRequests(here)})` }),
  counts('Nodes by state', { '{{state}}': `sum by (state) (zuul_launcher_nodes{${here}})` }),
  counts('Nodes by provider', { '{{provider}}': `sum by (provider) (zuul_launcher_nodes{${here}})` }),
  counts(`Launches in ${WINDOW}`, {
    '{{provider}} {{result}}': growth(`zuul_launcher_launches_total{${here}}`, 'provider, result'),
  }),
];

function imagePanels(here: string): Panel[] {
  const byImage = (gauge: string) => `max by (image) (${gauge}{${here}})`;
  const age = `time() - ${byImage('nodepool_image_build_timestamp_seconds')}`;
  return [
    { title: 'Time since the last build', unit: 's', queries: { '{{image}}': age } },
    counts('Exit code of the last build', { '{{image}}': byImage('nodepool_image_build_exit_code') }),
    { title: 'Size', unit: 'bytes', queries: { '{{image}}': byImage('nodepool_image_bytes') } },
  ];
}

/**
 * The rows for the parts that the installation has.
 * @param here The matcher for its namespace.
 */
export function dashboardRows(here: string, roles: ReadonlySet<Role>): Row[] {
  const fromStatsd: Row[] = [
    { title: 'Builds', role: 'scheduler', panels: buildPanels(here) },
    { title: 'Pipelines', role: 'scheduler', panels: pipelinePanels(here) },
    { title: 'Nodepool', role: 'nodepool', panels: nodepoolPanels(here, roles) },
    { title: 'zuul-launcher', role: 'launcher', panels: launcherPanels(here) },
    { title: 'Images', role: 'builder', panels: imagePanels(here) },
  ];
  const health = [
    counts('Lines of status that are not ready', { lines: `sum(1 - zuul_watcher_check_ready{${here}})` }),
    { title: 'Memory', unit: 'bytes', queries: { '{{pod}}': `process_resident_memory_bytes{${here}}` } } as const,
  ];
  const rows: Row[] = [
    ...(roles.has('statsd') ? fromStatsd : []),
    { title: 'Installation', role: 'watcher', panels: health },
  ];
  return rows.filter(({ role }) => roles.has(role));
}
