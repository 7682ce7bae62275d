#!/bin/bash
# import-images.sh STORE
# Unpacks STORE/archive into STORE/root with a short-lived containerd. Must be started in namespaces of its own.
set -euxo pipefail
# shellcheck source=/dev/null
source "$(dirname "$0")/common.sh"
cd "$1"
mount -t tmpfs tmpfs /run

cat >/run/containerd.toml <<TOML
version = 2
root = "$PWD/root"
disabled_plugins = ["io.containerd.grpc.v1.cri", "io.containerd.internal.v1.opt"]
TOML
containerd --config /run/containerd.toml &
daemon=$!
wait_for 60 test -S /run/containerd/containerd.sock

jq --slurp . archive/entries >archive/manifest.json
tar -C archive --dereference --exclude entries -c . | ctr --namespace k8s.io images import -
kill "$daemon"
wait "$daemon"
rm -r archive
