#!/bin/bash
# The start-foreground command of ZooKeeper's own script, which Maven Central does not carry.
if [ "$1" != start-foreground ]; then
  echo "usage: zkServer.sh start-foreground [CONFIG]" >&2
  exit 2
fi
home=$(dirname "$(dirname "$(realpath "$0")")")

case ${2:-} in
  */*) config=$2 ;;
  *) config=$ZOOCFGDIR/${2:-${ZOOCFG:-zoo.cfg}} ;;
esac
# shellcheck source=/dev/null
[ ! -f "$ZOOCFGDIR/java.env" ] || source "$ZOOCFGDIR/java.env"

jmx=()
if [ "${JMXDISABLE:-false}" = false ]; then
  echo "ZooKeeper JMX enabled by default" >&2
  jmx=(-Dcom.sun.management.jmxremote "-Dcom.sun.management.jmxremote.local.only=${JMXLOCALONLY:-false}")
else
  echo "JMX disabled by user request" >&2
fi
echo "Using config: $config" >&2

mkdir -p "$(sed -n 's/^\s*dataDir\s*=\s*//p' "$config")"
[ -w "$ZOO_LOG_DIR" ] || mkdir -p "$ZOO_LOG_DIR"

# shellcheck disable=SC2086
exec java "-Dzookeeper.log.dir=$ZOO_LOG_DIR" -XX:+HeapDumpOnOutOfMemoryError '-XX:OnOutOfMemoryError=kill -9 %p' \
  -cp "$home/lib/*:$ZOOCFGDIR${CLASSPATH:+:$CLASSPATH}" "-Xmx${ZK_SERVER_HEAP:-1000}m" $SERVER_JVMFLAGS $JVMFLAGS "${jmx[@]}" \
  org.apache.zookeeper.server.quorum.QuorumPeerMain "$config"
