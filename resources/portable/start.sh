#!/bin/sh
# shellcheck shell=sh
# Starts Glassbox where its own file cannot: from a stick that lets no program run (noexec, or FAT's
# showexec), or on an old system. It runs a copy in the user's cache. The saves stay on the stick.
set -eu

GLASSBOX_FOLDER=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
export GLASSBOX_FOLDER
cache=${XDG_CACHE_HOME:-$HOME/.cache}/glassbox
copy=$cache/program-$(cksum <"$GLASSBOX_FOLDER/glassbox" | tr ' ' -)

if [ ! -d "$copy" ]; then
    mkdir -p "$cache"
    partial=$(mktemp -d "$cache/partial-XXXXXX")
    (cd "$GLASSBOX_FOLDER" && cp -R glassbox qt.conf lib plugins qml "$partial")
    # Qt looks for qt.conf beside what the system started, which may be this loader.
    cp "$partial"/lib/glibc/ld-* "$partial/loader"
    chmod -R u+rwx "$partial"
    mv -T "$partial" "$copy"
fi

if "$copy/glassbox" --version >/dev/null 2>&1; then
    exec "$copy/glassbox" "$@"
fi
exec "$copy/loader" --library-path "$copy/lib/glibc" "$copy/glassbox" "$@"
