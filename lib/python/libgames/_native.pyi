# The native module. native/tables.py makes its methods' tables and docstrings from this file.

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, SupportsIndex, TypeAlias, final

import numpy
from numpy.typing import NDArray

from ._results import Evaluation, Judgement, Part, Step, Viewer

_Move: TypeAlias = str | SupportsIndex
_Voice: TypeAlias = Voice | str | None
_Words: TypeAlias = Dictionary | Iterable[str] | None
_SeatStep: TypeAlias = tuple[NDArray[numpy.uint8], NDArray[numpy.int8], NDArray[numpy.float64],
                             NDArray[numpy.bool_], NDArray[numpy.bool_]]

VERSION: str
IDLE: int
RESTART: int
MAX_BATCH_MOVES: int
ERR_ARGUMENT: int
ERR_GAME_OVER: int
ERR_NOT_A_MOVE: int
ERR_NOT_NOW: int


def load(path: str | os.PathLike[str]) -> str:
    """Loads a game's file, such as "./nim.so", and returns the name that specs call it by.

    A game is native code, and is trusted like the program. Loading a file again does nothing.
    """


def languages() -> list[str]:
    """The codes of the languages that a voice can speak."""


def catalog(voice: _Voice = None) -> dict[str, list[dict[str, Any]]]:
    """The "games" and the "bots", each with its name, title, help and options."""


def describe(status: int) -> tuple[str, str]:
    """The stable key of a games_status, and its message."""


def error_text(status: int, message: bytes, line: int, column: int, lang: str) -> str:
    """games_error_text()."""


def note_fork() -> None:
    """To be called in each new child process."""


class State:
    """A position, with its secrets. It starts as the deal that a spec and a seed give.

    A move is a name, or a legal index. A viewer is a seat from 0, None for a spectator, or
    "everything". A seed is from 0 to 2**64 - 1, and None takes one from the system. A voice is a
    Voice or a language. `words` is what hangman deals from: a Dictionary, or words to make one of.
    A pickle can be read by the same version only: to keep a game, save a Record.
    """

    def __init__(self, spec: str, seed: int | None = None, names: Sequence[str | None] = (),
                 words: _Words = None) -> None: ...

    @classmethod
    def from_view(cls, view: Mapping[str, Any] | str | bytes, seed: int | None = None,
                  words: _Words = None) -> State:
        """The state that a view or its JSON shows, with what it hides dealt from the seed."""

    def clone(self) -> State:
        """An independent copy."""

    @property
    def game(self) -> str:
        """The game's name, such as "bang"."""

    @property
    def spec(self) -> str:
        """The spec, with every option that is not a secret."""

    @property
    def players(self) -> int:
        """The number of seats."""

    @property
    def moves(self) -> int:
        """How many moves have been played."""

    @property
    def to_move(self) -> int | None:
        """The seat that must move, or None at the end."""

    @property
    def over(self) -> bool: ...  # A member, for speed.

    @property
    def scores(self) -> list[float]:
        """For each seat, from -1 for a loss to 1 for a win. They are 0 before the end."""

    def legal(self) -> list[str]:
        """The legal moves. They can reveal the hand of the seat to move."""

    def indexes(self) -> list[int]:
        """The legal indexes, in rising order. In Bang!, moves with like cards share one."""

    def check(self, move: _Move) -> None:
        """Raises the Error that apply() would, without playing the move."""

    def apply(self, move: _Move) -> None:
        """Plays a move."""

    def playout(self, seed: int | None = None, max_moves: int = 1_000_000) -> int:
        """Plays random moves to the end, or to `max_moves`, and returns how many."""

    def view(self, viewer: Viewer = None) -> dict[str, Any]:
        """What the viewer may know."""

    def key(self, viewer: Viewer) -> int:
        """A hash of what the viewer may know, for a transposition table."""

    def resample(self, viewer: Viewer, seed: int | None = None) -> None:
        """Deals afresh all that is hidden from the viewer."""

    def rules(self, voice: _Voice = None) -> str:
        """How to play with this spec, in one screen."""

    def player_name(self, seat: int, voice: _Voice = None) -> str:
        """What the texts call a seat."""

    def overview(self, viewer: Viewer = None, voice: _Voice = None) -> str:
        """The board, the grids or the table, in lines for a fixed-width font."""

    def prompt(self, viewer: Viewer = None, voice: _Voice = None) -> str:
        """Who is asked what, or "" at the end."""

    def verdict(self, viewer: Viewer = None, voice: _Voice = None) -> str:
        """Who has won and why, or "" before the end."""

    def text(self, viewer: Viewer = None) -> str:
        """The overview, then the prompt or the verdict, in English."""

    def label(self, move: _Move, voice: _Voice = None) -> str:
        """A move in words, for a button or a menu."""

    @property
    def observation_size(self) -> int:
        """The bytes in an observation. It depends on the spec alone."""

    @property
    def index_count(self) -> int:
        """How many indexes there are. It depends on the spec alone."""

    @property
    def layout(self) -> dict[str, Part]:
        """The parts of an observation, in order, by name."""

    def observe(self, seat: int) -> bytearray:
        """What a seat knows, as a batch shows it. `numpy.asarray` wraps it without a copy."""

    def mask(self) -> bytearray:
        """For each index, 1 if it is legal and otherwise 0."""

    def index_of(self, move: _Move) -> int:
        """The index of a legal move."""

    def move_at(self, index: SupportsIndex) -> str:
        """The move that a legal index stands for now."""

    def _repr_html_(self) -> str:
        """What a spectator sees, for a notebook."""

    def __copy__(self) -> State:
        """A clone, with the attributes of a subclass."""

    def __deepcopy__(self, memo: dict[int, Any]) -> State:
        """A clone, with copies of the attributes of a subclass."""

    def __getstate__(self) -> object:
        """For pickle."""

    def __setstate__(self, fields: object) -> None:
        """For pickle."""


