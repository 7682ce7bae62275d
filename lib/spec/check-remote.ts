import { executorGroups } from './executor-groups';
import { CONNECTION_DRIVERS } from './options';
import { MAIN_SITE_FIELDS } from './remote-fields';
import type { Review } from './review';
import { mostPods } from './scaling';
import type { Draft } from './settings';

/** Checks of a remote site. Synth cannot see the main site, so these are about what any would need. */

function checkParts(spec: Draft, review: Review): void {
  for (const field of MAIN_SITE_FIELDS.filter((name) => spec[name] !== undefined)) {
    const instead = field === 'logs' ? ' To upload there, set remote.logs.' : '';
    review.error([field], `only the main site has this. Remove it, or remove remote.${instead}`);
  }
  if (!('hosts' in (spec.zookeeper ?? {}))) {
    review.error(['zookeeper', 'hosts'], "a remote site joins the main site's ZooKeeper. Give its address here.");
  }
}

function checkAutoscalers(spec: Draft, review: Review): void {
  const message = `only the main site has the figures of Zuul's queues. Use a count, or "count: external".`;
  if (spec.merger?.autoscale) review.error(['merger', 'autoscale'], message);
  for (const group of executorGroups(spec, review)) {
    if (group.spec.executor?.autoscale) group.review.error(['executor', 'autoscale'], message);
  }
}

/** The main site can reach no pod here, so it asks the gateway of a build's zone for its log. */
function checkLiveLogs(spec: Draft, review: Review): void {
  const { fingergw } = spec;
  for (const option of ['zone', 'hostname'].filter((name) => fingergw && !(name in fingergw))) {
    review.error(['fingergw', option], 'the main site finds this gateway by its zone and its hostname. Set both.');
  }
  for (const group of executorGroups(spec, review)) {
    const { executor = {} } = group.spec;
    const hasGateway = executor.zone !== undefined && String(executor.zone) === String(fingergw?.zone);
    if (hasGateway || 'hostname' in executor || mostPods(executor, 1) === 0) continue;
    group.review.warn(
      ['executor', 'zone'],
      'the main site would ask these pods for live logs at their own addresses. Give them the zone of a fingergw ' +
        'here or, if it can reach those, set hostname to %(ZUUL_POD_IP)s.',
    );
  }
}

function checkSources(spec: Draft, review: Review): void {
  const clones =
    mostPods(spec.merger, 0) > 0 || executorGroups(spec, review).some((group) => mostPods(group.spec.executor, 1) > 0);
  const mayBeSource = (driver = '') =>
    CONNECTION_DRIVERS.get(driver)?.role === 'source' || !CONNECTION_DRIVERS.has(driver);
  if (!clones || Object.values(spec.connections ?? {}).some((connection) => mayBeSource(connection?.driver))) return;
  review.error(
    ['connections'],
    "executors and mergers here would fail every merge that they take. Add all of the main site's source " +
      'connections, under the same names.',
  );
}

export function checkRemote(spec: Draft, isWholeSpec: boolean, review: Review): void {
  if (isWholeSpec && !('remote' in spec) && !spec.scheduler && spec.zookeeper?.hosts) {
    review.error(['remote'], 'if this site is to join a Zuul elsewhere, write "remote: {}", and give it no scheduler.');
  }
  if (!spec.remote) return;
  for (const check of [checkParts, checkAutoscalers, checkLiveLogs, checkSources]) check(spec, review);
}
