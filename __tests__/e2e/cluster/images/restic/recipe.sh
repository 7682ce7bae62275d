# shellcheck shell=bash disable=SC2016,SC2034,SC2154
# The official image is Alpine, so BusyBox's shell and tools come first on the path.
parent=debian

build() {
  conda_install /opt/restic restic=0.18.1
  ln -s /opt/restic/bin/restic "$root/usr/bin/"
  apt_install busybox ca-certificates openssh-client
  inside busybox --install -s /usr/local/sbin
}

publish() { image docker.io/restic/restic:0.18.1 '{Entrypoint: ["/usr/bin/restic"], Env: ["PATH=\($path)"]}'; }
