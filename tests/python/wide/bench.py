"""The games that are timed, their positions, and the clocks."""

import ctypes
import random
import subprocess
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import libgames

POSITIONS = 8
LEAST_SECONDS = 0.002
MOVE_CAP = 2000
FLEET = ";".join(("5 4 3 3 2".split() * 7)[:32])
# A name for the rows, the spec, and hangman's dictionary.
GAMES = [
    ("ttt", "ttt", ""),
    ("mnk", "mnk", ""),
    ("mnk-max", "mnk(width=19,height=19)", ""),
    ("hangman", "hangman", ""),
    ("hangman-max", "hangman", "/usr/share/dict/french"),
    ("battleship", "battleship", ""),
    ("battleship-max", f"battleship(width=26,height=26,fleet={FLEET})", ""),
    ("bang", "bang(players=5)", ""),
    ("bang-max", "bang(players=7,dodge_city=true)", ""),
    ("dice", "liars_dice", ""),
    ("dice-max", "liars_dice(players=6)", ""),
]


@dataclass
class Position:
    """A point in a random game, and the move that came next."""

    record: libgames.Record
    state: libgames.State
    seat: int
    move: str
    text: str


class Bench:
    """One game's positions, and a process that times C's calls in them."""

    def __init__(self, build: Path, folder: Path, spec: str, words: str, stack: ExitStack) -> None:
        self.build, self.folder, self.spec, self.words_file = build, folder, spec, words
        self.stack = stack
        self.words = libgames.Dictionary.parse(Path(words).read_bytes()) if words else None
        self.games = [self.random_game(seed) for seed in range(POSITIONS)]
        self.positions = [self.position(seed) for seed in range(POSITIONS)]
        records = [folder / str(seed) for seed in range(POSITIONS)]
        for path, at in zip(records, self.positions):
            path.write_text(f"{at.text}{at.move}\n", encoding="utf-8")
        self.calls = self.start(build / "tests/bench/wide/calls", spec, words, *records)
        self.counts: dict[str, float] = {}

    def random_game(self, seed: int) -> libgames.Record:
        record = libgames.Record(libgames.State(self.spec, seed, words=self.words))
        dice = random.Random(seed)
        while record.moves < MOVE_CAP and (legal := record.state.legal()):
            record.apply(dice.choice(legal))
        return record

    def position(self, seed: int) -> Position:
        """They are spread evenly from the start of a game to its end."""
        game = self.games[seed]
        moves = game.moves * (2 * seed + 1) // (2 * POSITIONS)
        record = libgames.Record.parse(str(game), self.words)
        record.undo(game.moves - moves)
        state = record.state
        return Position(record, state, state.to_move or 0, game.history[moves], str(record))

    def start(self, *command: object) -> "subprocess.Popen[bytes]":
        process = self.stack.enter_context(subprocess.Popen(
            [str(word) for word in command], stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        self.stack.callback(process.terminate)
        return process

    def c(self, call: str) -> float:
        """The seconds of a call of calls.c."""
        seconds, self.counts[call] = map(float, exchange(self.calls, f"{call}\n".encode()).split())
        return seconds

    def count(self, call: str) -> float:
        """The bytes or the moves of that call."""
        if call not in self.counts:
            self.c(call)
        return self.counts[call]

    def each(self, call: str) -> float:
        """The seconds for each of them."""
        return self.c(call) / self.count(call)

    def python(self, call: Callable[[Position], object]) -> float:
        """The seconds of a call, averaged over the positions."""
        start, made, positions = time.thread_time(), 0, self.positions
        while (spent := time.thread_time() - start) < LEAST_SECONDS:
            for at in positions:
                call(at)
            made += len(positions)
            positions = positions * 2
        return spent / made


def exchange(process: "subprocess.Popen[bytes]", line: bytes) -> bytes:
    assert process.stdin is not None and process.stdout is not None
    process.stdin.write(line)
    process.stdin.flush()
    answer = process.stdout.readline()
    assert answer, f"{process.args!r} has ended"
    return answer


def processor_time(process: "subprocess.Popen[bytes]") -> float:
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock)) != 0:
        raise OSError("Another process's clock cannot be read")
    return time.clock_gettime(clock.value)


# A row's family, what its baseline is, and one round: the seconds of the work and of the baseline.
Round = Callable[[Bench], tuple[float, float]]
Rows = dict[str, tuple[str, str, Round]]
