import { VARIABLE_REFERENCE } from '../spec/options';

/**
 * statsd_exporter's mappings. A label is only ever a name from the site's configuration or one of a few states.
 * What is sent for each project, branch, job or host is summed up or dropped.
 */

/** The scheduler and zuul-launcher repeat their gauges every 30 s, so this outlasts two lost packets. */
const EXPIRY = '100s';

/** A builder repeats its gauges every minute, unless it is busy deleting an image. */
const BUILDER_EXPIRY = '30m';

const BUCKET_SECONDS = [1, 5, 15, 30, 60, 120, 300, 600, 1200, 1800, 3600, 7200, 14400, 28800];

interface Mapping {
  /** A regular expression for the whole statsd name. Its named groups become the labels. */
  readonly match: string;
  readonly name: string;
  readonly help?: string;
  readonly match_metric_type?: 'gauge' | 'counter' | 'observer';
  readonly ttl?: string;
  readonly action?: 'drop';
}

type Kind = (match: string, name: string, help: string) => Mapping;

const kind =
  (type: Mapping['match_metric_type'], ttl?: string): Kind =>
  (match, name, help) => ({ match, name, help, match_metric_type: type, ttl });

/** A gauge that is sent again and again. It goes missing when its sender does. */
const repeated = kind('gauge', EXPIRY);
/** A gauge that is sent only when it changes, so that silence says nothing. */
const onChange = kind('gauge');
const counter = kind('counter');
const timer = kind('observer');
const dropped = (match: string): Mapping => ({ match, name: 'dropped', action: 'drop' });

/** Joins the steps of a statsd name. */
const path = (...steps: string[]) => steps.join('\\.');
/** A step that becomes a label. */
const step = (label: string, pattern = '[^.]+') => `(?P<${label}>${pattern})`;
/** A name that its sender leaves the dots in. */
const dotted = (label: string) => step(label, '.+?');

const TENANT = path('zuul', 'tenant', dotted('tenant'));
const PIPELINE = path(TENANT, 'pipeline', dotted('pipeline'));
const BUILD = path(PIPELINE, 'project', '.+', 'job', '[^.]+');
const ZONE = path('zuul', 'executors', `(?:unzoned|${path('zone', step('zone'))})`);
const EVENTS = `${step('queue', 'trigger|result|management')}_events`;

const SCHEDULER = [
  repeated(path(ZONE, 'jobs_queued'), 'zuul_executor_jobs_queued', 'Builds that wait for an executor.'),
  repeated(path(ZONE, 'jobs_running'), 'zuul_executor_jobs_running', 'Builds that run or are paused.'),
  repeated(path(ZONE, 'online'), 'zuul_executors_online', 'Executors that run.'),
  repeated(path(ZONE, 'accepting'), 'zuul_executors_accepting', 'Executors that take builds.'),
  repeated(path('zuul', 'mergers', 'jobs_queued'), 'zuul_merger_jobs_queued', 'Merges that wait.'),
  repeated(path('zuul', 'mergers', 'jobs_running'), 'zuul_merger_jobs_running', 'Merges that run.'),
  repeated(path('zuul', 'mergers', 'online'), 'zuul_mergers_online', 'Mergers, and executors that merge.'),
  repeated(path('zuul', 'nodepool', 'current_requests'), 'zuul_nodepool_requests', 'Open requests to Nodepool.'),
  repeated(
    path('zuul', 'scheduler', 'eventqueues', 'connection', dotted('connection')),
    'zuul_connection_events',
    "A connection's events that wait.",
  ),
  counter(path(BUILD, step('result', '[A-Z_]+')), 'zuul_builds_total', 'Builds that have ended.'),
  timer(path(BUILD, '[A-Z_]+'), 'zuul_build_seconds', 'How long builds ran.'),
  // Below, these would pass for pipelines with dots in their names.
  dropped(path('zuul', 'tenant', '.+', 'pipeline', '.+', '(?:project|queue)', '.+', '.+')),
  timer(path(PIPELINE, 'job_wait_time'), 'zuul_build_wait_seconds', 'How long builds waited for an executor.'),
  timer(path(PIPELINE, 'node_request_time'), 'zuul_node_wait_seconds', 'How long node requests took to be answered.'),
  timer(path(PIPELINE, 'resident_time'), 'zuul_pipeline_resident_seconds', 'How long items were in a pipeline.'),
  onChange(path(PIPELINE, 'current_changes'), 'zuul_pipeline_changes', 'Changes in a pipeline.'),
  repeated(path(PIPELINE, EVENTS), 'zuul_pipeline_events', "A pipeline's events that wait."),
  repeated(path(TENANT, EVENTS), 'zuul_tenant_events', "A tenant's events that wait."),
  timer(path(TENANT, 'reconfiguration_time'), 'zuul_reconfiguration_seconds', 'How long a tenant took to reload.'),
];

