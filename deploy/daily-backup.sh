#!/bin/sh
# daily-backup.sh FOLDER KEPT
# Dumps the database into FOLDER unless it has today's dump, checks the dump by reading it back,
# and only then deletes all but the newest KEPT. libpq's variables say which database.
set -eu
folder=$1 kept=$2
todays="$folder/kaadi-$(date -u +%F).dump"
if [ "$kept" -eq 0 ] || [ -e "$todays" ]; then
  exit
fi
# An empty site, such as one that lost its volume, must not push its backups out.
players=$(psql --no-psqlrc -Atc 'SELECT count(*) FROM players')
[ "$players" -gt 0 ] || exit 0

umask 077
trap 'rm -f "$todays.partial"' EXIT
pg_dump --format custom --file "$todays.partial"
pg_restore --file /dev/null "$todays.partial"
mv "$todays.partial" "$todays"
printf '%s\n' "$folder"/kaadi-????-??-??.dump | sort -r | tail -n "+$((kept + 1))" |
  while read -r old; do rm "$old"; done
echo "Made $todays"
