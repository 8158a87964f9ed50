#!/bin/sh
# Usage: check.sh MAKER SOURCE_ROOT COMPILER...
# A book of what follows ten moves, made in one run and then from a torn journal.
set -eu
maker=$(realpath "$1")
root=$2
shift 2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

make_book() {
    "$maker" "$1.journal" "$1.c" 12 "${2:-100000000}" 16 3333322224
}

make_book whole
head -c 300 whole.journal >torn.journal
make_book torn
cmp whole.c torn.c
# Nothing that the journal has is solved again.
[ "$(grep -c '\.$' torn.journal)" = "$(grep -c '\.$' whole.journal)" ]
make_book deeper 2000
[ "$(wc -c <deeper.c)" -gt "$(wc -c <whole.c)" ]
"$@" -std=c11 -fsyntax-only -I"$root/include" -I"$root/lib" deeper.c
"$maker" missing/journal book.c 12 1 16 2>&1 | grep 'missing/journal: cannot be opened'
