#!/bin/sh
# with-password.sh FILE OWNER COMMAND...
# Runs COMMAND with the database's password in POSTGRES_PASSWORD. The password is made at random
# the first time, and kept in FILE, a Postgres password file that only OWNER can read.
set -eu
file=$1 owner=$2
shift 2

if [ ! -s "$file" ]; then
  random=$(od -An -N24 -tx1 /dev/urandom)
  (umask 077 && echo "*:*:*:*:$(echo "$random" | tr -d ' \n')" >"$file.new")
  chown "$owner" "$file.new"
  mv "$file.new" "$file"
fi
POSTGRES_PASSWORD=$(cut -d: -f5 "$file")
export POSTGRES_PASSWORD
exec "$@"
