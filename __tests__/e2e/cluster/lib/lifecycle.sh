# shellcheck shell=bash disable=SC2154
# Starts, enters and stops the cluster. Everything in it descends from one process, and ends with that process.

# A process id can be reused. Together with the boot and the start time, it cannot.
identity_of() { echo "$1 $(cat /proc/sys/kernel/random/boot_id) $(awk '$3 != "Z" { print $22 }' "/proc/$1/stat" 2>/dev/null)"; }

# Prints the id of the cluster's first process, or fails if that is not running.
init_pid() {
  local identity
  identity=$(cat "$state/init" 2>/dev/null) && [ "$identity" = "$(identity_of "${identity%% *}")" ] && echo "${identity%% *}"
}

is_down() { ! init_pid >/dev/null; }

is_inside() { [ "$(cat /run/cluster-dir 2>/dev/null)" = "$state" ]; }

# Serializes `up` and `down`. The lock is kept out of the state folder, which they remove.
lock_state() {
  ! is_inside || die "cannot do that from inside the cluster"
  mkdir -p "$cache/locks"
  exec 8>"$cache/locks/$(digest <<<"$state")"
  flock 8
}

remove_cluster() {
  local pid
  [ -d "$state" ] && [ -n "$(ls -A "$state")" ] || return 0
  [ -f "$state/.cdk8s-zuul-cluster" ] || die "$state holds files that are not a cluster's: set CLUSTER_DIR to another folder"
  if pid=$(init_pid); then
    kill -KILL "$pid"
    wait_for 60 is_down || die "process $pid does not end"
  fi
  remove_cgroups
  find "$state" -mindepth 1 -maxdepth 1 ! -name .cdk8s-zuul-cluster -exec rm -rf --one-file-system {} +
  rm -r "$state"
}

start_init() {
  local launcher pid
  (
    join_cgroups
    exec 8>&- 7<"$1"
    flock --shared 7
    exec setsid unshare --net --pid --mount --uts --ipc --cgroup --fork --kill-child --mount-proc \
      env CLUSTER_DIR="$state" bash "$here/node/init.sh" "$1"
  ) </dev/null >"$state/log/init" 2>&1 &
  launcher=$!
  disown
  wait_for 10 pgrep --parent "$launcher" --full node/init.sh || die "could not create the namespaces: see $state/log/init"
  pid=$(pgrep --parent "$launcher")
  identity_of "$pid" >"$state/init"
}

is_settled() { [ -f "$state/ready" ] || is_down; }

cluster_up() {
  local started=$SECONDS
  lock_state
  is_down || die "a cluster is already up in $state: use it with 'run', or stop it with 'down'"
  remove_cluster
  cluster_images 8>&-
  mkdir -p "$state"
  touch "$state/.cdk8s-zuul-cluster"
  mkdir "$state/log"
  create_cgroups
  start_init "$(store_path)"
  if ! wait_for 180 is_settled || is_down; then
    tail -n 20 "$state/log/init" >&2
    is_down || kill -KILL "$(init_pid)"
    die "the cluster did not become ready: see $state/log"
  fi
  say "up in $((SECONDS - started)) s, in $state"
}

cluster_down() {
  lock_state
  remove_cluster
}

cluster_run() {
  local pid
  export CLUSTER_DIR=$state KUBECONFIG=$state/kubeconfig KUBECACHEDIR=$state/kubectl-cache
  export CLUSTER_AUDIT_LOG=$state/log/audit PATH=$state/bin:$PATH
  if is_inside; then exec "$@"; fi
  pid=$(init_pid) || die "no cluster is up in $state: start one with 'up'"
  exec nsenter --target "$pid" --net --mount --pid --uts --wdns="$PWD" -- "$@"
}
