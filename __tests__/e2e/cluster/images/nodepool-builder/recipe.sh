# shellcheck shell=bash disable=SC2016,SC2034,SC2154
# It has diskimage-builder and its sudo rule, but none of the programs that install a distribution or write a disk.
parent=nodepool

build() {
  apt_install sudo
  echo 'nodepool ALL=(ALL) NOPASSWD:ALL' | install -m 440 /dev/stdin "$root/etc/sudoers.d/nodepool-sudo"
}

publish() { opendev_image quay.io/zuul-ci/nodepool-builder:11.0.0 '{Cmd: ["/usr/local/bin/nodepool-builder", "-f"]}'; }
