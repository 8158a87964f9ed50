"""The plain values that the native module takes and gives."""

from __future__ import annotations

import copy
import json
import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Union

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

Viewer = Union[int, Literal["everything"], None]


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


class Part(NamedTuple):
    """Where a part of an observation lies, and the largest value of its bytes."""

    offset: int
    shape: tuple[int, ...]
    max: int

    @property
    def span(self) -> slice:
        """Its bytes, as in `observations[:, part.span]`."""
        return slice(self.offset, self.offset + math.prod(self.shape))


class Step(NamedTuple):
    """Arrays with a row for each game. They are the caller's: the batch never changes them."""

    observations: NDArray[numpy.uint8]
    """What the seat to move knows."""
    masks: NDArray[numpy.uint8]
    """1 for each legal index."""
    seats: NDArray[numpy.int8]
    """The seat to move."""
    rewards: NDArray[numpy.float32]
    """Each seat's score in a game that has ended."""
    ended: NDArray[numpy.uint8]
    """0, 1 if the game finished, or 2 if it was cut off."""

    def copy(self) -> Step:
        """The same in new arrays."""
        return Step._make(array.copy() for array in self)


Evaluation.__module__ = Judgement.__module__ = Part.__module__ = Step.__module__ = "libgames"


def parts_of(layout: str) -> dict[str, Part]:
    return {each["name"]: Part(each["offset"], tuple(each["shape"]), each["max"])
            for each in json.loads(layout)}


def copy_attributes(state: object, clone: object, memo: dict[int, Any] | None) -> object:
    """Gives the clone what a subclass of State has set: deep copies, if there is a memo."""
    attributes = getattr(state, "__dict__", {})
    if memo is not None:
        memo[id(state)] = clone
        attributes = copy.deepcopy(attributes, memo)
    getattr(clone, "__dict__", {}).update(attributes)
    return clone


def json_of(view: object) -> object:
    """A view as text, if it is a mapping."""
    return json.dumps(dict(view), ensure_ascii=False) if isinstance(view, Mapping) else view
