# shellcheck shell=bash disable=SC2154
# The store is a containerd root with every image unpacked. A cluster links to its contents, and so starts at once.

store_path() {
  local name hash
  hash=$({
    for name in $(recipes); do basename "$(layer_of "$name")"; done
    cat "$here"/lib/{write-images,import-images}.sh
    containerd --version
  } | digest)
  echo "$cache/stores/$hash"
}

build_store() {
  local store name layers log=$cache/log/store started=$SECONDS
  store=$(store_path)
  rm -rf --one-file-system "$store.partial"
  mkdir -p "$store.partial/archive"
  for name in $(recipes); do
    mapfile -t layers < <(layers_of "$name")
    bash "$here/lib/write-images.sh" "$store.partial/archive" "$here/images/$name" "${layers[@]}"
  done
  unshare --mount --net --pid --fork --kill-child --mount-proc \
    bash "$here/lib/import-images.sh" "$store.partial" </dev/null >"$log" 2>&1 || die "could not unpack the images: see $log"
  mv "$store.partial" "$store"
  say "unpacked the images in $((SECONDS - started)) s"
}

# A running cluster holds a shared lock on its store.
remove_unused_stores() {
  local store current
  current=$(store_path)
  for store in "$cache"/stores/*; do
    [ "$store" != "$current" ] || continue
    # shellcheck disable=SC2016
    flock --nonblock "$store" sh -c 'mv -T "$0" "$0.old" && rm -rf --one-file-system "$0.old"' "$store" || true
  done
}

# clone_store STORE ROOT copies the databases, which containerd changes, and links the layers, which it only reads.
clone_store() {
  local from=$1/root to=$2 path
  for path in io.containerd.content.v1.content/blobs/sha256 io.containerd.snapshotter.v1.overlayfs/snapshots; do
    mkdir -p "$to/$path"
    ln -s "$from/$path"/* "$to/$path/"
  done
  for path in io.containerd.metadata.v1.bolt/meta.db io.containerd.snapshotter.v1.overlayfs/metadata.db; do
    install -D -m 600 "$from/$path" "$to/$path"
  done
}
