#!/bin/bash
# The MARIADB_ variables act only on an empty data folder, and may hold any characters.
set -eo pipefail
data=/var/lib/mysql

literal() {
  local text=${1//\\/\\\\}
  printf "'%s'" "${text//\'/\'\'}"
}

identifier() { printf '%s' "\`${1//\`/\`\`}\`"; }

accounts() {
  echo "DROP USER IF EXISTS root@'127.0.0.1', root@'::1';"
  echo "ALTER USER root@localhost IDENTIFIED BY $(literal "$MARIADB_ROOT_PASSWORD");"
  echo "GRANT ALL ON *.* TO root@'%' IDENTIFIED BY $(literal "$MARIADB_ROOT_PASSWORD") WITH GRANT OPTION;"
  [ -z "$MARIADB_DATABASE" ] || echo "CREATE DATABASE $(identifier "$MARIADB_DATABASE");"
  [ -n "$MARIADB_USER" ] || return 0
  echo "CREATE USER $(literal "$MARIADB_USER")@'%' IDENTIFIED BY $(literal "$MARIADB_PASSWORD");"
  [ -z "$MARIADB_DATABASE" ] || echo "GRANT ALL ON $(identifier "$MARIADB_DATABASE").* TO $(literal "$MARIADB_USER")@'%';"
}

initialize() {
  : "${MARIADB_ROOT_PASSWORD:?must be set to initialize the database}"
  mariadb-install-db --datadir=$data --auth-root-authentication-method=normal --skip-test-db --skip-name-resolve
  mariadbd --skip-networking &
  local server=$!
  until mariadb --user=root --execute 'SELECT 1' >/dev/null 2>&1; do
    kill -0 $server
    sleep 0.2
  done
  accounts | mariadb --user=root --binary-mode --default-character-set=utf8mb4
  kill $server
  wait $server
}

[[ $1 != -* ]] || set -- mariadbd "$@"
[ "$1" = mariadbd ] || [ "$1" = mysqld ] || exec "$@"
if [ "$EUID" -eq 0 ]; then
  chown -R mysql: $data /run/mysqld
  exec gosu mysql "$0" "$@"
fi
[ -d $data/mysql ] || initialize
exec "$@"
