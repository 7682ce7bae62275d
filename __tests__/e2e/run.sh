#!/bin/bash
# run.sh COMMAND...: runs a command against the cluster in TEST_KUBECONFIG or, without that,
# against a test cluster that is started for it and removed afterwards, however it ends.
set -euo pipefail
cluster=$(dirname "$(realpath "$0")")/cluster/cluster.sh

npm run --silent bundle
if [ -n "${TEST_KUBECONFIG:-}" ]; then exec "$@"; fi

export CLUSTER_DIR=${XDG_CACHE_HOME:-$HOME/.cache}/cdk8s-zuul/run-$$
trap '"$cluster" down' EXIT
trap 'exit 130' INT TERM
"$cluster" up
"$cluster" run env TEST_KUBECONFIG="$CLUSTER_DIR/kubeconfig" "$@"
