#!/bin/sh
# As the other file, but phones on the home network can join. That network is not encrypted.
exec /bin/sh "$(dirname "$0")/Start on Mac.command" --phones "$@"
