import { KEEP, NAMESPACE_LABELS } from '../../names';
import type { Release } from './operators';
import { appName, operatorsOf, type GitSource, type Target } from './target';

interface Application {
  readonly name: string;
  readonly wave: number;
  readonly source: object;
  readonly namespace: string;
  readonly syncOptions: string[];
  readonly managedNamespaceMetadata?: object;
}

/** Waves order Applications only within an app of apps. Elsewhere Zuul's is retried until the CRDs are there. */
const RETRY = { limit: 20, refresh: true, backoff: { duration: '10s', factor: 2, maxDuration: '3m' } };

/** It has no finalizer, so that deleting it deletes nothing else. */
function application({ name, wave, source, namespace, syncOptions, managedNamespaceMetadata }: Application): object {
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: { name, namespace: 'argocd', annotations: { 'argocd.argoproj.io/sync-wave': String(wave) } },
    spec: {
      project: 'default',
      source,
      destination: { server: 'https://kubernetes.default.svc', namespace },
      syncPolicy: { automated: { prune: true, selfHeal: true }, syncOptions, retry: RETRY, managedNamespaceMetadata },
    },
  };
}

function operatorApplication({ name, namespace, url, version, file, values }: Release): object {
  const content = file
    ? { path: file.directory, directory: { include: file.name } }
    : { chart: name, helm: values && { valuesObject: values } };
  const source = { repoURL: url, targetRevision: version, ...content };
  // Their CRDs are too large for client-side apply.
  const syncOptions = ['CreateNamespace=true', 'ServerSideApply=true'];
  return application({ name, wave: -1, source, namespace, syncOptions });
}

/** A glob that matches exactly these files. */
const globOf = (files: readonly string[]) => (files.length === 1 ? files[0] : `{${files.join(',')}}`);

function directoryOf({ only, except, isNested }: Target): object | undefined {
  // Unlike Flux, Argo CD reads only the top of a folder unless it is told otherwise.
  const depth = isNested ? { recurse: true } : undefined;
  if (only) return { ...depth, include: globOf(only) };
  return except ? { ...depth, exclude: globOf(except) } : depth;
}

function zuulApplication({ repo, path, revision = 'HEAD' }: GitSource, target: Target): object {
  const { namespace, hasNamespace } = target;
  return application({
    name: appName(target),
    wave: 0,
    source: { repoURL: repo, targetRevision: revision, path, directory: directoryOf(target) },
    namespace,
    syncOptions: [
      ...(hasNamespace ? [] : ['CreateNamespace=true']),
      'SkipDryRunOnMissingResource=true',
      // Otherwise the sync waits for hours, until a pruned group of executors has drained.
      'PrunePropagationPolicy=background',
    ],
    managedNamespaceMetadata: hasNamespace ? undefined : { labels: NAMESPACE_LABELS, annotations: KEEP },
  });
}

export function argoCd(source: GitSource, targets: readonly Target[]): object[] {
  return [
    ...operatorsOf(targets).map(operatorApplication),
    ...targets.map((target) => zuulApplication(source, target)),
  ];
}
