import { isDeepStrictEqual } from 'node:util';
import type { Construct } from 'constructs';
import { NAMES } from '../../names';
import { alreadyChecked, pickFields } from '../../spec/accept';
import { podFields } from '../../spec/kubernetes-fields';
import type { Review } from '../../spec/review';
import { siteFields } from '../../spec/schema';
import { runsNodepool, runsStatsdExporter, type Spec } from '../../spec/settings';
import { namespaceOf } from '../../workload/members';
import { isStatsdVariable, type OwnStatsd, statsdOfNodepool, statsdOfZuul } from './own-statsd';
import { ZuulStatsd, type ZuulStatsdProps } from './zuul-statsd';

export interface Statistics {
  /** The one that Zuul sends to. */
  readonly exporter?: ZuulStatsd;
  /** The spec, with the `statsd` that Zuul is to have. */
  readonly forZuul: Spec;
  /** The spec, with the `env` that Nodepool is to have. */
  readonly forNodepool: Spec;
}

const FIELD = ['monitoring', 'statsdExporter'];

function exporterProps(spec: Spec, own: OwnStatsd): ZuulStatsdProps {
  const props = { ...pickFields(spec, siteFields), ...pickFields(spec.monitoring?.statsdExporter ?? {}, podFields) };
  return own.kind === 'relayed' ? { ...props, relay: own.address, env: [...own.env, ...(props.env ?? [])] } : props;
}

function checkRelay(own: OwnStatsd, sender: string, scope: Construct, review: Review): void {
  const exporters = new RegExp(`^${NAMES.statsd}(-nodepool)?(\\.${namespaceOf(scope)}(\\.svc[^:]*)?)?:`);
  if (own.kind === 'relayed' && exporters.test(own.address)) {
    review.error(
      own.field,
      `this is the name of the installation's exporter, which would relay to itself. ${sender} sends there anyway, ` +
        'so remove it. If the server is your own, set monitoring.statsdExporter.enabled to false.',
    );
  }
  if (own.kind !== 'private') return;
  review.warn(
    own.field,
    `this statsd server ${own.cause}, so ${NAMES.statsd} cannot relay to it, and gets no figures from ${sender}. ` +
      'Name a server that every pod can reach, or set monitoring.statsdExporter.enabled to false.',
  );
}

function withNodepoolEnv(spec: Spec, { nodepoolEnv }: ZuulStatsd): Spec {
  const others = (env: Spec['env'] = []) => env.filter((entry) => !isStatsdVariable(entry));
  const launcher = spec.launcher && { ...spec.launcher, env: others(spec.launcher.env) };
  return { ...spec, env: [...others(spec.env), ...nodepoolEnv], launcher };
}

/**
 * Adds the exporter, if the spec has one, and puts it between each sender and the site's own server. An exporter
 * relays all of its lines to one address, so a Nodepool that has another server than Zuul gets a second exporter.
 */
export function routeStatistics(scope: Construct, spec: Spec, review: Review): Statistics {
  if (!runsStatsdExporter(spec)) return { forZuul: spec, forNodepool: spec };
  const add = (id: string, props: ZuulStatsdProps) => new ZuulStatsd(scope, id, alreadyChecked(props, review, FIELD));

  const ofZuul = statsdOfZuul(spec);
  checkRelay(ofZuul, 'Zuul', scope, review);
  const exporter = add('statsd', { ...exporterProps(spec, ofZuul), prefix: spec.statsd?.prefix?.toString() });
  const forZuul = ofZuul.kind === 'private' ? spec : { ...spec, statsd: { ...spec.statsd, ...exporter.zuulOptions } };
  if (!runsNodepool(spec)) return { exporter, forZuul, forNodepool: withNodepoolEnv(spec, exporter) };

  const ofNodepool = statsdOfNodepool(spec);
  checkRelay(ofNodepool, 'Nodepool', scope, review);
  if (ofNodepool.kind === 'private') return { exporter, forZuul, forNodepool: spec };
  const props = exporterProps(spec, ofNodepool);
  // Only one Service in a cluster can have a given node port.
  const second = { ...props, name: `${NAMES.statsd}-nodepool`, service: undefined };
  const receiver = isDeepStrictEqual(props, exporterProps(spec, ofZuul)) ? exporter : add('statsd-nodepool', second);
  return { exporter, forZuul, forNodepool: withNodepoolEnv(spec, receiver) };
}
