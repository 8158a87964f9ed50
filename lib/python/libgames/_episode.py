"""What the adapters share: deals, spaces, seeds, the cap on moves, and rendering."""

from __future__ import annotations

from typing import Any, Iterable, Mapping, Union

import numpy
from gymnasium import spaces
from numpy.typing import NDArray

from ._error import Error
from ._native import ERR_ARGUMENT, ERR_NOT_NOW, MAX_BATCH_MOVES, Dictionary, State

Words = Union[Dictionary, Iterable[str], None]

_RENDER_MODES = ["ansi", "human"]
METADATA: dict[str, Any] = {"render_modes": _RENDER_MODES, "render_fps": 1}


class Dealer:
    """Starts the games of a spec, to which keyword arguments add options."""

    def __init__(self, spec: str, options: Mapping[str, Any], words: Words) -> None:
        if options:
            game, _, own = spec.strip().removesuffix(")").partition("(")
            added = [_option(name, value) for name, value in options.items()]
            spec = f"{game}({','.join([own, *added] if own.strip() else added)})"
        self.spec = spec
        self.words = words if words is None or isinstance(words, Dictionary) else Dictionary(words)

    def deal(self, seed: int) -> State:
        return State(self.spec, seed, words=self.words)


def _option(name: str, value: Any) -> str:
    is_list = isinstance(value, (list, tuple, numpy.ndarray))
    text = ";".join(map(str, value)) if is_list else str(value)
    if value is None or set(text) & set(",()="):
        raise Error(ERR_ARGUMENT, f"The option {name} cannot be {value!r}")
    return f"{name}={text}"


def observation_space(state: State) -> spaces.Box:
    high = numpy.zeros(state.observation_size, numpy.uint8)
    for part in state.layout.values():
        high[part.span] = part.max
    return spaces.Box(0, high, dtype=numpy.uint8)


def observation(state: State, seat: int) -> NDArray[numpy.uint8]:
    return numpy.frombuffer(state.observe(seat), numpy.uint8)


def mask(state: State, seat: int) -> NDArray[numpy.int8]:
    """All 0 unless the seat is to move, since the mover's mask shows the mover's hand."""
    asked = seat == state.to_move
    return numpy.frombuffer(state.mask() if asked else bytearray(state.index_count), numpy.int8)


def next_seed(generator: numpy.random.Generator) -> int:
    return int(generator.integers(2**64, dtype=numpy.uint64))


def is_cut_off(state: State) -> bool:
    return not state.over and state.moves >= MAX_BATCH_MOVES


def not_under_way() -> Error:
    return Error(ERR_NOT_NOW, "No game is under way: call reset()")


def render_mode_of(mode: str | None) -> str | None:
    if mode is not None and mode not in _RENDER_MODES:
        raise Error(ERR_ARGUMENT, f"The render mode must be one of {_RENDER_MODES}, not {mode!r}")
    return mode


def render(state: State, viewer: int | None, mode: str | None) -> Any:
    if mode == "human":
        print(state.text(viewer))
    return state.text(viewer) if mode == "ansi" else None
