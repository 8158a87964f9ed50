#!/usr/bin/env python3
"""Times the library beside its baselines, prints a table, and draws it as BUILD/speed.svg.

Usage: bench.py BUILD

A figure takes turns with its baseline for many short rounds, and the round with the median ratio
is reported, since a shared machine changes speed from one second to the next.
"""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable, Iterator

from chart import Bar, draw

ROUNDS = 31
LONG_ROUNDS = 5
SECONDS = "0.1"
FRENCH = Path("/usr/share/dict/french")
YARDSTICK = Path(__file__).resolve().with_name("yardstick.c")

Measure = Callable[[], float]
Row = tuple[str, str, str, str, str]

# What is timed, how, which yardstick it is set against, the unit, and the share to reach.
GAMES = [
    ("Tic-tac-toe: legal and apply", "loop", "ttt", "ttt", "games", 1 / 5),
    ("Tic-tac-toe: playout", "playout", "ttt", "ttt", "games", 1 / 2),
    ("Battleship: legal and apply", "loop", "battleship", "battleship", "games", 1 / 10),
    ("Battleship: playout", "playout", "battleship", "battleship", "games", 1 / 2),
    ("Bang!, five players: legal and apply", "loop", "bang(players=5)", "battleship", "moves",
     1 / 20),
    ("Five in a row: legal and apply", "loop", "mnk", "mnk", "games", 1 / 20),
    ("Five in a row: playout", "playout", "mnk", "mnk", "games", 1 / 2),
]
# A step of a batch is set against the yardstick's moves.
BATCHES = [
    ("Tic-tac-toe: batch step", "ttt", "ttt", 1 / 4),
    ("Battleship: batch step", "battleship", "battleship", 1 / 20),
    ("Bang!, five players: batch step", "bang(players=5)", "battleship", 1 / 100),
]
BATCH_SIZE = 1024


def output_of(*command: object) -> list[float]:
    run = subprocess.run([str(word) for word in command], capture_output=True, check=True)
    return [float(word) for word in run.stdout.split()]


def rate(unit: str, *command: object) -> Measure:
    def measure() -> float:
        runs, moves = output_of(*command, SECONDS)
        return runs * moves if unit == "moves" else runs

    return measure


def runs_a_second(*command: object) -> Measure:
    def measure() -> float:
        start = time.perf_counter()
        subprocess.run([str(word) for word in command], stdout=subprocess.DEVNULL, check=True,
                       env={**os.environ, "LC_ALL": "C"})
        return 1 / (time.perf_counter() - start)

    return measure


