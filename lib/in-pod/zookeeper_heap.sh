#!/bin/sh
# zookeeper_heap.sh REQUEST CGROUP: prints the MiB of heap for a server that requests REQUEST MiB of memory.
#
# The limit is read from the cgroup mounted at CGROUP, because Kubernetes reports the node's memory where there is none.
request=$1
cgroup=$2

# What zkServer.sh gives by itself. A server gets less only where a limit could not hold that much.
usual=1000
# The JVM's own needs besides the heap: classes, compiled code, threads and network buffers.
reserve=192

bytes=$(cat "$cgroup/memory.max" 2>/dev/null || cat "$cgroup/memory/memory.limit_in_bytes" 2>/dev/null)
case $bytes in
  # For no limit, cgroup v2 says "max", and v1 gives a number of 19 digits.
  '' | max | ???????????????????*) limit= ;;
  *) limit=$((bytes / 1048576)) ;;
esac

heap=$((${limit:-${request:-0}} * 3 / 4))
[ "$heap" -ge $usual ] || heap=$usual

# The JVM does not start with a heap below the initial size that its user has given it.
case "$SERVER_JVMFLAGS $JVMFLAGS" in *-Xms*) limit= ;; esac

if [ -n "$limit" ]; then
  room=$((limit > 2 * reserve ? limit - reserve : limit / 2))
  [ "$heap" -le "$room" ] || heap=$room
fi
echo "$heap"
