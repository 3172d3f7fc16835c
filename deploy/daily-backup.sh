#!/bin/sh
# daily-backup.sh FOLDER KEPT
# Dumps the database into FOLDER unless it has today's dump, checks the dump by reading it back,
# and only then deletes all but this site's newest KEPT. libpq's variables say which database.
set -eu
folder=$1 kept=$2 today=$(date -u +%F)
[ "$kept" -gt 0 ] || exit 0
sql() { psql --no-psqlrc --quiet -Atc "$1"; }

# A site that nobody has visited has nothing to keep.
site=$(sql 'SELECT id FROM site WHERE EXISTS (SELECT FROM players)')
todays="$folder/kaadi-$site-$today.dump"
if [ -z "$site" ] || [ -e "$todays" ]; then
  exit
fi

umask 077
trap 'rm -f "$todays.partial"' EXIT
pg_dump --format custom --file "$todays.partial"
pg_restore --file /dev/null "$todays.partial"
mv "$todays.partial" "$todays"
sql 'UPDATE site SET backed_up_at = now()'
# One that is dated later was made by a wrong clock, then or now, and takes no place.
printf '%s\n' "$folder/kaadi-$site"-????-??-??.dump | sort -r | sed -n "/-$today.dump\$/,\$p" |
  tail -n "+$((kept + 1))" | while read -r old; do rm "$old"; done
echo "Made $todays"
