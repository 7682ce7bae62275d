# shellcheck shell=bash disable=SC2016,SC2034,SC2154
# A fixture: the external database.
parent=debian

build() {
  inside groupadd --system --gid 999 mysql
  inside useradd --system --gid mysql --uid 999 --home-dir /var/lib/mysql mysql
  apt_install gosu mariadb-server
  inside install -d -o mysql -g mysql -m 1777 /run/mysqld
  rm -rf "$root/var/lib/mysql"
  inside install -d -o mysql -g mysql /var/lib/mysql
  install -D -m 644 "$recipe/server.cnf" "$root/etc/mysql/mariadb.conf.d/99-server.cnf"
  add_program docker-entrypoint.sh /usr/local/bin
}

publish() {
  image docker.io/library/mariadb:10.11 '{Entrypoint: ["docker-entrypoint.sh"], Cmd: ["mariadbd"],
    Volumes: {"/var/lib/mysql": {}}, Env: ["PATH=\($path)", "LANG=C.UTF-8"]}'
}
