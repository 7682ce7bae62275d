#!/bin/bash
# Like the official entrypoint, this writes zoo.cfg and myid when they are absent, whatever the command is.
set -e
folders=("$ZOO_DATA_DIR" "$ZOO_DATA_LOG_DIR" "$ZOO_LOG_DIR")
mkdir -p "${folders[@]}"

if [ "$1" = zkServer.sh ] && [ "$EUID" -eq 0 ]; then
  chown -R zookeeper "${folders[@]}"
  exec gosu zookeeper "$0" "$@"
fi

# shellcheck disable=SC2086
[ -f "$ZOO_CONF_DIR/zoo.cfg" ] || printf '%s\n' \
  "dataDir=$ZOO_DATA_DIR" "dataLogDir=$ZOO_DATA_LOG_DIR" \
  "tickTime=$ZOO_TICK_TIME" "initLimit=$ZOO_INIT_LIMIT" "syncLimit=$ZOO_SYNC_LIMIT" \
  "autopurge.snapRetainCount=$ZOO_AUTOPURGE_SNAPRETAINCOUNT" "autopurge.purgeInterval=$ZOO_AUTOPURGE_PURGEINTERVAL" \
  "maxClientCnxns=$ZOO_MAX_CLIENT_CNXNS" "standaloneEnabled=$ZOO_STANDALONE_ENABLED" \
  "admin.enableServer=$ZOO_ADMINSERVER_ENABLED" ${ZOO_SERVERS:-'server.1=localhost:2888:3888;2181'} \
  ${ZOO_4LW_COMMANDS_WHITELIST:+"4lw.commands.whitelist=$ZOO_4LW_COMMANDS_WHITELIST"} $ZOO_CFG_EXTRA \
  >"$ZOO_CONF_DIR/zoo.cfg"
[ -f "$ZOO_DATA_DIR/myid" ] || echo "${ZOO_MY_ID:-1}" >"$ZOO_DATA_DIR/myid"

exec "$@"
