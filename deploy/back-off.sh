#!/bin/sh
# Runs the bot in the image. Docker restarts a container at once and whatever its exit status, so this adds what the
# systemd unit has: a pause between starts, and no restart after a wrong setting.

stamp="$SLIDEWISE_DEFAULT_DATA_DIR/last-start"
pause="${BACK_OFF_SECONDS:-120}"

# Says why, and waits so many seconds. In the background, since a shell hears no signal while it runs a command.
rest() {
  sleep "$1" &
  # KILL, since a child that has only just been forked would swallow a TERM.
  trap 'kill -KILL $!; exit "$status"' TERM INT
  echo "$2" >&2
  wait $!
}

# Discord resets the token after 1,000 logins in a day.
status=0
last=$(date -r "$stamp" +%s 2>/dev/null || echo 0)
left=$((last + pause - $(date +%s)))
if [ "$left" -gt 0 ] && [ "$left" -le "$pause" ]; then
  rest "$left" "The last start was less than $pause s ago; waiting $left s"
fi
touch "$stamp"

trap 'stopping=yes; kill $! 2>/dev/null' TERM INT
"$@" &
# A signal ends the wait, while the bot still finishes what is in flight.
while wait $!; status=$?; kill -0 $! 2>/dev/null; do :; done

if [ "$status" -eq 2 ] && [ -z "$stopping" ]; then
  while :; do
    rest 86400 "Starting again cannot help, so this container stays idle. Mend the cause, then restart or replace it."
  done
fi
exit "$status"
