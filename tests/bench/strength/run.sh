#!/bin/sh
# Usage: run.sh PROGRAM [MATCH]...
# Builds release 1.0 from the repository's history, beside PROGRAM, and runs the benchmark with it.
set -eu
commit=aa25a66
root=$(cd "$(dirname "$0")/../../.." && pwd)
program=$1
shift
release=$(dirname "$program")/release-1.0
library=$release/build/lib/libgames.so

if [ ! -f "$library" ]; then
    git -C "$root" cat-file -e "$commit" 2>/dev/null || {
        echo "The benchmark needs a clone whose history has release 1.0, commit $commit." >&2
        exit 77
    }
    rm -rf "$release"
    mkdir "$release"
    git -C "$root" archive "$commit" | tar -x -C "$release"
    meson setup "$release/build" "$release" -Dexamples=false -Dtests=disabled \
        -Ddefault_library=shared >/dev/null
    ninja -C "$release/build" >/dev/null
fi
exec "$program" "$library" "$@"
