# yaml-language-server: $schema=zuul-spec.schema.json
#
# A whole Zuul installation. "cdk8s-zuul synth" turns it into dist/zuul.k8s.yaml.
# No secret goes in this file: name a Secret instead.

namespace: zuul
# Deleting a Namespace deletes its volumes and keys, so it is safest outside the output.
createNamespace: false

# Where your code is. Each is a [connection] of zuul.conf. Project keys are stored
# under the connection's name, so choose one that can stay.
connections:
  @driver@:
    @connection@

scheduler:
  config:
    file: tenants.yaml

executor:
  count: 1
  # A snake_case key is an option of that component's section in zuul.conf.
  disk_limit_per_job: 1000

launcher:
  config:
    file: nodepool.yaml
  # Lets it make pods in this cluster for jobs to run on.
  podNodes: {}

# Keeps the builds' logs for 30 days.
logs: {}

# Snapshots off the cluster, from which a lost installation comes back by itself.
# The Secret holds RESTIC_REPOSITORY, RESTIC_PASSWORD and the storage's credentials.
# backup:
#   secretName: restic

# The dashboard's address, which the logs share. Without it, use kubectl port-forward.
@web@
