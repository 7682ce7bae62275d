import { VERSIONS } from '../../spec/versions';

/** An operator's own pinned release, as a Helm chart or as one file in its repository. */
export interface Release {
  readonly name: string;
  readonly namespace: string;
  readonly url: string;
  readonly version: string;
  /** The Helm values of a chart. */
  readonly values?: object;
  readonly file?: { readonly directory: string; readonly name: string; readonly hasNamespace: boolean };
}

/** By the API group that each serves. */
export const OPERATORS = new Map<string, Release>([
  [
    'cert-manager.io',
    {
      name: 'cert-manager',
      namespace: 'cert-manager',
      url: 'https://charts.jetstack.io',
      version: `v${VERSIONS.certManager}`,
      values: { crds: { enabled: true } },
    },
  ],
  ['keda.sh', { name: 'keda', namespace: 'keda', url: 'https://kedacore.github.io/charts', version: VERSIONS.keda }],
  [
    'postgresql.cnpg.io',
    {
      name: 'cloudnative-pg',
      namespace: 'cnpg-system',
      url: 'https://github.com/cloudnative-pg/cloudnative-pg',
      version: `v${VERSIONS.cloudNativePg}`,
      file: { directory: 'releases', name: `cnpg-${VERSIONS.cloudNativePg}.yaml`, hasNamespace: true },
    },
  ],
  [
    'pxc.percona.com',
    {
      name: 'pxc-operator',
      // The bundle that watches all namespaces binds its role in this one.
      namespace: 'pxc-operator',
      url: 'https://github.com/percona/percona-xtradb-cluster-operator',
      version: `v${VERSIONS.perconaOperator}`,
      file: { directory: 'deploy', name: 'cw-bundle.yaml', hasNamespace: false },
    },
  ],
]);
