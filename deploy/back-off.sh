#!/bin/sh
# Runs a command, but not within BACK_OFF_SECONDS of the last start with the same DATA_DIR.
# Docker restarts a crashed container at once, and Discord resets the token after 1,000 logins in a day.

# An empty line such as DATA_DIR= in an --env-file overrides the image's own value, which this puts back.
export DATA_DIR="${DATA_DIR:-/data}" PORT="${PORT:-3000}"
export CACHE_DIR="${CACHE_DIR:-$DATA_DIR/cache}"

stamp="$DATA_DIR/last-start"
pause="${BACK_OFF_SECONDS:-120}"
last=$(date -r "$stamp" +%s 2>/dev/null || echo 0)
left=$((last + pause - $(date +%s)))
if [ "$left" -gt 0 ] && [ "$left" -le "$pause" ]; then
  echo "The last start was less than $pause s ago; waiting $left s" >&2
  trap 'kill $!; exit 0' TERM INT
  sleep "$left" &
  wait $!
fi
touch "$stamp"
exec "$@"
