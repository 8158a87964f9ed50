"""Finds the circles in a graph of files, for include_circles.py and call_circles.py."""

import graphlib
import sys
from pathlib import Path

Graph = dict[Path, set[Path]]


def report_circles(graph: Graph, what: str) -> int:
    """Prints each circle, removing one of its edges to find the next. Returns an exit status."""
    status = 0
    while True:
        try:
            graphlib.TopologicalSorter(graph).prepare()
            return status
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            print(what, "run in a circle:", " -> ".join(map(str, circle)), file=sys.stderr)
            graph[circle[0]].remove(circle[1])
            status = 1
