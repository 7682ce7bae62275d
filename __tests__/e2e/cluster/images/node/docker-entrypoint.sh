#!/bin/bash
# Arguments go to node unless the first one is a program.
if [[ $1 == -* ]] || ! command -v "$1" >/dev/null || [[ -f $1 && ! -x $1 ]]; then
  exec node "$@"
fi
exec "$@"
