#!/usr/bin/env python3
"""Fails if calls run in a circle between the source files of lib/ and examples/, going by the
symbols of the objects in build/. A table that points at functions is data, and makes no call."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from circles import Graph, report_circles

BUILD = Path("build")


def built_objects() -> dict[Path, Path]:
    """The source of each object file. Some targets are built only on request."""
    sources = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text("utf-8")):
        output = Path(entry["output"])
        if output.parts[0] in ("lib", "examples") and (BUILD / output).exists():
            sources[BUILD / output] = (BUILD / entry["file"]).resolve().relative_to(Path.cwd())
    return sources


def functions_defined(built: Path) -> list[str]:
    symbols = subprocess.check_output(["nm", "--portability", built], text=True)
    return re.findall(r"^(\S+) T ", symbols, re.MULTILINE)


def symbols_used_by_code(built: Path) -> set[str]:
    listing = subprocess.check_output(["objdump", "--reloc", built], text=True)
    code = [part for part in listing.split("\n\n") if "RELOCATION RECORDS FOR [.text" in part]
    return set(re.findall(r"^[0-9a-f]+ +\S+ +(\w+)", "\n".join(code), re.MULTILINE))


def main() -> int:
    sources = built_objects()
    if not sources:
        sys.exit("Nothing is built: run ./run test first")
    owners = defaultdict(list)
    for built in sources:
        for function in functions_defined(built):
            owners[function].append(built)
    graph: Graph = defaultdict(set)
    for built, source in sources.items():
        for symbol in symbols_used_by_code(built):
            # Two programs may use one name. Each calls its own.
            own = [owner for owner in owners[symbol] if owner.parent == built.parent]
            graph[source] |= {sources[owner] for owner in own or owners[symbol]} - {source}
    return report_circles(graph, "Calls")


if __name__ == "__main__":
    sys.exit(main())
