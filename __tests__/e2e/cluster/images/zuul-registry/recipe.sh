# shellcheck shell=bash disable=SC2016,SC2034,SC2154
parent=python

build() {
  # sha256 is published only as C source, and the image has no compiler.
  "$tools/bin/python" -m pip wheel --no-deps --wheel-dir "$scratch/shared/wheels" sha256
  pip_install /usr/local --compile-bytecode --find-links /mnt/wheels --only-binary sha256 zuul-registry==1.3.0
}

publish() {
  opendev_image quay.io/zuul-ci/zuul-registry:1.3.0 \
    '{Cmd: ["/usr/local/bin/zuul-registry", "-c", "/conf/registry.yaml", "serve"], Volumes: {"/storage": {}}}'
}
