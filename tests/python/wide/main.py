"""Times each family of calls through each door, and prints the rows by their gap to a baseline.

Usage: main.py BUILD [PATTERN]...

A row is named DOOR/FAMILY/CALL/GAME, and a PATTERN such as 'c/words/*' or '*/bang' picks rows.
It fails if a gap of ten or more has no reason in docs/performance.md.
"""

import os
import re
import sys
import tempfile
from contextlib import ExitStack
from fnmatch import fnmatch
from pathlib import Path
from typing import Iterator

import in_c
import in_http
import in_pipes
import in_python
import libgames
from bench import GAMES, Bench, Round

DOORS = {"c": in_c.ROWS, "python": in_python.ROWS, "pipe": in_pipes.ROWS, "http": in_http.ROWS}
MANUAL = Path(__file__).resolve().parents[3] / "docs/performance.md"
LIMIT = 10
ROUNDS = 3
MISSING = "**FAILS: no reason**"


def reason_for(name: str) -> str:
    """The manual's table has patterns for `DOOR/CALL/GAME`, and then their reason."""
    door, _, call, game = name.split("/")
    for patterns, reason in re.findall(r"^\| (`.*`) \| (.*) \|$", MANUAL.read_text("utf-8"), re.M):
        if any(fnmatch(f"{door}/{call}/{game}", pattern) for pattern in patterns.split("`")[1::2]):
            return str(reason)
    return MISSING


def typical(name: str, compare: Round, bench: Bench) -> tuple[float, float]:
    """The round with the median gap. A row that would fail gets more, in case it was noise."""
    rounds: list[tuple[float, float]] = []
    for count in (ROUNDS, 3 * ROUNDS):
        rounds += [compare(bench) for _ in range(count - len(rounds))]
        spent, baseline = sorted(rounds, key=lambda pair: pair[0] / pair[1])[count // 2]
        if not LIMIT <= spent / baseline < 2 * LIMIT or reason_for(name) != MISSING:
            break
    return spent, baseline


def measure(build: Path, patterns: list[str]) -> Iterator[tuple[float, str, float, float, str]]:
    for game, spec, words in GAMES:
        # The table takes no dictionary.
        rows = {f"{door}/{family}/{call}/{game}": (baseline, compare)
                for door, calls in DOORS.items() if not (words and door == "http")
                for call, (family, baseline, compare) in calls.items()}
        names = [name for name in rows if any(fnmatch(name, pattern) for pattern in patterns)]
        if names and words and not Path(words).exists():
            print(f"Skipping {game}: {words} is absent.", file=sys.stderr)
        elif names:
            # In the build folder, since a sync in /tmp may touch no disk.
            with tempfile.TemporaryDirectory(dir=build) as folder, ExitStack() as stack:
                bench = Bench(build, Path(folder), spec, words, stack)
                for name in names:
                    spent, baseline = typical(name, rows[name][1], bench)
                    yield spent / baseline, name, spent, baseline, rows[name][0]


def main(build: Path, patterns: list[str]) -> int:
    # Waking a process on another core costs several times as much, which would blur the baselines.
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    libgames.load(build / "examples/liars_dice.so")
    rows = sorted(measure(build, patterns or ["*"]), reverse=True)
    if not rows:
        sys.exit("No row has such a name. They are DOOR/FAMILY/CALL/GAME, as in 'c/words/*/bang'.")
    reasons = [reason_for(name) if gap >= LIMIT else "" for gap, name, *_ in rows]
    print("| Gap | Row | µs | Baseline, µs | Reason |\n|---|---|---|---|---|")
    for (gap, name, spent, baseline, words), reason in zip(rows, reasons):
        print(f"| {gap:.1f} | {name} | {spent * 1e6:.3f} | {baseline * 1e6:.3f}: {words} "
              f"| {reason} |")
    return int(MISSING in reasons)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
