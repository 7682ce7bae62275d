# shellcheck shell=bash disable=SC2016,SC2034,SC2154
# The base of every image but pause, like debian:bookworm-slim.

build() {
  mmdebstrap --mode=root --variant=minbase --aptopt="$scratch/shared/apt.conf" \
    --dpkgopt=force-unsafe-io --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
    bookworm "$root" 'deb http://deb.debian.org/debian bookworm main'
  rm -f "$root"/etc/apt/apt.conf.d/99mmdebstrap "$root"/etc/{hostname,hosts,resolv.conf}
  touch "$root"/etc/{hostname,hosts,resolv.conf}
  find "$root/dev" -mindepth 1 -delete
  printf '#!/bin/sh\nexit 101\n' | install -m 755 /dev/stdin "$root/usr/sbin/policy-rc.d"
}
