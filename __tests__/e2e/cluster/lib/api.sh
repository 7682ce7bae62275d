# shellcheck shell=bash disable=SC2154
# Outages of the API server. Its supervisor in node/control-plane.sh holds it back while $state/api-stopped exists.

api_is_ready() { kubectl get --raw /readyz --request-timeout=2s; }

# The server is killed, because a clean stop keeps serving open watches for up to a minute.
kill_api() {
  local pid
  pid=$(cat "$state/api-pid" 2>/dev/null) || return 0
  kill -KILL "$pid"
  return 1
}

cluster_api_stop() {
  is_inside || cluster_run bash "$here/cluster.sh" api-stop
  touch "$state/api-stopped"
  wait_for 30 kill_api || die "kube-apiserver does not stop"
}

cluster_api_start() {
  is_inside || cluster_run bash "$here/cluster.sh" api-start
  rm -f "$state/api-stopped"
  wait_for 120 api_is_ready || die "kube-apiserver did not become ready: see $state/log/kube-apiserver"
}
