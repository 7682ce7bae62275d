const DEFINITIONS = {
  leader: ['gauge', 'Whether this replica leads. Only the leader exports the other gauges.'],
  ready: ['gauge', 'Whether the installation is ready, its post-install Jobs aside.'],
  key_backup_timestamp_seconds: ['gauge', 'When the keys were last backed up, or 0.'],
  backup_timestamp_seconds: ['gauge', 'When the last good snapshot was taken. Absent while there is none.'],
  check_ready: ['gauge', 'Whether one part of the installation is ready.'],
  tenants_failed: ['gauge', 'Whether the current tenant file was rejected, failed to load, or could not be confirmed.'],
  reconfigures_total: ['counter', 'Reconfigures, by outcome.'],
  restarts_total: ['counter', 'Restarts for a changed Secret, by workload.'],
  duty_errors_total: ['counter', 'Runs of a duty that failed, and were retried.'],
} as const;

type Name = keyof typeof DEFINITIONS;

/** The value is escaped, because a check can be named after a user's tenant or provider. */
function labelled(label: string, value: string): string {
  const escaped = value.replace(/[\\"]/g, '\\$&').replaceAll('\n', '\\n');
  return `{${label}="${escaped}"}`;
}

/** Prometheus metrics. */
export class Metrics {
  /** For each metric, its values by their labels, as those are written. */
  private readonly series = new Map<Name, Map<string, number>>();

  set(name: Name, value: number | boolean): void {
    this.series.set(name, new Map([['', Number(value)]]));
  }

  setAll(name: Name, label: string, values: [string, number | boolean][]): void {
    this.series.set(name, new Map(values.map(([key, value]) => [labelled(label, key), Number(value)])));
  }

  count(name: Name, label: string, key: string): void {
    const series = this.series.get(name) ?? new Map<string, number>();
    const labels = labelled(label, key);
    series.set(labels, (series.get(labels) ?? 0) + 1);
    this.series.set(name, series);
  }

  value(name: Name): number | undefined {
    return this.series.get(name)?.get('');
  }

  /** A replica that does not lead knows nothing about the installation. */
  clearGauges(): void {
    for (const name of this.series.keys()) if (DEFINITIONS[name][0] === 'gauge') this.series.delete(name);
    this.set('leader', false);
  }

  toString(): string {
    const lines = [...this.series].flatMap(([name, series]) => {
      const [type, help] = DEFINITIONS[name];
      const metric = `zuul_watcher_${name}`;
      return [
        `# HELP ${metric} ${help}`,
        `# TYPE ${metric} ${type}`,
        ...[...series].map(([labels, value]) => `${metric}${labels} ${value}`),
      ];
    });
    return [
      ...lines,
      '# TYPE process_resident_memory_bytes gauge',
      `process_resident_memory_bytes ${process.memoryUsage.rss()}`,
      '',
    ].join('\n');
  }
}
