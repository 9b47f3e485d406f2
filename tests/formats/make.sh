#!/bin/sh
# Prints a database of the program's own format as SQL text, for a release to keep in this folder.
# Usage: sh tests/formats/make.sh build/puzzlestat > tests/formats/003.sql
set -eu

program=$(realpath "$1")
folder=$(realpath "$(mktemp -d)")
trap 'rm -rf "$folder"' EXIT
cp "$(dirname "$0")/study.yaml" "$folder"
cd "$folder"

"$program" run study.yaml --quiet
"$program" run study.yaml --quiet --add-replicates 1
sqlite3 results.db "CREATE TABLE my_notes (note TEXT); INSERT INTO my_notes VALUES ('mine')"

format=$(sqlite3 results.db 'PRAGMA user_version')
echo "-- A database of format $format, as sqlite3's .dump prints it. Every release must open it whole."
echo "PRAGMA application_id = $(sqlite3 results.db 'PRAGMA application_id');"
echo "PRAGMA user_version = $format;"
sqlite3 results.db .dump | sed "s|$folder|/srv/study|g"
