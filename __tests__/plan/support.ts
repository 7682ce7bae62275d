import { planFolders } from '../../lib';
import { BASE, file, outputOf, synth } from '../support/synth';

/** Fields of a spec, for the two sides of a plan. */

export const output = (fields) => outputOf(synth(fields));
export const plan = (before, after, options?) => planFolders(output(before), output(after), options);

export const tenants = (content) => ({ scheduler: { config: { file: file(content) } } });

/** Tenants by name, each with its untrusted projects by connection. The connections are `code` and `hub`. */
export function projects(byTenant) {
  const sourceOf = (lists) =>
    Object.fromEntries(Object.entries(lists).map(([connection, list]) => [connection, { 'untrusted-projects': list }]));
  const items = Object.entries(byTenant).map(([name, lists]) => ({
    tenant: { name, 'use-nodepool': false, source: sourceOf(lists) },
  }));
  const hub = { driver: 'git', baseurl: 'https://hub.example.org' };
  return { ...tenants(items), connections: { ...BASE.connections, hub } };
}

export const nodepool = (content) => ({ launcher: { config: { file: file(content) } } });
export const providers = (...list) => nodepool({ providers: list });

/** A pool for each limit. One that is undefined has none. */
export const pools = (...limits) => limits.map((limit, i) => ({ name: `p${i}`, 'max-servers': limit, labels: [] }));
export const openstack = (name, fields = {}) => ({ name, cloud: 'one', pools: pools(5), ...fields });

/** A builder, and a provider with these images. It has the label `vm` if that is given an image, and is else drained. */
export function images(names, used?, { limit = used ? 5 : 0, cloud = 'one' } = {}) {
  const diskimages = names.map((name) => ({ name }));
  const labels = used ? [{ name: 'vm', diskimage: used, 'min-ram': 1 }] : [];
  const provider = { name: 'a', cloud, diskimages, pools: [{ name: 'p', 'max-servers': limit, labels }] };
  return {
    ...nodepool({ labels: labels.map(({ name }) => ({ name })), diskimages, providers: [provider] }),
    builder: {},
  };
}

export const external = (hosts) => ({ zookeeper: { hosts, secretName: 'zk' } });
export const cloudNativePg = (fields = {}) => ({ database: { engine: 'cloudnative-pg', ...fields } });
export const percona = (fields = {}) => ({ database: { engine: 'percona', ...fields } });
export const registry = (fields = {}) => ({ registry: { count: 1, config: { secretName: 'users' }, ...fields } });

/** zuul-launcher, with the connection `cloud` unless that is null. */
export const zuulLauncher = (cloud = {}, launcher = {}) => ({
  launcher: { type: 'zuul-launcher', ...launcher },
  connections: { ...BASE.connections, ...(cloud && { cloud: { driver: 'openstack', cloud: 'one', ...cloud } }) },
});
