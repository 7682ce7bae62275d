# shellcheck shell=bash disable=SC2016,SC2034,SC2154
# Built from its Go module, and put on BusyBox as in the official image.

build() {
  flock "$cache/conda.lock" micromamba create -q -y -p "$scratch/go" --override-channels -c conda-forge go-nocgo=1.26
  CGO_ENABLED=0 GOBIN=$root/bin GOPATH=$scratch/modules GOCACHE=$scratch/objects GOTOOLCHAIN=local \
    "$scratch/go/bin/go" install -ldflags='-s -w' github.com/prometheus/statsd_exporter@v0.31.0
  install /bin/busybox "$root/bin/"
  chroot "$root" /bin/busybox --install -s /bin
}

publish() {
  image quay.io/prometheus/statsd-exporter:v0.31.0 \
    '{Entrypoint: ["/bin/statsd_exporter"], User: "65534", Env: ["PATH=\($path)"]}'
}
