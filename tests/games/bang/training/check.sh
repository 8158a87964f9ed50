#!/bin/sh
# Usage: check.sh TRAINER CALIBRATOR SOURCE_ROOT COMPILER...
# A short training writes C, and the same C each time.
set -eu
trainer=$1
calibrator=$2
root=$3
shift 3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Usage: check NAME COMMAND...
check() {
    name=$1
    shift
    if "$@" >&2; then echo "ok - $name"; else echo "not ok - $name"; fi
}

refuses_a_missing_folder() {
    ! "$trainer" "$work/missing" 2>"$work/error" && grep "$work/missing" "$work/error"
}

mkdir "$work/first" "$work/second"
"$trainer" --quick "$work/first"
"$trainer" --quick "$work/second"
"$calibrator" --quick >"$work/first/calibration.c"
"$calibrator" --quick >"$work/second/calibration.c"
echo 1..3
check 'two trainings write the same files' diff -r "$work/first" "$work/second"
check 'the files compile' "$@" -std=c11 -fsyntax-only -I"$root/include" -I"$root/lib" \
    "$work/first/weights.c" "$work/first/networks.c" "$work/first/calibration.c"
check 'a missing folder is refused before any training' refuses_a_missing_folder
