# shellcheck shell=bash disable=SC2016,SC2034,SC2154
# A fixture: an S3 server for the backups.
parent=debian

build() { conda_install /opt/minio minio-server=2025.01.20.14.49.07; }

publish() { image localhost/minio:1 '{Env: ["PATH=\($path):/opt/minio/bin"]}'; }
