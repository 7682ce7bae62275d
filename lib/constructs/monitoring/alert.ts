export interface Alert {
  readonly alert: string;
  readonly severity: 'warning' | 'critical';
  readonly for: string;
  readonly expr: string;
  readonly summary: string;
}
