# shellcheck shell=bash disable=SC2154
# The cluster's cgroups: one under the caller's own in each v1 hierarchy, listed in $state/cgroups.

# Prints "CONTROLLERS PATH" for each hierarchy of this process.
hierarchies() { awk -F: '$2 != "" { print $2, $3 }' /proc/self/cgroup; }

create_cgroups() {
  local controllers path parent group file
  grep -q :memory: /proc/self/cgroup || die "needs cgroup v1"
  while read -r controllers path; do
    parent=/sys/fs/cgroup/${controllers#name=}${path%/}
    group=$parent/cdk8s-zuul-$(digest <<<"$state")
    echo "$group" >>"$state/cgroups"
    mkdir -p "$group"
    if [ "$controllers" = cpuset ]; then
      for file in cpuset.cpus cpuset.mems; do cat "$parent/$file" >"$group/$file"; done
    fi
  done < <(hierarchies)
}

join_cgroups() {
  local group
  while read -r group; do echo "$BASHPID" >"$group/cgroup.procs"; done <"$state/cgroups"
}

remove_cgroup() { [ ! -d "$1" ] || find "$1" -depth -type d -exec rmdir {} +; }

remove_cgroups() {
  local group
  [ -f "$state/cgroups" ] || return 0
  while read -r group; do
    wait_for 60 remove_cgroup "$group" || die "processes remain in $group"
  done <"$state/cgroups"
}