def typical(*measures: Measure, count: int = ROUNDS) -> list[float]:
    rounds = [[measure() for measure in measures] for _ in range(count)]
    return sorted(rounds, key=lambda figures: figures[0] / figures[-1])[count // 2]


def millions(value: float, unit: str) -> str:
    return f"{value / 1e6:.3g} M {unit}/s"


def milliseconds(per_second: float) -> str:
    return f"{1000 / per_second:.0f} ms"


def build_yardstick(scratch: Path) -> Path:
    output_of("cc", "-O3", "-march=native", YARDSTICK, "-o", scratch / "yardstick")
    return scratch / "yardstick"


def game_rows(workload: Path, yardstick: Path, bars: list[Bar]) -> Iterator[Row]:
    for title, kind, spec, baseline, unit, goal in GAMES:
        speed, limit = typical(rate(unit, workload, kind, spec), rate(unit, yardstick, baseline))
        bars.append(Bar(title, speed / limit, goal, millions(speed, unit)))
        yield (title, millions(speed, unit), f"yardstick: {millions(limit, unit)}",
               f"{speed / limit:.3f}", f"≥ {goal:.3g}")


def batch_rows(batch: Path, yardstick: Path, bars: list[Bar]) -> Iterator[Row]:
    for title, spec, baseline, goal in BATCHES:
        speed, limit = typical(rate("moves", batch, spec, BATCH_SIZE),
                               rate("moves", yardstick, baseline))
        bars.append(Bar(title, speed / limit, goal, millions(speed, "steps")))
        yield (title, millions(speed, "steps"), f"yardstick: {millions(limit, 'moves')}",
               f"{speed / limit:.3f}", f"≥ {goal:.3g}")
    four = "mnk(width=7,height=6,line=4,gravity=true)"
    both, alone = typical(rate("moves", batch, "copy", four, BATCH_SIZE),
                          rate("moves", batch, four, BATCH_SIZE))
    yield ("Four in a row: batch copy and step", millions(both, "steps"),
           f"a step: {millions(alone, 'steps')}", f"{both / alone:.2f}", "≥ 0.5")


def dictionary_rows(load: Path, scratch: Path) -> Iterator[Row]:
    if not FRENCH.exists():
        print(f"Skipping dictionaries: {FRENCH} is absent.", file=sys.stderr)
        return
    lines = FRENCH.read_bytes().splitlines(keepends=True)
    tenfold = scratch / "tenfold"
    tenfold.write_bytes(b"".join(bytes([lead]) + line for lead in b"abcdefghij" for line in lines))
    ours, sort = typical(runs_a_second(load, FRENCH),
                         runs_a_second("sort", "-u", "--parallel=1", FRENCH))
    yield ("Load the French list", milliseconds(ours), f"sort -u: {milliseconds(sort)}",
           f"{sort / ours:.2f}", "≤ 1")
    peak, size = output_of(load, FRENCH)[1] * 1024, FRENCH.stat().st_size
    yield ("Peak memory of that process", f"{peak / 1e6:.1f} MB", f"the file: {size / 1e6:.1f} MB",
           f"{peak / size:.2f}", "< 3")
    ours, large = typical(runs_a_second(load, FRENCH), runs_a_second(load, tenfold))
    yield ("Load ten times the words", milliseconds(large), f"the list: {milliseconds(ours)}",
           f"{ours / large:.1f}", f"{tenfold.stat().st_size / size:.1f}, as the bytes")


def growth_rows(workload: Path) -> Iterator[Row]:
    large_grid = "battleship(width=26,height=26)"
    for title, kind, large, small, name, goal in [
        ("A move on a 26×26 grid: legal and apply", "loop", large_grid, "battleship", "10×10",
         "≤ 6.8, as the legal moves"),
        ("A move on a 26×26 grid: playout", "playout", large_grid, "battleship", "10×10", "1"),
        ("A move with a 240-card deck", "deck", "240", "80", "80 cards", "1"),
        ("Reading a move of a million in a record", "record", "1000000", "100000", "of 100,000",
         "1"),
    ]:
        slow, fast = typical(rate("moves", workload, kind, large),
                             rate("moves", workload, kind, small))
        yield title, f"{1e9 / slow:.1f} ns", f"{name}: {1e9 / fast:.1f} ns", \
            f"{fast / slow:.2f}", goal


def arena_rows(arena: Path) -> Iterator[Row]:
    command = [arena, "bang(players=5)", "--bots", "normal", "--seeds", "1..4000", "--jobs"]
    two, one = typical(runs_a_second(*command, 2), runs_a_second(*command, 1),
                       count=LONG_ROUNDS)
    yield ("Arena, 4,000 games of Bang!, two jobs", milliseconds(two),
           f"one job: {milliseconds(one)}", f"{two / one:.2f} as fast", "≥ 1.8")


def protocol_rows(arena: Path, programs: Path) -> Iterator[Row]:
    games, moves = 2000, 7  # With the first legal move on both sides, X wins at the seventh.
    bot = f"first={shlex.quote(str(programs / 'first_move'))}"
    runs = runs_a_second(arena, "ttt", "--program", bot, "--bots", "first",
                         "--seeds", f"1..{games}")
    ours, bare = typical(lambda: runs() * games * moves, rate("moves", programs / "round_trip"))
    yield ("Tic-tac-toe between two trivial programs", f"{ours:,.0f} moves/s",
           f"bare pipes: {bare:,.0f} round trips/s", f"{ours / bare:.2f}", "≥ 20,000 moves/s")


def main(build: Path) -> None:
    bars: list[Bar] = []
    workload = build / "tests/bench/workload"
    arena = build / "examples/games-arena"
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        yardstick = build_yardstick(scratch)
        print("| Work | libgames | Baseline | Ratio | Goal |\n|---|---|---|---|---|")
        for rows in (game_rows(workload, yardstick, bars),
                     batch_rows(build / "tests/bench/batch", yardstick, bars),
                     dictionary_rows(build / "tests/bench/load_dict", scratch),
                     growth_rows(workload), arena_rows(arena),
                     protocol_rows(arena, workload.parent)):
            for row in rows:
                print("|", " | ".join(row), "|", flush=True)
    (build / "speed.svg").write_text(draw(bars), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