class Record:
    """A copy of a start, and the moves played from it. `str()` gives the text to save.

    That text holds every secret, and every later version reads it.
    """

    def __init__(self, start: State) -> None: ...

    @classmethod
    def parse(cls, text: str | bytes, words: _Words = None) -> Record:
        """Reads a record, or the bytes of its file, and replays it."""

    @property
    def state(self) -> State:
        """A copy of the current position. To play on in the record, call its own apply()."""

    @property
    def moves(self) -> int:
        """How many moves it holds."""

    @property
    def history(self) -> list[str]:
        """Those moves, the first one first."""

    @property
    def played_by(self) -> list[str]:
        """Who played each seat, or "" if the record does not say."""

    @property
    def forfeits(self) -> list[dict[str, Any]]:
        """The "seat" of each forfeit, its "cause", and how many "moves" had been played."""

    @property
    def opening_moves(self) -> int:
        """How many of the first moves were made at random, and are no player's choice."""

    def apply(self, move: _Move) -> None:
        """Plays a move and records it."""

    def undo(self, moves: int = 1) -> None:
        """Takes back the last moves."""

    def replay(self, moves: int) -> State:
        """The position after the first moves. 0 gives the start."""

    def events(self, viewer: Viewer = None, since: int | None = None) -> list[dict[str, Any]]:
        """What has happened as the viewer may know it: all, or after the first `since` moves."""

    def story(self, viewer: Viewer = None, voice: _Voice = None, since: int | None = None) -> str:
        """Those events in words, a sentence a line."""

    def __reduce__(self) -> tuple[Any, ...]:
        """For pickle and copy."""


class Bot:
    """A player: "random", "normal", "hard", "search", "hard(simulations=2000)" or "perfect".

    It thinks without the GIL, and threads may share it. "perfect" raises an Error for a game that
    it cannot solve, and cannot be interrupted while it solves one.
    """

    def __init__(self, spec: str) -> None: ...

    @property
    def spec(self) -> str:
        """The spec that it was made from."""

    def speed(self, state: State) -> Literal["quick", "slow"] | None:
        """How soon it answers from here on, or None if it refuses the game. Slow may be days."""

    def choose(self, state: State, seed: int | None = None) -> str:
        """A legal move, which is not played. It depends on the mover's view and the seed alone."""

    def evaluate(self, state: State, seed: int | None = None) -> list[Evaluation]:
        """Every legal move, best first. "random" and "normal" have no values, and raise an Error."""

    def reason(self, state: State, evaluation: Evaluation, seed: int | None = None,
               voice: _Voice = None) -> str:
        """Why a move is good, in a sentence, or "" if the bot has no plain reason."""

    def judge(self, state: State, move: _Move, seed: int | None = None) -> Judgement:
        """Whether a legal move is a mistake, by what the mover can see."""

    def beliefs(self, state: State, viewer: Viewer, seed: int | None = None) -> dict[str, Any]:
        """The chances that the viewer should give the secrets: "cells", "letters" or "roles"."""

    def imagine(self, state: State, viewer: Viewer, seed: int | None = None) -> State:
        """A copy in which all that is hidden from the viewer is dealt afresh, by those beliefs."""

    def __reduce__(self) -> tuple[Any, ...]:
        """For pickle and copy."""


class Voice:
    """A language, and names for the first seats. A name that is None leaves the usual one."""

    def __init__(self, lang: str = "en", names: Sequence[str | None] = ()) -> None: ...

    def __reduce__(self) -> tuple[Any, ...]:
        """For pickle and copy."""


@final
class Dictionary:
    """Words for hangman, each of 6 to 32 letters. Case and accents are ignored.

    `list(dictionary)` gives them in capitals, by length and then by the alphabet.
    """

    def __init__(self, words: Iterable[str]) -> None: ...

    @classmethod
    def parse(cls, text: str | bytes) -> Dictionary:
        """Reads a file of words, a frequency list or a CSV file, and skips what is no such word."""

    @property
    def skipped(self) -> int:
        """How many lines parse() skipped."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> str: ...
    def __iter__(self) -> Iterator[str]: ...
    def __contains__(self, word: str, /) -> bool: ...

    def __deepcopy__(self, memo: dict[int, Any]) -> Dictionary:
        """Itself, since it never changes."""

    def __reduce__(self) -> tuple[Any, ...]:
        """For pickle and copy."""


@final
class Rows:
    """The games_batch behind a Batch. Threads that share it take turns."""

    def __init__(self, spec: str, count: int, seed: int | None, words: _Words, restart: int,
                 records: bool) -> None: ...

    def set_bot(self, seat: int, spec: str) -> None:
        """games_batch_set_bot()."""

    def reset(self, seed: int | None) -> Step:
        """games_batch_reset(), from a seed if there is one."""

    def step(self, indexes: NDArray[numpy.int64]) -> Step:
        """games_batch_step()."""

    def step_seat(self, indexes: NDArray[numpy.int64], seat: int, moves_only: bool) -> _SeatStep:
        """A step as the one seat without a bot sees it, in the terms of Gymnasium.

        It gives observations, masks, rewards, terminations and truncations. A mask with no legal
        index is all 1. `moves_only` refuses every negative index, even IDLE and RESTART.
        """

    def state(self, row: int) -> State:
        """A copy of games_batch_state()."""

    def record(self, row: int) -> Record:
        """games_batch_record()."""

    def load(self, row: int, state: State) -> None:
        """games_batch_load()."""

    def copy(self, rows: NDArray[numpy.int64], source: Rows,
             source_rows: NDArray[numpy.int64]) -> None:
        """games_batch_copy()."""
