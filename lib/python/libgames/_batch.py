"""Many games that step together. NumPy is imported late, since the rest works without it."""

from __future__ import annotations

import ctypes
import operator
import threading
from typing import TYPE_CHECKING, Any, Mapping, NamedTuple, NoReturn

from ._arguments import MAX_SIZE, c_string, number, seat_of, seed_of
from ._bot import Bot, bot_of
from ._error import Error, check, create
from ._games import own
from ._native import ERR_ARGUMENT, ERR_NOT_NOW, lib, parallel
from ._state import Part, State

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, NDArray


class Step(NamedTuple):
    """Arrays with a row for each game. They are the caller's: the batch never changes them."""

    observations: NDArray[numpy.uint8]
    """What the seat to move knows."""
    masks: NDArray[numpy.uint8]
    """1 for each legal index."""
    seats: NDArray[numpy.int8]
    """The seat to move."""
    rewards: NDArray[numpy.float32]
    """Each seat's score in a game that has just ended."""
    ended: NDArray[numpy.uint8]
    """0, 1 if the game finished, or 2 if it was cut off. The row then shows the next deal."""

    def copy(self) -> Step:
        """The same in new arrays."""
        return Step._make(array.copy() for array in self)


class Batch:
    """`count` games of one spec, which take their moves together and start again as they end.

    The deals of game `i` depend on the seed and `i` alone. `bots` maps seats to the bots that play
    them. A batch steps without the GIL, one step at a time: give each thread its own.
    """

    __module__ = "libgames"

    def __init__(self, spec: str, count: int, seed: int | None = None,
                 bots: Mapping[int, Bot | str] | None = None) -> None:
        try:
            import numpy
        except ImportError as fault:
            raise ImportError("libgames.Batch needs NumPy: pip install numpy") from fault
        from ._pool import Pool
        # The library refuses both ends, and names its limits.
        count = min(max(operator.index(count), 0), MAX_SIZE)
        handle = create(parallel.games_batch_new_among, own(), c_string(spec), count, seed_of(seed))
        model = State._made_by(lib.games_state_clone, lib.games_batch_state(handle, 0))
        seated = {seat_of(seat, model.players): bot_of(bot).spec
                  for seat, bot in dict(bots or {}).items()}
        if len(seated) == model.players:
            raise Error(ERR_ARGUMENT, "The bots must leave a seat to the caller")
        for seat, bot in seated.items():
            check(lib.games_batch_set_bot(handle, seat, c_string(bot)))

        self._handle, self._model, self._count, self._bots = handle, model, count, seated
        self._observations = Pool(numpy.uint8, count, model.observation_size)
        self._masks = Pool(numpy.uint8, count, model.index_count)
        self._seats = Pool(numpy.int8, count)
        self._rewards = Pool(numpy.float32, count, model.players)
        self._ended = Pool(numpy.uint8, count)
        self._narrow_indexes = ctypes.byref((ctypes.c_int32 * count)())
        self._lock = threading.Lock()
        self._started = False
        self._asarray, self._int64 = numpy.asarray, numpy.dtype(numpy.int64)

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
        with self._lock:
            if seed is not None:
                check(lib.games_batch_set_seed(self._handle, seed_of(seed)))
            self._started = False
            step, outputs = self._blank_step()
            check(parallel.games_batch_reset(self._handle, *outputs[:3]))
            self._started = True
        step.rewards.fill(0)
        step.ended.fill(0)
        return step

    def step(self, indexes: ArrayLike) -> Step:
        """Plays an index in each game, then the bots' moves. One illegal index refuses them all."""
        given = self._asarray(indexes)
        if given.shape != (self._count,):
            raise Error(ERR_ARGUMENT,
                        f"The indexes must have the shape ({self._count},), not {given.shape}")
        wide = given
        if given.dtype is not self._int64 or not given.flags.carray:
            if given.dtype.kind not in "iu":
                raise Error(ERR_ARGUMENT, f"The indexes must be integers, not {given.dtype}")
            wide = given.astype(self._int64)
        pointer = ctypes.byref(ctypes.c_int64.from_buffer(wide))
        with self._lock:
            if not self._started:
                raise Error(ERR_NOT_NOW, "The batch must be reset before it steps")
            step, outputs = self._blank_step()
            status = parallel.games_python_step(pointer, self._count, self._handle,
                                                self._narrow_indexes, *outputs)
            if status:
                self._refuse(given, status)
        return step

    def _blank_step(self) -> tuple[Step, tuple[object, ...]]:
        """Arrays to fill, and pointers to them. A loop here would slow a small batch by a tenth."""
        observations, to_observations = self._observations.take()
        masks, to_masks = self._masks.take()
        seats, to_seats = self._seats.take()
        rewards, to_rewards = self._rewards.take()
        ended, to_ended = self._ended.take()
        return (Step(observations, masks, seats, rewards, ended),
                (to_observations, to_masks, to_seats, to_rewards, to_ended))

    def _refuse(self, indexes: NDArray[Any], status: int) -> NoReturn:
        for row, index in enumerate(indexes.tolist()):
            try:
                self._state(row).move_at(index)
            except Error as fault:
                raise Error(fault.status, f"Game {row}, index {index}: {fault}") from None
        raise Error(status)

    def state(self, row: int) -> State:
        """A copy of the game in a row, with all its secrets."""
        with self._lock:
            return self._state(number(row, "row", self._count - 1))

    def _state(self, row: int) -> State:
        return State._made_by(lib.games_state_clone, lib.games_batch_state(self._handle, row))

    def __len__(self) -> int:
        return self._count

    def __reduce__(self) -> NoReturn:
        raise TypeError("A Batch cannot be pickled or copied: make one in each worker")

    def __repr__(self) -> str:
        return f"<Batch {self.spec} count={self._count} bots={self._bots}>"
