# shellcheck shell=bash disable=SC2016,SC2034,SC2154
# Holds the namespaces of each pod.

build() { install -D /bin/busybox "$root/bin/sleep"; }

publish() { image localhost/pause:1 '{Entrypoint: ["/bin/sleep", "2147483647"], User: "65535:65535"}'; }
