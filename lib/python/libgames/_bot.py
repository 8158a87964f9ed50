"""The library's computer players, and a function as a program for the arena."""

from __future__ import annotations

import contextlib
import json
import sys
import threading
from ctypes import c_int32, c_size_t
from typing import Any, Callable

from ._arguments import Viewer, c_string, instance, seed_of, viewer_of
from ._error import Error, check, create
from ._evaluation import Evaluation, Judgement, evaluation_of
from ._native import (
    ERR_NOT_A_MOVE, EvaluationStruct, Handle, JudgementStruct, lib, parallel, text_of
)
from ._state import State, action_of, name_of
from ._voice import Voice, voice_of


def _position_of(state: State) -> Handle:
    """A copy, since another thread may play on the caller's state meanwhile."""
    return create(lib.games_state_clone, instance(state, State)._handle)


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
        position = _position_of(state)
        action = c_int32()
        with self._lock:
            check(parallel.games_bot_choose(self._handle, position, seed_of(seed), action))
        return name_of(position, action.value)

    def evaluate(self, state: State, seed: int | None = None) -> list[Evaluation]:
        """Every legal move, best first. Here and below, "random" and "normal" raise an Error."""
        position, count = _position_of(state), c_size_t()
        found = (EvaluationStruct * lib.games_state_legal(position, None, 0))()
        with self._lock:
            check(parallel.games_bot_evaluate(self._handle, position, seed_of(seed), found,
                                              len(found), count))
        return [evaluation_of(position, each) for each in found]

    def reason(self, state: State, evaluation: Evaluation, seed: int | None = None,
               voice: Voice | str | None = None) -> str:
        """Why a move is good, in a sentence, or "" if there is no plain reason."""
        position = _position_of(state)
        move, value, proven, ends_in = instance(evaluation, Evaluation)
        given = EvaluationStruct(action_of(position, move), proven, value, ends_in)
        with self._lock:
            return text_of(parallel.games_bot_reason, self._handle, position, given,
                           seed_of(seed), voice_of(voice))

    def judge(self, state: State, move: str, seed: int | None = None) -> Judgement:
        """Whether a legal move is a mistake, by what the mover can see."""
        position, found = _position_of(state), JudgementStruct()
        with self._lock:
            check(parallel.games_bot_judge(self._handle, position, action_of(position, move),
                                           seed_of(seed), found))
        return Judgement(evaluation_of(position, found.played),
                         evaluation_of(position, found.best), found.cost)

    def beliefs(self, state: State, viewer: Viewer, seed: int | None = None) -> dict[str, Any]:
        """The chances that the viewer should give the secrets: "cells", "letters" or "roles"."""
        position = _position_of(state)
        with self._lock:
            text = text_of(parallel.games_bot_beliefs, self._handle, position,
                           viewer_of(viewer, state.players), seed_of(seed), guess=16384)
        if not text:
            self.imagine(state, viewer, seed)  # It raises the cause.
            raise MemoryError
        chances: dict[str, Any] = json.loads(text)
        return chances

    def imagine(self, state: State, viewer: Viewer, seed: int | None = None) -> State:
        """A copy in which all that is hidden from the viewer is dealt afresh, by those beliefs."""
        world = instance(state, State).clone()
        with self._lock:
            check(parallel.games_bot_imagine(self._handle, *world._seen_by(viewer), seed_of(seed)))
        return world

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
