import type { Role } from '../../roles';
import type { Alert } from './alert';
import { growth, ofLiveProviders, openLauncherRequests } from './queries';

/** The alerts on what the statsd exporter has. A wait is timed only once it is over, so these go by the queues. */

const buildsWaiting = (here: string): Alert => ({
  alert: 'ZuulBuildsWaiting',
  severity: 'warning',
  for: '15m',
  expr: `max by (zone) (zuul_executor_jobs_queued{${here}}) > 0`,
  summary: 'For 15 minutes, builds have been waiting for an executor{{ with $labels.zone }} in zone {{ . }}{{ end }}.',
});

/** A build is queued only after its merges, so when no executor or merger works, it is the merges that wait. */
const mergesWaiting = (here: string): Alert => ({
  alert: 'ZuulMergesWaiting',
  severity: 'warning',
  for: '15m',
  expr: `max(zuul_merger_jobs_queued{${here}}) > 0`,
  summary: 'For 15 minutes, merges have been waiting for a merger or an executor, and hold up their builds.',
});

/** A busy site always has open requests, so they are held against the pace at which they are answered. */
function nodeRequestsWaiting(here: string, roles: ReadonlySet<Role>): Alert {
  const open = [`zuul_nodepool_requests{${here}}`, ...(roles.has('launcher') ? [openLauncherRequests(here)] : [])];
  const answered = growth(`zuul_node_wait_seconds_count{${here}}`);
  return {
    alert: 'ZuulNodeRequestsWaiting',
    severity: 'warning',
    for: '30m',
    expr: `sum(${open.join(' or ')}) > (${answered} or vector(0))`,
    summary: 'More node requests are open ({{ $value }}) than were answered in 15 minutes. See cdk8s-zuul status.',
  };
}

function failingProviders(counter: string, here: string, failure: string): string {
  const [failed, ready] = [failure, 'result="ready"'].map((result) =>
    growth(`${counter}{${here},${result}}`, 'provider'),
  );
  return `(${failed} > 0 unless ${ready} >= ${failed})`;
}

/** A launch that meets a quota is tried again, and shows as a request that waits. */
function launchAlerts(here: string, roles: ReadonlySet<Role>): Alert[] {
  const nodepool = failingProviders('nodepool_launches_total', here, 'result!~"ready|error.quota"');
  const launcher = failingProviders('zuul_launcher_launches_total', here, 'result="failed"');
  const queries = [
    ...(roles.has('nodepool') ? [ofLiveProviders(nodepool, here)] : []),
    ...(roles.has('launcher') ? [launcher] : []),
  ];
  if (queries.length === 0) return [];
  const summary = "Most launches of provider {{ $labels.provider }} fail. See its launcher's log.";
  return [{ alert: 'ZuulLaunchesFailing', severity: 'warning', for: '5m', expr: queries.join(' or '), summary }];
}

/** By sender, a metric that is there for as long as its figures arrive. */
function heartbeats(roles: ReadonlySet<Role>): [sender: string, metric: string][] {
  const beats: [string, string][] = [];
  if (roles.has('scheduler')) beats.push(['zuul-scheduler', 'zuul_executor_jobs_queued']);
  if (roles.has('nodepool')) beats.push(['nodepool-launcher', 'nodepool_max_servers']);
  // One zuul-launcher sends the gauges for all. That of a remote site may not be the one, and sends only its launches.
  const launcherBeat = roles.has('scheduler') ? 'zuul_launcher_requests' : 'statsd_exporter_lines_total';
  if (roles.has('launcher')) beats.push(['zuul-launcher', launcherBeat]);
  return beats;
}

function missingAlerts(here: string, roles: ReadonlySet<Role>): Alert[] {
  const queries = heartbeats(roles).map(
    ([sender, metric]) => `label_replace(absent(${metric}{${here}}), "sender", "${sender}", "", "")`,
  );
  if (queries.length === 0) return [];
  const summary = 'No figures of {{ $labels.sender }} arrive, so the alerts on waits and launches cannot fire.';
  return [{ alert: 'ZuulMetricsMissing', severity: 'warning', for: '10m', expr: queries.join(' or '), summary }];
}

/** @param here The matcher for the installation's namespace. */
export function workAlerts(here: string, roles: ReadonlySet<Role>): Alert[] {
  if (!roles.has('statsd')) return [];
  return [
    ...(roles.has('scheduler') ? [buildsWaiting(here), mergesWaiting(here), nodeRequestsWaiting(here, roles)] : []),
    ...launchAlerts(here, roles),
    ...missingAlerts(here, roles),
  ];
}
