"""A position of any game."""

from __future__ import annotations

import json
import math
from ctypes import c_char_p, c_int32
from typing import Any, Callable, Mapping, NamedTuple, Sequence, SupportsIndex

from ._arguments import Viewer, c_string, document, names_of, number, seat_of, seed_of, viewer_of
from ._error import check, create
from ._games import own
from ._native import ERR_NOT_A_MOVE, NOBODY, Handle, bytes_of, lib, text_of
from ._voice import Voice, voice_of


class Part(NamedTuple):
    """Where a part of an observation lies, and the largest value of its bytes."""

    offset: int
    shape: tuple[int, ...]
    max: int

    @property
    def span(self) -> slice:
        """Its bytes, as in `observations[:, part.span]`."""
        return slice(self.offset, self.offset + math.prod(self.shape))


def action_of(state: Handle | int, move: str) -> int:
    action = c_int32()
    check(lib.games_action_parse(state, c_string(move), action))
    return action.value


def name_of(state: Handle | int, action: int) -> str:
    return text_of(lib.games_action_name, state, action, guess=64)


class State:
    """A position, with its secrets. It starts as the deal that a spec and a seed give.

    A move is a name. A viewer is a seat from 0, None for a spectator, or "everything". A seed is
    from 0 to 2**64 - 1, and None takes one from the system. A voice is a Voice or a language.
    A pickle can be read by the same version only: to keep a game, save a Record.
    """

    __module__ = "libgames"

    def __init__(self, spec: str, seed: int | None = None,
                 names: Sequence[str | None] = ()) -> None:
        given = [None if name is None else c_string(name) for name in names_of(names)]
        self._handle = create(lib.games_state_new_among, own(), c_string(spec), seed_of(seed),
                              (c_char_p * len(given))(*given), len(given))

    @classmethod
    def _made_by(cls, constructor: Callable[..., Handle], *arguments: object) -> State:
        state = cls.__new__(cls)
        state._handle = create(constructor, *arguments)
        return state

    @classmethod
    def from_view(cls, view: Mapping[str, Any] | str | bytes, seed: int | None = None) -> State:
        """The state that a view or its JSON shows, with what it hides dealt from the seed."""
        text = json.dumps(dict(view), ensure_ascii=False) if isinstance(view, Mapping) else view
        return cls._made_by(lib.games_state_from_json_among, own(), *document(text), seed_of(seed))

    def clone(self) -> State:
        """An independent copy."""
        return self._made_by(lib.games_state_clone, self._handle)

    @property
    def game(self) -> str:
        """The game's name, such as "bang"."""
        return str(lib.games_state_game(self._handle), "utf-8")

    @property
    def spec(self) -> str:
        """The spec, with every option that is not a secret."""
        return text_of(lib.games_state_spec, self._handle)

    @property
    def players(self) -> int:
        """The number of seats."""
        return int(lib.games_state_players(self._handle))

    @property
    def moves(self) -> int:
        """How many moves have been played."""
        return int(lib.games_state_moves(self._handle))

    @property
    def to_move(self) -> int | None:
        """The seat that must move, or None at the end."""
        seat: int = lib.games_state_to_move(self._handle)
        return None if seat == NOBODY else seat

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.to_move is None

    @property
    def scores(self) -> list[float]:
        """For each seat, from -1 for a loss to 1 for a win. They are 0 before the end."""
        return [lib.games_state_score(self._handle, seat) for seat in range(self.players)]

    def legal(self) -> list[str]:
        """The legal moves. They can reveal the hand of the seat to move."""
        actions = (c_int32 * lib.games_state_max_legal(self._handle))()
        count = lib.games_state_legal(self._handle, actions, len(actions))
        return [name_of(self._handle, action) for action in actions[:count]]

    def check(self, move: str) -> None:
        """Raises the Error that apply() would, without playing the move."""
        check(lib.games_state_check(self._handle, action_of(self._handle, move)))

    def apply(self, move: str) -> None:
        """Plays a move."""
        check(lib.games_state_apply(self._handle, action_of(self._handle, move)))

    def playout(self, seed: int | None = None, max_moves: int = 1_000_000) -> int:
        """Plays random moves to the end, or to `max_moves`, and returns how many."""
        most = number(max_moves, "number of moves")
        return int(lib.games_state_playout(self._handle, seed_of(seed), most))

    def view(self, viewer: Viewer = None) -> dict[str, Any]:
        """What the viewer may know."""
        return dict(json.loads(text_of(lib.games_state_json, *self._seen_by(viewer))))

    def key(self, viewer: Viewer) -> int:
        """A hash of what the viewer may know, for a transposition table."""
        return int(lib.games_state_key(*self._seen_by(viewer)))

    def resample(self, viewer: Viewer, seed: int | None = None) -> None:
        """Deals afresh all that is hidden from the viewer."""
        check(lib.games_state_resample(*self._seen_by(viewer), seed_of(seed)))

    def _seen_by(self, viewer: Viewer) -> tuple[Handle, int]:
        return self._handle, viewer_of(viewer, self.players)

    def rules(self, voice: Voice | str | None = None) -> str:
        """How to play with this spec, in one screen."""
        return text_of(lib.games_state_rules, self._handle, voice_of(voice))

    def player_name(self, seat: int, voice: Voice | str | None = None) -> str:
        """What the texts call a seat."""
        seat = seat_of(seat, self.players)
        return text_of(lib.games_state_player_name, self._handle, seat, voice_of(voice))

    def overview(self, viewer: Viewer = None, voice: Voice | str | None = None) -> str:
        """The board, the grids or the table, in lines for a fixed-width font."""
        return text_of(lib.games_state_overview, *self._seen_by(viewer), voice_of(voice))

    def prompt(self, viewer: Viewer = None, voice: Voice | str | None = None) -> str:
        """Who is asked what, or "" at the end."""
        return text_of(lib.games_state_prompt, *self._seen_by(viewer), voice_of(voice))

    def verdict(self, viewer: Viewer = None, voice: Voice | str | None = None) -> str:
        """Who has won and why, or "" before the end."""
        return text_of(lib.games_state_verdict, *self._seen_by(viewer), voice_of(voice))

    def text(self, viewer: Viewer = None) -> str:
        """The overview, then the prompt or the verdict, in English."""
        return text_of(lib.games_state_text, *self._seen_by(viewer))

    def label(self, move: str, voice: Voice | str | None = None) -> str:
        """A move in words, for a button or a menu."""
        action = action_of(self._handle, move)
        return text_of(lib.games_action_text, self._handle, action, voice_of(voice))

    @property
    def observation_size(self) -> int:
        """The bytes in an observation. It depends on the spec alone."""
        return int(lib.games_observation_size(self._handle))

    @property
    def index_count(self) -> int:
        """How many indexes there are. It depends on the spec alone."""
        return int(lib.games_index_count(self._handle))

    @property
    def layout(self) -> dict[str, Part]:
        """The parts of an observation, in order, by name."""
        parts = json.loads(text_of(lib.games_observation_layout, self._handle))
        return {each["name"]: Part(each["offset"], tuple(each["shape"]), each["max"])
                for each in parts}

    def observe(self, seat: int) -> bytearray:
        """What a seat knows, as a batch shows it. `numpy.asarray` wraps it without a copy."""
        seat = seat_of(seat, self.players)
        return bytes_of(lib.games_state_observe, self.observation_size, self._handle, seat)

    def mask(self) -> bytearray:
        """For each index, 1 if it is legal and otherwise 0."""
        return bytes_of(lib.games_state_mask, self.index_count, self._handle)

    def index_of(self, move: str) -> int:
        """The index of a legal move."""
        index = c_int32()
        check(lib.games_action_to_index(self._handle, action_of(self._handle, move), index))
        return index.value

    def move_at(self, index: SupportsIndex) -> str:
        """The move that a legal index stands for now."""
        action = c_int32()
        index = number(index, "index", self.index_count - 1, ERR_NOT_A_MOVE)
        check(lib.games_index_to_action(self._handle, index, action))
        return name_of(self._handle, action.value)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return bool(lib.games_state_equal(self._handle, other._handle))

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_handle": text_of(lib.games_state_snapshot, self._handle)}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        handle = create(lib.games_state_from_json_among, own(), *document(fields["_handle"]), 0)
        vars(self).update(fields, _handle=handle)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        stage = f"scores={self.scores}" if self.over else f"to_move={self.to_move}"
        return f"<State {self.spec} moves={self.moves} {stage}>"
