#!/bin/sh
# `slidewise` for root's shell beside the systemd unit, with the unit's settings and folders. See docs/hosting.md.
export SLIDEWISE_DEFAULT_DATA_DIR=/var/lib/slidewise
exec node --env-file=/etc/slidewise.env /opt/slidewise/bin/slidewise.js "$@"
