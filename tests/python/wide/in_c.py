"""The library's own calls, each beside bare work."""

import functools
import subprocess
from pathlib import Path
from typing import Callable

from bench import Bench, Rows

SIMULATIONS = 100  # As in calls.c.
YARDSTICK = Path(__file__).resolve().parents[2] / "bench/yardstick.c"


@functools.cache
def yardstick(build: Path) -> Path:
    program = build / "tests/bench/wide/yardstick"
    subprocess.run(["cc", "-O3", "-march=native", "-DBENCH_CLOCK=CLOCK_THREAD_CPUTIME_ID",
                    YARDSTICK, "-o", program], check=True)
    return program


def moves(bench: Bench, count: float) -> float:
    games, length = subprocess.check_output([yardstick(bench.build), "battleship", "0"]).split()
    return count / float(games) / float(length)


def scan(bench: Bench, call: str) -> float:
    """A pass over as many bytes as the call writes."""
    return bench.each("pass") * bench.count(call)


def text(bench: Bench, call: str, lines: float = 1) -> float:
    return scan(bench, call) + bench.c("format") * lines


def listed(bench: Bench) -> float:
    """Filling as many bytes as the legal moves take."""
    return bench.each("fill") * 4 * bench.count("legal")


def steps(bench: Bench, call: str) -> float:
    row = bench.each("fill") * (bench.count("observe") + bench.count("mask"))
    return bench.count(call) * (moves(bench, 1) + row)


def simulations(bench: Bench, _: str) -> float:
    return SIMULATIONS * (bench.c("resample") + bench.c("playout"))


Baseline = tuple[str, Callable[[Bench, str], float]]
TEXT: Baseline = ("snprintf, a pass over the bytes", text)
LINES: Baseline = ("snprintf a move, a pass over the bytes",
                   lambda b, call: text(b, call, b.count("load")))
KNOWN: Baseline = ("a copy, a pass over the observation",
                   lambda b, _: b.c("copy") + scan(b, "observe"))
ARRAY: Baseline = ("legal, a pass over the bytes", lambda b, call: b.c("legal") + scan(b, call))
SEARCH: Baseline = ("as many resampled playouts", simulations)
STEPS: Baseline = ("yardstick moves, filling the arrays", steps)

FAMILIES: dict[str, dict[str, Baseline]] = {
    "start": {
        "new": ("a clone, a pass over the spec", lambda b, _: b.c("clone") + text(b, "spec")),
        "spec": TEXT,
    },
    "moves": {
        "play": ("a copy, yardstick moves, filling the lists",
                 lambda b, call: b.c("copy") + b.count(call) * (moves(b, 1) + listed(b))),
        "playout": ("a copy, yardstick moves",
                    lambda b, call: b.c("copy") + moves(b, b.count(call))),
        "name": TEXT,
        "parse": TEXT,
        "index": ("two moves", lambda b, _: 2 * b.each("playout")),
    },
    "views": {
        "view": TEXT,
        "read": ("a new game, a pass over the bytes", lambda b, call: b.c("new") + scan(b, call)),
        "key": KNOWN,
        "observe": ARRAY,
        "mask": ARRAY,
    },
    "words": {"rules": TEXT, "overview": TEXT, "prompt": TEXT, "label": TEXT, "story": LINES},
    "records": {
        "save": LINES,
        "load": ("a new game, the moves, their text",
                 lambda b, call: b.c("new") + b.count(call) * b.each("playout")
                 + text(b, "save", b.count(call))),
        "events": LINES,
        "undo": ("a copy, a move, its text",
                 lambda b, _: b.c("copy") + b.each("playout") + text(b, "name")),
    },
    "resampling": {"resample": KNOWN},
    "bots": {
        "random": ("legal, a move", lambda b, _: b.c("legal") + b.each("playout")),
        "normal": ("a resample, each legal move",
                   lambda b, _: b.c("resample") + b.count("legal") * b.each("playout")),
        "hard": SEARCH,
        "search": SEARCH,
    },
    "evaluation": {
        "evaluate": SEARCH,
        "judge": ("three evaluations", lambda b, _: 3 * b.c("evaluate")),
        "beliefs": SEARCH,
    },
    "batches": {"step": STEPS, "step1": STEPS},
}


def compare(call: str, baseline: Callable[[Bench, str], float], b: Bench) -> tuple[float, float]:
    return b.c(call), baseline(b, call)


ROWS: Rows = {call: (family, words, functools.partial(compare, call, baseline))
              for family, calls in FAMILIES.items() for call, (words, baseline) in calls.items()}
