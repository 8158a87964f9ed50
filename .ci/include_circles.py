#!/usr/bin/env python3
"""Fails if includes run in a circle: between modules, a source and its header being one, or
between folders that lie side by side."""

import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from circles import Graph, report_circles

ROOTS = [Path("lib"), Path("examples/apps"), Path("tests")]


def included_by(source: Path) -> list[Path]:
    """The project's own files that a source includes."""
    found = []
    for name in re.findall(r'^#include "(.+)"', source.read_text("utf-8"), re.MULTILINE):
        places = [folder / name for folder in [source.parent, *ROOTS]]
        found += [place.resolve().relative_to(Path.cwd()) for place in places if place.exists()][:1]
    return found


def link(graph: Graph, source: Path, header: Path) -> None:
    """Joins the two at the level where their paths part, and as modules."""
    user, used = source.with_suffix(""), header.with_suffix("")
    if user == used:
        return
    graph[user.with_suffix(".*")].add(used.with_suffix(".*"))
    for folder, other in zip(reversed(source.parents), reversed(header.parents)):
        if folder != other:
            graph[folder].add(other)
            break


def main() -> int:
    graph: Graph = defaultdict(set)
    listed = subprocess.check_output(["git", "ls-files", "-z", "*.c", "*.h"], text=True)
    for source in map(Path, listed.rstrip("\0").split("\0")):
        for header in included_by(source):
            link(graph, source, header)
    return report_circles(graph, "Includes")


if __name__ == "__main__":
    sys.exit(main())
