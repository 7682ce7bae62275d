#!/bin/bash
# write-images.sh ARCHIVE RECIPE LAYER...
# Adds the images that a recipe publishes to ARCHIVE, a folder laid out as `docker save` does it.
set -euo pipefail
archive=$1 recipe=$2
shift 2
default_path=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin

digests=()
for layer in "$@"; do
  digests+=("$(cat "$layer/digest")")
  ln -sf "$layer/layer.tar" "$archive/${digests[-1]}.tar"
done

# image NAME CONFIG, where CONFIG is a jq expression for the OCI image configuration and may use $path.
image() {
  local config=${1//[\/:]/_}.config
  jq -n --arg path "$default_path" --arg architecture "$(dpkg --print-architecture)" \
    "{\$architecture, os: \"linux\", config: ($2), rootfs: {type: \"layers\", diff_ids: [\"sha256:\" + \$ARGS.positional[]]}}" \
    --args "${digests[@]}" >"$archive/$config"
  jq -n --arg name "$1" --arg config "$config" \
    '{Config: $config, RepoTags: [$name], Layers: [$ARGS.positional[] + ".tar"]}' \
    --args "${digests[@]}" >>"$archive/entries"
}

# opendev_image NAME CONFIG adds what an image inherits from opendevorg/python-base.
opendev_image() {
  image "$1" "{Entrypoint: [\"/usr/bin/dumb-init\", \"--\"], Env: [\"PATH=/usr/local/bin:\" + \$path, \"LANG=C.UTF-8\"]} + $2"
}

publish() { :; }
# shellcheck source=/dev/null
source "$recipe/recipe.sh"
publish
