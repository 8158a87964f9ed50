"""A function as a program for the arena."""

from __future__ import annotations

import contextlib
import json
import sys
from typing import Any, Callable

from ._error import Error
from ._native import ERR_NOT_A_MOVE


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
