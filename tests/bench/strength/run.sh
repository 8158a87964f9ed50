#!/bin/sh
# Usage: run.sh PROGRAM [MATCH]...
# Builds release 1.0 beside PROGRAM, and runs the benchmark with its library.
set -eu
program=$1
shift
release=$(dirname "$program")/release-1.0
"$(dirname "$0")/../../support/build-release.sh" 1.0 "$release" -Dexamples=false
exec "$program" "$release/build/lib/libgames.so" "$@"
