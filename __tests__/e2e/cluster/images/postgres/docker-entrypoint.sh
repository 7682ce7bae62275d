#!/bin/bash
# Keeps the contract of the official entrypoint: the POSTGRES_ variables act only on an empty data folder.
set -eo pipefail

fail() {
  echo "Error: $*" >&2
  exit 1
}

# setting NAME DEFAULT reads NAME, or the file that NAME_FILE names.
setting() {
  local file=$1_FILE value=${!1}
  [ -z "$value" ] || [ -z "${!file}" ] || fail "both $1 and $file are set (but are exclusive)"
  [ -z "${!file}" ] || value=$(<"${!file}")
  export "$1=${value:-$2}"
  unset "$file"
}

refuse_old_layout() {
  [ "$PGDATA" = /var/lib/postgresql/18/docker ] || return 0
  local folder
  for folder in /var/lib/postgresql{,/data,/*/docker}; do
    [ ! -s "$folder/PG_VERSION" ] || fail "there appears to be PostgreSQL data in $folder"
  done
  ! mountpoint -q /var/lib/postgresql/data || fail "in 18+, mount /var/lib/postgresql, not /var/lib/postgresql/data"
}

create_cluster() (
  if ! getent passwd "$EUID" >/dev/null; then
    NSS_WRAPPER_PASSWD=$(mktemp) NSS_WRAPPER_GROUP=$(mktemp)
    echo "postgres:x:$EUID:$(id -g)::$PGDATA:/bin/false" >"$NSS_WRAPPER_PASSWD"
    echo "postgres:x:$(id -g):" >"$NSS_WRAPPER_GROUP"
    export LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD NSS_WRAPPER_GROUP
  fi
  eval 'initdb --username="$POSTGRES_USER" --pwfile=<(printf "%s\n" "$POSTGRES_PASSWORD")' "$POSTGRES_INITDB_ARGS"
  echo "host all all all ${POSTGRES_HOST_AUTH_METHOD:-scram-sha-256}" >>"$PGDATA/pg_hba.conf"
)

sql() { PGHOST='' PGHOSTADDR='' psql -v ON_ERROR_STOP=1 --no-psqlrc --no-password --username "$POSTGRES_USER" "$@"; }

# The temporary server has no TCP listener.
fill_cluster() {
  local file
  local -x PGPASSWORD=${PGPASSWORD:-$POSTGRES_PASSWORD}
  pg_ctl --wait --options "$(printf '%q ' "${@:2}" -c listen_addresses= -p "${PGPORT:-5432}")" start
  printf '%s\n' "SELECT format('CREATE DATABASE %I', :'db') WHERE NOT EXISTS (SELECT FROM pg_database WHERE datname = :'db') \gexec" |
    sql --dbname postgres --set "db=$POSTGRES_DB"
  for file in /docker-entrypoint-initdb.d/*; do
    # shellcheck source=/dev/null
    case $file in
      *.sh) if [ -x "$file" ]; then "$file"; else source "$file"; fi ;;
      *.sql) sql --dbname "$POSTGRES_DB" --file "$file" ;;
    esac
  done
  pg_ctl --wait --mode fast stop
}

[[ $1 != -* ]] || set -- postgres "$@"
if [ "$1" != postgres ] || [[ ${2:-} =~ ^(--help|--version|-V)$ ]]; then exec "$@"; fi

setting POSTGRES_PASSWORD
setting POSTGRES_USER postgres
setting POSTGRES_DB "$POSTGRES_USER"
setting POSTGRES_INITDB_ARGS

mkdir -p "$PGDATA"
chmod 00700 "$PGDATA" || true
chmod 03775 /var/run/postgresql || true
if [ "$EUID" -eq 0 ]; then
  chown -R postgres "$PGDATA" /var/run/postgresql
  exec gosu postgres "$0" "$@"
fi

if [ ! -s "$PGDATA/PG_VERSION" ]; then
  refuse_old_layout
  [ -n "$POSTGRES_PASSWORD" ] || [ "$POSTGRES_HOST_AUTH_METHOD" = trust ] ||
    fail "Database is uninitialized and superuser password is not specified."
  create_cluster
  fill_cluster "$@"
fi
unset "${!POSTGRES_@}"
exec "$@"
