#!/bin/sh
# Installed as /usr/local/bin/dicetable, so that the owner's `history` is that of the box.
if [ "${1-}" = history ]; then
    export STATE_DIRECTORY="${STATE_DIRECTORY:-/var/lib/dicetable}"
fi
exec /opt/dicetable/current/bin/dicetable "$@"
