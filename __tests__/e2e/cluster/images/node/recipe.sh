# shellcheck shell=bash disable=SC2016,SC2034,SC2154
parent=debian

build() {
  conda_install /opt/node nodejs=24.11.1
  for program in node npm npx; do ln -s "/opt/node/bin/$program" "$root/usr/local/bin/"; done
  add_program docker-entrypoint.sh /usr/local/bin
  inside useradd --uid 1000 --create-home --shell /bin/bash node
}

publish() {
  image docker.io/library/node:24.11.1-slim \
    '{Entrypoint: ["docker-entrypoint.sh"], Cmd: ["node"], Env: ["PATH=\($path)", "NODE_VERSION=24.11.1"]}'
}