const PROVIDER = path('zuul', 'provider', step('provider'));
const STATE = path('state', step('state'));

const LAUNCHER = [
  repeated(path('zuul', 'nodeset_requests', STATE), 'zuul_launcher_requests', 'Requests to zuul-launcher.'),
  repeated(path('zuul', 'uploads', STATE), 'zuul_launcher_uploads', 'Uploads of images.'),
  repeated(path(PROVIDER, 'nodes', STATE), 'zuul_launcher_nodes', "A provider's nodes."),
  repeated(path(PROVIDER, 'limit', step('resource')), 'zuul_launcher_quota_limit', "A provider's quota."),
  repeated(path(PROVIDER, 'usage', step('resource')), 'zuul_launcher_quota_used', 'What is used of that quota.'),
  counter(path(PROVIDER, 'nodes', 'launch', step('result')), 'zuul_launcher_launches_total', 'Launches of nodes.'),
  timer(path(PROVIDER, 'nodes', 'launch', 'ready'), 'zuul_launcher_launch_seconds', 'How long good launches took.'),
];

const NODEPOOL_PROVIDER = path('nodepool', 'provider', dotted('provider'));
/** Nodepool reports a launch in an availability zone a second time, as one of the provider `NAME.ZONE`. */
const LAUNCH = path('nodepool', 'launch', 'provider', dotted('provider'));
const RESULT = step('result', `ready|${path('error', '[^.]+')}`);

const NODEPOOL = [
  repeated(path(NODEPOOL_PROVIDER, 'max_servers'), 'nodepool_max_servers', 'How many nodes a provider may have.'),
  onChange(path(NODEPOOL_PROVIDER, 'nodes', step('state')), 'nodepool_nodes', "A provider's nodes."),
  onChange(
    path('nodepool', 'label', dotted('label'), 'nodes', step('state')),
    'nodepool_label_nodes',
    "A label's nodes.",
  ),
  counter(path(NODEPOOL_PROVIDER, 'leaked', step('resource')), 'nodepool_leaks_total', 'Leaks that were deleted.'),
  counter(path(LAUNCH, RESULT), 'nodepool_launches_total', 'Launches of nodes.'),
  timer(path(LAUNCH, 'ready'), 'nodepool_launch_seconds', 'How long good launches took.'),
];

const IMAGE_BUILD = path('nodepool', 'dib_image_build', dotted('image'));
const STATUS = path(IMAGE_BUILD, 'status');

const BUILDER = [
  kind('gauge', BUILDER_EXPIRY)(
    path('nodepool', 'image_build_requests'),
    'nodepool_image_build_requests',
    'Images that were asked for and are not being built yet.',
  ),
  onChange(path(STATUS, 'rc'), 'nodepool_image_build_exit_code', "The exit code of an image's last build."),
  onChange(path(STATUS, 'last_build'), 'nodepool_image_build_timestamp_seconds', 'When that build ended.'),
  onChange(path(IMAGE_BUILD, step('format'), 'size'), 'nodepool_image_bytes', "An image's size on disk."),
  timer(path(STATUS, 'duration'), 'nodepool_image_build_seconds', 'How long images took to build.'),
  timer(
    path('nodepool', 'image_update', dotted('image'), step('provider')),
    'nodepool_image_upload_seconds',
    'How long good uploads took.',
  ),
];

/** What Zuul puts before each name. A variable's value is known only in the pod, and may be empty. */
function prefixPattern(prefix: string): string {
  if (prefix === '') return '';
  const hasVariable = [...prefix.matchAll(VARIABLE_REFERENCE)].some(([, variable]) => variable);
  if (hasVariable) return '(?:.+?\\.)??';
  return `${prefix.replaceAll('%%', '%').replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}\\.`;
}

function finished({ match, ...mapping }: Mapping, prefix = '') {
  const labels = [...match.matchAll(/\(\?P<(\w+)>/g)].map(([, label]) => [label, `\${${label}}`]);
  return { match: `^${prefix}${match}$`, ...mapping, labels: Object.fromEntries(labels) };
}

/**
 * The exporter's file. The first mapping that matches wins.
 * @param prefix zuul.conf's `statsd.prefix`. Nodepool has none.
 */
export function statsdMappings(prefix = ''): string {
  const defaults = { match_type: 'regex', observer_type: 'histogram', histogram_options: { buckets: BUCKET_SECONDS } };
  const mappings = [
    ...[...SCHEDULER, ...LAUNCHER].map((mapping) => finished(mapping, prefixPattern(prefix))),
    ...[...NODEPOOL, ...BUILDER, dropped('.*')].map((mapping) => finished(mapping)),
  ];
  const lines = mappings.map((mapping) => `  - ${JSON.stringify(mapping)}\n`);
  return `defaults: ${JSON.stringify(defaults)}\nmappings:\n${lines.join('')}`;
}
