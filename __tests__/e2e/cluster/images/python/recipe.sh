# shellcheck shell=bash disable=SC2016,SC2034,SC2154
# Like opendevorg/python-base: Python 3.11 with /usr/local as its prefix, and no /usr/bin/python3.
parent=debian

build() {
  apt_install ca-certificates dumb-init netbase python3.11
  uv venv --allow-existing --python /usr/bin/python3.11 /usr/local
  rm -f "$root"/usr/local/bin/{activate*,deactivate*}
}
