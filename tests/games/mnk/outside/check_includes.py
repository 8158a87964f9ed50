#!/usr/bin/env python3
"""Usage: check_includes.py LIB SOURCE...

Fails if m,n,k includes one of the library's private headers, whose inline functions and structs no
linker would notice."""

import re
import sys
from pathlib import Path

OWN = ("games/mnk/", "marks/")
ARITHMETIC = {f"base/{name}.h" for name in ("base", "best", "exp", "hash", "processor", "rng")}


def main() -> int:
    lib, *files = map(Path, sys.argv[1:])
    faults = 0
    for file in files:
        for name in re.findall(r'^#include "(.+)"', file.read_text("utf-8"), re.MULTILINE):
            if name.startswith(OWN):
                if lib / name not in files:
                    files.append(lib / name)
            elif name not in ARITHMETIC:
                print(f"{file} includes {name}, which a game from outside lacks")
                faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
