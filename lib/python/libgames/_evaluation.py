"""What a bot says of a move."""

from __future__ import annotations

from typing import NamedTuple

from ._native import EvaluationStruct, Handle
from ._state import name_of


class Evaluation(NamedTuple):
    """How good a move is. `value` is the mover's expected score, from -1 to 1.

    `ends_in` counts the moves to the end, this one included, and is 0 if that is unknown.
    If the move is `proven`, both are exact under best play.
    """

    move: str
    value: float
    proven: bool
    ends_in: float


class Judgement(NamedTuple):
    """A move beside the best one. Its `cost`, from 0 to 1, is 0 unless it is a mistake."""

    played: Evaluation
    best: Evaluation
    cost: float


Evaluation.__module__ = Judgement.__module__ = "libgames"


def evaluation_of(state: Handle, found: EvaluationStruct) -> Evaluation:
    return Evaluation(name_of(state, found.action), found.value, found.proven, found.ends_in)
