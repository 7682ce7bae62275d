#!/bin/sh
# conda-forge's clients look for the socket in /tmp, and those of the official image in /var/run/postgresql.
export PGHOST="${PGHOST:-/var/run/postgresql}"
exec "/opt/postgresql/bin/${0##*/}" "$@"
