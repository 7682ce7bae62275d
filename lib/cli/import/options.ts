export interface ImportOptions {
  readonly output: string;
  readonly root: string;
  readonly namespace: string;
  readonly tenants?: string;
  readonly nodepool?: string;
  readonly zuulVersion?: string;
  readonly keepDatabase?: boolean;
}
