import { once } from 'node:events';
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { yaml } from './fixtures';
import { start } from './namespace';
import { prometheusProgram } from './prometheus-programs';

/** A label selector as kubectl takes it. */
function selectorText({ matchLabels = {}, matchExpressions = [] }) {
  const expressions = matchExpressions.map(({ key, operator }) => {
    if (operator !== 'Exists') throw new Error(`The operator ${operator} is not translated here.`);
    return key;
  });
  return [...Object.entries(matchLabels).map(([key, value]) => `${key}=${value}`), ...expressions].join();
}

/** The targets and labels that the Prometheus operator makes of a PodMonitor. */
async function targetsOf(namespace, { selector, podMetricsEndpoints, podTargetLabels }) {
  const { items } = await namespace.get('pods', `--selector=${selectorText(selector)}`);
  const portNames = podMetricsEndpoints.map(({ port }) => port);
  return items
    .filter(({ status }) => status.phase === 'Running')
    .flatMap(({ metadata, spec, status }) => {
      const copied = podTargetLabels.map((key) => [key.replace(/\W/g, '_'), metadata.labels[key]]);
      const labels = { namespace: metadata.namespace, pod: metadata.name, ...Object.fromEntries(copied) };
      return spec.containers.flatMap(({ name, ports = [] }) =>
        ports
          .filter((port) => portNames.includes(port.name))
          .map(({ containerPort }) => ({
            targets: [`${status.podIP}:${containerPort}`],
            labels: { ...labels, container: name },
          })),
      );
    });
}

/** A real Prometheus on the test cluster's node, with an installation's PodMonitor and PrometheusRule. */
export class Prometheus {
  directory = mkdtempSync(join(tmpdir(), 'cdk8s-zuul-prometheus-'));
  /** The node has a network namespace of its own, so the usual port is free. */
  address = '127.0.0.1:9090';

  constructor(namespace, podMonitor, prometheusRule) {
    this.namespace = namespace;
    this.podMonitor = podMonitor;
    const config = {
      global: { scrape_interval: '3s', evaluation_interval: '3s' },
      rule_files: ['rules.yaml'],
      scrape_configs: [{ job_name: 'zuul', file_sd_configs: [{ files: ['targets.yaml'] }] }],
    };
    this.write('prometheus.yaml', config);
    this.write('rules.yaml', prometheusRule.spec);
  }

  write(name, content) {
    writeFileSync(join(this.directory, 'partial'), yaml(content));
    renameSync(join(this.directory, 'partial'), join(this.directory, name));
  }

  /** To be called again when pods have been replaced. */
  async discover() {
    this.write('targets.yaml', await targetsOf(this.namespace, this.podMonitor.spec));
  }

  async start() {
    await this.discover();
    const args = ['--config.file=prometheus.yaml', '--storage.tsdb.path=data', `--web.listen-address=${this.address}`];
    const options = { cwd: this.directory, stdio: ['ignore', 'ignore', 'inherit'], timeout: 0 };
    this.process = start(prometheusProgram('prometheus'), [...args, '--log.level=error'], options);
    await this.namespace.until('Prometheus scrapes', async () => (await this.query('up')).length > 0);
  }

  async stop() {
    if (this.process?.kill()) await once(this.process, 'exit');
    rmSync(this.directory, { recursive: true, force: true });
  }

  async api(path) {
    const { status, data, error } = await (await fetch(`http://${this.address}/api/v1/${path}`)).json();
    if (status !== 'success') throw new Error(`Prometheus refuses ${decodeURIComponent(path)}: ${error}`);
    return data;
  }

  /** Each series as its labels and its `value`. */
  async query(expr) {
    const { result } = await this.api(`query?query=${encodeURIComponent(expr)}`);
    return result.map(({ metric, value }) => ({ ...metric, value: Number(value[1]) }));
  }
}
