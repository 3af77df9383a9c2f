#!/bin/sh
# Double-click this file to set Huddle Kit up and open it in the browser. It runs on Linux too.

stop() {
    printf '%s\n' "$@" "Press Return to close."
    read -r _
    exit 1
}

kit=$(dirname "$0")
[ -f "$kit/run.py" ] || stop "Huddle Kit's other files are not beside this one. Put it back in their folder."

# Where python.org's installer and Homebrew put Python, which a shell's own PATH may leave out.
PATH=$PATH:/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin
IFS=:
for folder in $PATH; do
    # Apple's own python3 is too old, and running it may offer to install developer tools.
    [ "$folder" = /usr/bin ] && [ "$(uname)" = Darwin ] && continue
    for python in "$folder"/python3 "$folder"/python3.[1-9][0-9]; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null >/dev/null 2>&1; then
            "$python" "$kit/run.py" start "$@" || stop
            exit 0
        fi
    done
done

stop "Huddle Kit needs Python 3.11 or newer, which is free." \
    "Install it from https://www.python.org/downloads/ and then double-click this file again."
