"""Many games that step together. NumPy is imported late, since the rest works without it."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, Iterable, Literal, Mapping, NoReturn, get_args

from ._arguments import bot_of, seat_of
from ._error import Error
from ._native import ERR_ARGUMENT, IDLE, Bot, Dictionary, Record, Rows, State, note_fork
from ._results import Part, Step

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, NDArray

# In the order of games_restart.
Restart = Literal["same_step", "next_step", "never"]

if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=note_fork)


class Batch:
    """`count` games of one spec, which take their moves together and start again as they end.

    The deals of game `i` depend on the seed and `i` alone. `bots` maps seats to the bots that play
    them, and `words` is what hangman deals from. With a `restart` of "next_step" or "never", a game
    that has ended stays in its row: it shows its last observation, its rewards and no legal index,
    and its index is ignored. `records` has each row note its moves, for record().
    A batch steps without the GIL, one step at a time: give each thread its own.
    """

    __module__ = "libgames"

    def __init__(self, spec: str, count: int, seed: int | None = None,
                 bots: Mapping[int, Bot | str] | None = None, *,
                 words: Dictionary | Iterable[str] | None = None, restart: Restart = "same_step",
                 records: bool = False) -> None:
        try:
            import numpy
        except ImportError as fault:
            raise ImportError("libgames.Batch needs NumPy: pip install numpy") from fault
        restarts = get_args(Restart)
        if restart not in restarts:
            raise Error(ERR_ARGUMENT, f"The restart must be one of {restarts}, not {restart!r}")
        self._rows = Rows(spec, count, seed, words, restarts.index(restart), records)
        self._model = self._rows.state(0)
        self._bots = {seat_of(seat, self.players): bot_of(bot).spec
                      for seat, bot in dict(bots or {}).items()}
        if len(self._bots) == self.players:
            raise Error(ERR_ARGUMENT, "The bots must leave a seat to the caller")
        for seat, bot in self._bots.items():
            self._rows.set_bot(seat, bot)
        self._shape = (int(count),)
        self._numpy, self._int64 = numpy, numpy.dtype(numpy.int64)

    @property
    def spec(self) -> str:
        """The spec, with every option that is not a secret."""
        return self._model.spec

    @property
    def players(self) -> int:
        """The seats of a game, and so the columns of `rewards`."""
        return self._model.players

    @property
    def observation_size(self) -> int:
        """The columns of `observations`."""
        return self._model.observation_size

    @property
    def index_count(self) -> int:
        """The columns of `masks`."""
        return self._model.index_count

    @property
    def layout(self) -> dict[str, Part]:
        """The parts of an observation, in order, by name."""
        return self._model.layout

    def reset(self, seed: int | None = None) -> Step:
        """Gives every game a new deal, and lets the bots play up to the caller.

        With a seed, the deals start over as those of a new batch with that seed.
        """
        return self._rows.reset(seed)

    def step(self, indexes: ArrayLike) -> Step:
        """Plays an index in each game, then the bots' moves. One illegal index refuses them all.

        A row whose index is IDLE is shown as it is, and RESTART gives it its next deal.
        """
        given = self._numpy.asarray(indexes)
        if given.dtype is not self._int64 or given.shape != self._shape:
            given = self._integers(given, "indexes", self._shape)
        return self._rows.step(given)

    def observe(self) -> Step:
        """The games as they are, as after load() or copy()."""
        return self.step(self._numpy.full(self._shape, IDLE, self._int64))

    def state(self, row: int) -> State:
        """A copy of the game in a row, with all its secrets."""
        return self._rows.state(row)

    def record(self, row: int) -> Record:
        """The record of the game in a row, unless it was loaded under way.

        A whole game needs a `restart` that keeps it there: "next_step" or "never".
        """
        return self._rows.record(row)

    def load(self, row: int, state: State) -> None:
        """Puts a copy of a state in a row, and lets the bots play up to the caller."""
        self._rows.load(row, state)

    def copy_rows(self, rows: ArrayLike, source_rows: ArrayLike,
                  source: Batch | None = None) -> None:
        """Does `self[rows] = source[source_rows]`. The source is this batch, or one like it.

        One number for `source_rows` serves all the rows. A row may be written only once.
        """
        source = self if source is None else source
        if not isinstance(source, Batch):
            raise TypeError(f"Expected a Batch, not {type(source).__name__}")
        into = self._numpy.asarray(rows)
        into = self._integers(into.reshape(1) if into.ndim == 0 else into, "rows", (into.size,))
        given = self._numpy.asarray(source_rows)
        given = given.repeat(into.size) if given.ndim == 0 else given
        self._rows.copy(into, source._rows, self._integers(given, "rows to copy", into.shape))

    def _integers(self, given: NDArray[Any], what: str,
                  shape: tuple[int, ...]) -> NDArray[numpy.int64]:
        if given.shape != shape:
            raise Error(ERR_ARGUMENT, f"The {what} must have the shape {shape}, not {given.shape}")
        if given.dtype.kind not in "iu" and given.size > 0:
            raise Error(ERR_ARGUMENT, f"The {what} must be integers, not {given.dtype}")
        return given.astype(self._int64, copy=False)

    def __len__(self) -> int:
        return self._shape[0]

    def __reduce__(self) -> NoReturn:
        raise TypeError("A Batch cannot be pickled or copied: make one in each worker")

    def __repr__(self) -> str:
        return f"<Batch {self.spec} count={len(self)} bots={self._bots}>"
