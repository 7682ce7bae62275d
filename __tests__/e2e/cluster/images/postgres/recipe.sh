# shellcheck shell=bash disable=SC2016,SC2034,SC2154
parent=debian
bin=/usr/lib/postgresql/18/bin

build() {
  conda_install /opt/postgresql postgresql=18.6
  apt_install gosu libnss-wrapper locales xz-utils zstd
  inside localedef -i en_US -f UTF-8 en_US.UTF-8
  inside groupadd --system --gid 999 postgres
  inside useradd --system --gid postgres --uid 999 --home-dir /var/lib/postgresql --shell /bin/bash postgres
  inside install -d -o postgres -g postgres -m 1777 /var/lib/postgresql
  inside install -d -o postgres -g postgres -m 3777 /var/run/postgresql
  mkdir -p "$root/docker-entrypoint-initdb.d" "$root$bin"

  add_program docker-entrypoint.sh /usr/local/bin
  add_program pg-wrapper.sh /opt/postgresql
  for program in postgres initdb pg_ctl pg_controldata; do ln -s "/opt/postgresql/bin/$program" "$root$bin/"; done
  for program in psql pg_dump pg_dumpall pg_restore pg_isready pg_basebackup createdb createuser dropdb dropuser vacuumdb; do
    ln -s /opt/postgresql/pg-wrapper.sh "$root$bin/$program"
    ln -s /opt/postgresql/pg-wrapper.sh "$root/usr/bin/$program"
  done
  printf '%s\n' "listen_addresses = '*'" "unix_socket_directories = '/var/run/postgresql'" \
    >>"$(find "$root/opt/postgresql/share" -name postgresql.conf.sample)"
}

publish() {
  image docker.io/library/postgres:18.6 '{
    Entrypoint: ["docker-entrypoint.sh"], Cmd: ["postgres"], StopSignal: "SIGINT", Volumes: {"/var/lib/postgresql": {}},
    Env: ["PATH=\($path):'$bin'", "LANG=en_US.utf8", "PG_MAJOR=18", "PGDATA=/var/lib/postgresql/18/docker"]}'
}
