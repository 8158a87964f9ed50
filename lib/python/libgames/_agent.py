"""What the two Gymnasium environments share: the agent's seat, and the form of what it sees."""

from __future__ import annotations

from typing import Any, Literal, Mapping, NamedTuple, Union

import numpy
from gymnasium import spaces
from numpy.typing import NDArray

from . import _episode
from ._arguments import bot_of, seat_of
from ._error import Error
from ._native import ERR_ARGUMENT, Bot, State

Bots = Union[Mapping[int, Union[Bot, str]], Bot, str]
Trainer = Literal["rllib", "tianshou", "torchrl"]

ILLEGAL_REWARD = -1.0


class Form(NamedTuple):
    """The keys and the types of an observation that holds its mask."""

    key: str
    dtype: type[Any]
    mask_key: str
    mask_dtype: type[Any]

    def join(self, observation: NDArray[Any], mask: NDArray[Any]) -> dict[str, NDArray[Any]]:
        return {self.key: observation.astype(self.dtype, copy=False),
                self.mask_key: mask.astype(self.mask_dtype)}


# Only Tianshou's networks turn bytes into floats themselves. RLlib takes the mask's logarithm.
_FORMS = {
    "rllib": Form("observations", numpy.float32, "action_mask", numpy.float32),
    "tianshou": Form("obs", numpy.uint8, "mask", numpy.bool_),
    "torchrl": Form("observation", numpy.float32, "action_mask", numpy.bool_),
}


def form_of(trainer: Trainer | None) -> Form | None:
    if trainer is not None and trainer not in _FORMS:
        raise Error(ERR_ARGUMENT,
                    f"mask_in_observation must be one of {list(_FORMS)}, not {trainer!r}")
    return None if trainer is None else _FORMS[trainer]


def observation_space(state: State, form: Form | None) -> spaces.Space[Any]:
    plain = _episode.observation_space(state)
    if form is None:
        return plain
    highs = form.join(plain.high, numpy.ones(state.index_count))
    return spaces.Dict({key: spaces.Box(numpy.zeros_like(high), high, dtype=high.dtype.type)
                        for key, high in highs.items()})


def seating(bots: Bots, seat: int | None, players: int) -> tuple[int, dict[int, Bot]]:
    """The agent's seat, and the bot of each other one."""
    seats = range(players)
    if not isinstance(bots, Mapping):
        bots = dict.fromkeys(set(seats) - {seat_of(seat or 0, players)}, bot_of(bots))
    seated = {seat_of(each, players): bot_of(bot) for each, bot in bots.items()}
    free = [each for each in seats if each not in seated]
    if len(free) != 1 or seat not in (None, free[0]):
        raise Error(ERR_ARGUMENT, f"The bots must leave just the agent's seat, not {free}")
    return free[0], seated


def play(state: State, index: int) -> str | None:
    """Plays an index, or says why it is illegal."""
    try:
        state.apply(index)
    except Error as fault:
        return str(fault)
    return None
