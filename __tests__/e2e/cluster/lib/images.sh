# shellcheck shell=bash disable=SC2154
# Builds one layer for each folder of images/, in parallel, cached by a hash of the recipe and its parents.
#
# A recipe.sh sets `parent` to the recipe that it builds on, and defines two functions:
#   build     fills $root, with the helpers of build-layer.sh
#   publish   names the images that end in this layer, with the helpers of write-images.sh

recipes() { basename -a "$here"/images/*/; }

parent_of() { sed -n 's/^parent=//p' "$here/images/$1/recipe.sh"; }

layer_of() {
  local parent hash
  parent=$(parent_of "$1")
  hash=$({
    [ -z "$parent" ] || basename "$(layer_of "$parent")"
    cat "$here/lib/build-layer.sh" "$here/images/$1"/*
  } | digest)
  echo "$cache/layers/$1-$hash"
}

# Prints the layer folders of a recipe and its parents, the base first.
layers_of() {
  [ -n "$1" ] || return 0
  layers_of "$(parent_of "$1")"
  layer_of "$1"
}

# A layer gets its final name only once it is whole.
build_layer() {
  local name=$1 layer parents log=$cache/log/$1 started=$SECONDS
  layer=$(layer_of "$name")
  [ ! -d "$layer" ] || return 0
  mapfile -t parents < <(layers_of "$(parent_of "$name")")
  rm -rf --one-file-system "$layer.partial"
  if ! unshare --mount --pid --fork --kill-child --mount-proc \
    bash "$here/lib/build-layer.sh" "$here/images/$name" "$layer.partial" "${parents[@]}" </dev/null >"$log" 2>&1; then
    tail -n 20 "$log" >&2
    die "could not build $name: see $log"
  fi
  mv "$layer.partial" "$layer"
  say "built $name in $((SECONDS - started)) s"
}

build_descendants() {
  local name job jobs=() failed=0
  for name in $(recipes); do
    [ "$(parent_of "$name")" = "$1" ] || continue
    (
      build_layer "$name"
      build_descendants "$name"
    ) &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do wait "$job" || failed=1; done
  return $failed
}

remove_unused_layers() {
  local name layer used
  used=$(for name in $(recipes); do layer_of "$name"; done)
  for layer in "$cache"/layers/*; do
    grep -qxF "$layer" <<<"$used" || rm -rf --one-file-system "$layer"
  done
}

build_images() {
  if [ ! -d "$(store_path)" ]; then
    mkdir -p "$cache"/{layers,log,stores}
    build_descendants ""
    build_store
    remove_unused_layers
  fi
  remove_unused_stores
}

cluster_images() {
  cluster_install
  with_cache_lock build_images
}
