#!/bin/sh
# Usage: build-release.sh VERSION FOLDER [MESON_OPTION]...
# Builds a release from the repository's history, in FOLDER/build. Exits with 77 if it is not there.
set -eu
version=$1
case $version in
1.0) commit=aa25a66 ;;
1.1) commit=9955375 ;;
*) echo "There is no release $version." >&2 && exit 2 ;;
esac
root=$(cd "$(dirname "$0")/../.." && pwd)
folder=$2
shift 2

if [ ! -f "$folder/build/build.ninja" ]; then
    git -C "$root" cat-file -e "$commit" 2>/dev/null || {
        echo "This needs a clone whose history has release $version, commit $commit." >&2
        exit 77
    }
    rm -rf "$folder"
    mkdir "$folder"
    git -C "$root" archive "$commit" | tar -x -C "$folder"
    meson setup "$folder/build" "$folder" -Dtests=disabled -Ddefault_library=shared "$@" >/dev/null
fi
ninja -C "$folder/build" >/dev/null
