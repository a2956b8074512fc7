#!/bin/sh
# Installed as /usr/local/bin/dicetable, so that the owner's `history` is that of the box.
if [ "${1-}" = history ]; then
    export STATE_DIRECTORY="${STATE_DIRECTORY:-/var/lib/dicetable}"
fi
export PYTHONNOUSERSITE=1 # so that `doctor` examines the libraries that the service uses
exec /opt/dicetable/current/bin/dicetable "$@"
