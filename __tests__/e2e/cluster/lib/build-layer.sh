#!/bin/bash
# build-layer.sh RECIPE OUTPUT PARENT...
# Runs a recipe on an overlay of its parents. Leaves OUTPUT/{files,layer.tar,digest}.
# Must be started in mount and PID namespaces of its own, which clean up after it.
# shellcheck disable=SC2154
set -euxo pipefail
recipe=$1 output=$2
shift 2
# shellcheck source=/dev/null
source "$(dirname "$0")/common.sh"
scratch=$output/scratch
mkdir -p "$output/files" "$scratch"/{root,work,shared}

# The machine's own download settings, for apt inside the image.
apt-config dump | grep -iE '^Acquire::(Check-|https?::|Retries)' >"$scratch/shared/apt.conf" || true

mount_root() {
  local parent lower=
  for parent in "$@"; do lower=$parent/files${lower:+:$lower}; done
  mount -t overlay overlay "$root" \
    -o "lowerdir=$lower,upperdir=$output/files,workdir=$scratch/work,redirect_dir=off,metacopy=off,index=off,volatile"
  mount -t proc proc "$root/proc"
  for folder in dev tmp var/lib/apt/lists var/cache/apt; do mount -t tmpfs tmpfs "$root/$folder"; done
  for device in null zero random urandom; do cp -a "/dev/$device" "$root/dev/"; done
  ln -s /proc/self/fd "$root/dev/fd"
  for file in resolv.conf hosts; do mount --bind -o ro "/etc/$file" "$root/etc/$file"; done
  cp "$tools/bin/uv" "$scratch/shared/"
  cp "${SSL_CERT_FILE:-/etc/ssl/certs/ca-certificates.crt}" "$scratch/shared/ca.crt"
  mount --bind "$scratch/shared" "$root/mnt"
}

# Runs a command in the image. $scratch/shared is its /mnt, and stays out of the layer.
inside() {
  chroot "$root" /usr/bin/env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin HOME=/tmp TMPDIR=/tmp LC_ALL=C.UTF-8 \
    DEBIAN_FRONTEND=noninteractive APT_CONFIG=/mnt/apt.conf SSL_CERT_FILE=/mnt/ca.crt "$@"
}

apt_install() {
  inside apt-get update -qq
  inside apt-get install -y -qq --no-install-recommends -o Dpkg::Use-Pty=0 "$@"
}

uv() { inside UV_CACHE_DIR=/mnt/uv-cache UV_LINK_MODE=copy UV_PYTHON_DOWNLOADS=never UV_HTTP_TIMEOUT=180 /mnt/uv "$@"; }

# pip_install PREFIX REQUIREMENT...
pip_install() { uv pip install --python "$1/bin/python" "${@:2}"; }

# conda_install PREFIX PACKAGE...
conda_install() {
  flock "$cache/conda.lock" \
    micromamba create -q -y --always-copy -p "$root$1" --relocate-prefix "$1" --override-channels -c conda-forge "${@:2}"
  rm -rf "${root:?}$1"/{include,conda-meta,share/doc,share/man} "$root$1"/lib/*.a
}

# add_program FILE FOLDER copies a script from the recipe's folder.
add_program() { install -D -m 755 "$recipe/$1" "$root$2/$1"; }

# shellcheck source=/dev/null
source "$recipe/recipe.sh"
if [ $# -eq 0 ]; then
  root=$output/files
  build
else
  root=$scratch/root
  mount_root "$@"
  build
  umount --recursive --lazy "$root"
fi
rm -rf --one-file-system "$scratch"
tar -C "$output/files" --numeric-owner -c . | tee "$output/layer.tar" | openssl dgst -sha256 -r | cut -d' ' -f1 >"$output/digest"
