#!/bin/sh
# restic.sh WORK CREDENTIALS: runs restic for the program in the pod's other container, until that hangs up.
# A request is a time limit in seconds, then an argument a line, then an empty line. The answer is the exit code,
# with the output in two files. lib/backup/restic.ts is the other end.
set -u
work=$1
credentials=$2

# Each key in capitals is a variable, without the byte order mark and the line end that an editor may have added.
for file in "$credentials"/*; do
  name=${file##*/}
  case $name in [0-9]* | *[!A-Z0-9_]*) continue ;; esac
  value=$(tr -d '\r' <"$file")
  export "$name=${value#"$(printf '\357\273\277')"}"
done
export TMPDIR="$work"
ssh_options="-i $credentials/sshkey -o UserKnownHostsFile=$credentials/known_hosts -o BatchMode=yes"

# restic gives up its lock when it is told to stop.
running=
trap '[ -z "$running" ] || kill "$running"; wait; exit 1' TERM

mkfifo "$work/requests" "$work/answers"
exec 3<"$work/requests" 4>"$work/answers"
while read -r seconds <&3; do
  set --
  while IFS= read -r argument <&3 && [ -n "$argument" ]; do set -- "$@" "$argument"; done
  echo "restic $*"
  timeout "$seconds" restic --no-cache --option "sftp.args=$ssh_options" "$@" >"$work/stdout" 2>"$work/stderr" 3<&- 4>&- &
  running=$!
  wait "$running"
  code=$?
  running=
  cat "$work/stderr" >&2
  echo "$code" >&4
done
