"""The library's computer players, and a function as a program for the arena."""

from __future__ import annotations

import contextlib
import json
import sys
import threading
from ctypes import c_int32
from typing import Any, Callable

from ._arguments import c_string, instance, seed_of
from ._error import Error, check, create
from ._native import ERR_NOT_A_MOVE, lib, parallel
from ._state import State, name_of


class Bot:
    """A player for any game: "random", "normal", "hard", "search" or "hard(simulations=2000)".

    It thinks without the GIL, of one move at a time: give each thread its own.
    """

    __module__ = "libgames"

    def __init__(self, spec: str) -> None:
        self._lock = threading.Lock()
        self._handle = create(lib.games_bot_new, c_string(spec))
        self._spec = spec

    @property
    def spec(self) -> str:
        """The spec that it was made from."""
        return self._spec

    def choose(self, state: State, seed: int | None = None) -> str:
        """A legal move, which is not played. It depends on the mover's view and the seed alone."""
        # Another thread may play on the caller's state meanwhile.
        position = create(lib.games_state_clone, instance(state, State)._handle)
        action = c_int32()
        with self._lock:
            check(parallel.games_bot_choose(self._handle, position, seed_of(seed), action))
        return name_of(position, action.value)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.spec,)

    def __repr__(self) -> str:
        return f"Bot({self.spec!r})"


def bot_of(bot: Bot | str) -> Bot:
    return bot if isinstance(bot, Bot) else Bot(bot)


def serve(choose: Callable[[dict[str, Any]], str]) -> None:
    """Plays as a `--program` of the arena, a console or the table, until the input ends.

    `choose` takes the view of the seat to move, and returns the name of a move. What it prints
    goes to standard error, since standard output carries the moves.
    """
    moves = sys.stdout.buffer
    with contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin.buffer:
            view = json.loads(line)
            if view["over"]:
                continue
            move = choose(view)
            if not isinstance(move, str) or move.splitlines() != [move]:
                raise Error(ERR_NOT_A_MOVE, f"choose() must return a move's name, not {move!r}")
            moves.write(move.encode() + b"\n")
            moves.flush()
