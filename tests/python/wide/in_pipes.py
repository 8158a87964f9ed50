"""The bots' protocol: a move's processor time at both ends, beside bare pipes with its view."""

import csv
import functools
import json
import resource
import shlex
import subprocess
import time

from bench import MOVE_CAP, Bench, Rows, exchange, processor_time

TRIPS = 10  # For each position.
ARENA_MOVES = 4000


@functools.cache
def program(bench: Bench, *command: object) -> "subprocess.Popen[bytes]":
    return bench.start(*command)


def trip(bench: Bench, *command: object) -> float:
    process = program(bench, *command)
    views = [json.dumps(at.state.view(at.seat), separators=(",", ":")).encode() + b"\n"
             for at in bench.positions]
    exchange(process, views[0])
    start = processor_time(process) + time.thread_time()
    for view in views * TRIPS:
        exchange(process, view)
    return (processor_time(process) + time.thread_time() - start) / len(views) / TRIPS


def bare(bench: Bench) -> float:
    return trip(bench, bench.build / "tests/bench/first_move")


def children_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def arena(bench: Bench) -> tuple[float, float]:
    examples, first = bench.build / "examples", bench.build / "tests/bench/first_move"
    games = 1 + ARENA_MOVES * len(bench.games) // sum(game.moves for game in bench.games)
    words = ["--dict", bench.words_file] if bench.words_file else []
    start = children_time()
    rows = subprocess.check_output(
        [str(examples / "games-arena"), bench.spec, "--game", str(examples / "liars_dice.so"),
         "--program", f"first={shlex.quote(str(first))}", "--bots", "first", "--salt", "0",
         "--seeds", f"1..{games}", "--max-moves", str(MOVE_CAP), "--csv", "-", *words], text=True)
    spent = children_time() - start
    return spent / sum(int(row["moves"]) for row in csv.DictReader(rows.splitlines())), bare(bench)


def games_bot(bench: Bench) -> tuple[float, float]:
    examples = bench.build / "examples"
    return (trip(bench, examples / "games-bot", "random", "--game", examples / "liars_dice.so"),
            bare(bench))


ROWS: Rows = {
    "arena": ("moves", "a bare round trip", arena),
    "games-bot": ("bots", "a bare round trip", games_bot),
}
