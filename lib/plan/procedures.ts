/** Steps that several procedures share. docs/procedures.md gives their commands. */
export const PAUSE_AND_DUMP = 'Set scheduler.count and web.count to 0, apply, and dump the database.';
export const LOAD_AND_RESUME = 'Load the dump, and put the counts back.';

const DRAIN_POOLS =
  'First set "max-servers: 0" on each pool that is to go, or empty the nodes of a static one, and apply. Wait until ' +
  'they have no nodes, and remove idle ones with "nodepool delete ID". This rule then refuses nothing.';

/** Each rule, with the safe way to make the change that it stops. A check can give one that fits its case better. */
export const PROCEDURES = {
  'zuul-major-skip':
    'Upgrade one major version at a time, each from its last release, and let "cdk8s-zuul wait" succeed in between.',
  'zuul-downgrade':
    'An older major version cannot read the newer database or ZooKeeper state. Go forward. If you must go back: ' +
    'export the keys, stop Zuul, restore a dump from before the upgrade, and run "zuul-admin delete-state".',
  'zuul-mixed':
    'Zuul runs two major versions side by side only for the length of an upgrade. Give zuulImageVersion and every ' +
    "component's image the same one, in one change. To upgrade in stages instead, go through executors, mergers, " +
    'schedulers and web in that order; each stage but the last needs this rule allowed.',
  'postgres-major':
    `A new major version cannot open the old data. ${PAUSE_AND_DUMP} Delete StatefulSet zuul-db and its claim, ` +
    `and apply this change. ${LOAD_AND_RESUME}`,
  'mysql-major':
    `A server cannot go back from another series, nor skip one. ${PAUSE_AND_DUMP} Delete the cluster and its ` +
    `claims, and apply this change. ${LOAD_AND_RESUME}`,
  'table-prefix':
    `Zuul would start on new, empty tables. ${PAUSE_AND_DUMP} Rename the tables with their indexes and ` +
    'constraints, as docs/procedures.md shows. Then apply this change with the counts put back.',
  'data-path': `PostgreSQL would start empty. ${PAUSE_AND_DUMP} Apply this change. ${LOAD_AND_RESUME}`,
  'zookeeper-resize':
    'New and empty servers can outvote those that have the data. Export the keys, and let the executors drain at ' +
    'a count of 0. Then apply, and delete all ZooKeeper pods at once. If the data is lost, the queues and the node ' +
    'records go with it.',
  'zookeeper-move':
    'The new ZooKeeper has no keys, no queues and no node records. Export the keys, drain the executors and the ' +
    'providers, and then apply.',
  'database-engine': `The new database starts empty. ${PAUSE_AND_DUMP} Apply this change.`,
  namespace:
    'Another namespace is a new and empty installation, with new keys. Install it beside the old one, carry its ' +
    'data over with "backup FILE" and "restore FILE", and then remove the old one. That file has no dump of a ' +
    'Percona or external database, so dump and load that yourself.',
  'connection-removed':
    'Project keys are stored under the name of their connection. To rename one, add the new name, and run in a ' +
    'scheduler\'s pod, for each project: "zuul-admin copy-keys OLD_CONNECTION PROJECT NEW_CONNECTION PROJECT". ' +
    'Move the projects in the tenant file, with --allow project-moved, and apply that first.',
  'project-moved':
    "Keys are stored under a project's connection and name, so its encrypted secrets would stop working. Before you " +
    'apply, run in a scheduler\'s pod, for each project: "zuul-admin copy-keys OLD_CONNECTION OLD_PROJECT ' +
    'NEW_CONNECTION NEW_PROJECT".',
  'provider-removed': `Those nodes would be left running for ever. ${DRAIN_POOLS}`,
  'provider-moved':
    `Its nodes would be left running in the old place. ${DRAIN_POOLS} To have nodes meanwhile, add the new place ` +
    'as a provider of another name.',
  'image-removed':
    'The builder deletes it from the cloud within a minute, before any other is built. First add the new image, and ' +
    'wait until "nodepool image-list" shows it as ready. Then move or remove the labels, and apply. Remove the old ' +
    'image in a later change, which this rule does not refuse.',
  'images-left':
    'Nothing would ever delete them, nor their builds. First drain the provider. Then remove its diskimages with ' +
    'the labels that use them, and apply. Wait until "nodepool image-list" shows none for that provider.',
  'builder-removed':
    'Its StatefulSet is never pruned, and would go on deleting the images that its old file lacks. Start another ' +
    'builder, or remove all diskimages and wait until "nodepool dib-image-list" is empty. Apply this change, and ' +
    'delete the StatefulSet at once. Delete its claim when you no longer need the builds.',
  'launcher-removed':
    'Only zuul-launcher can delete its nodes, and only while it has their provider and connection. In the config ' +
    "projects, first empty the labels of that connection's providers. Set their idle nodes to USED on the " +
    "dashboard's Nodes page, and wait until it lists none. Only then remove the providers and their sections.",
  'logs-removed':
    'First have the base job upload elsewhere, and let the running builds end. The links of earlier builds then ' +
    'lead nowhere. Their logs stay on the volume until you delete its claim.',
  'count-dropped':
    'Kubernetes resets a number that leaves the manifest. First keep the count and add "releaseCount: true" beside ' +
    'it, apply, and let "cdk8s-zuul wait" succeed. Then make this change in place of both. This rule then refuses ' +
    'nothing.',
  'prune-sooner':
    'The next run deletes for good all that lies between the two ages. Check the new age. Then take a dump of the ' +
    "database, or copy the logs or the registry's images that you want to keep.",
  'fewer-backups':
    'Copy the dumps and the snapshots that you want to keep, and run "cdk8s-zuul backup FILE". With a backup ' +
    'turned off, only such copies can undo a loss.',
  'immutable-field':
    'Kubernetes refuses this change. To grow a volume, raise the size on each claim, run "kubectl delete ' +
    'statefulset NAME --cascade=orphan", and apply. For anything else, back up its data, delete the object and ' +
    'its claims, and apply.',
  'unreadable-output':
    'Nothing can be checked against it. Restore the output that was applied last, as by checking it out of the ' +
    'base branch, and synthesize again.',
  'object-dropped':
    'Synth writes this file whole. Move what you have added to it into a file of its own, in the same folder. An ' +
    'object that you have taken out of your app on purpose needs no step.',
} as const;

export type Rule = keyof typeof PROCEDURES;

export const RULES = Object.keys(PROCEDURES) as Rule[];
