#!/bin/sh
# Usage: build-release.sh FOLDER [MESON_OPTION]...
# Builds release 1.0 from the repository's history, in FOLDER/build. Exits with 77 if it is not there.
set -eu
commit=aa25a66
root=$(cd "$(dirname "$0")/../.." && pwd)
folder=$1
shift

if [ ! -f "$folder/build/build.ninja" ]; then
    git -C "$root" cat-file -e "$commit" 2>/dev/null || {
        echo "This needs a clone whose history has release 1.0, commit $commit." >&2
        exit 77
    }
    rm -rf "$folder"
    mkdir "$folder"
    git -C "$root" archive "$commit" | tar -x -C "$folder"
    meson setup "$folder/build" "$folder" -Dtests=disabled -Ddefault_library=shared "$@" >/dev/null
fi
ninja -C "$folder/build" >/dev/null
