"""One seat of many games as a Gymnasium vector environment, on a Batch."""

from __future__ import annotations

from typing import Any, Sequence

import gymnasium
import numpy
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _agent, _episode
from ._arguments import number
from ._batch import Batch
from ._error import Error
from ._native import ERR_ARGUMENT, ERR_NOT_A_MOVE, ERR_NOT_NOW, IDLE, RESTART

_Flags = NDArray[numpy.bool_]
_Info = dict[str, Any]

_MODES = _NEXT_STEP, _SAME_STEP, _DISABLED = "NextStep", "SameStep", "Disabled"
# Gymnasium 1.0 has no names for the modes.
_AutoresetMode: Any = getattr(gymnasium.vector, "AutoresetMode", str)
_INT64 = numpy.dtype(numpy.int64)


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any]):
    """`num_envs` games that each behave as an Env does, and take its arguments.

    `autoreset_mode` is one of Gymnasium's AutoresetMode, or its value. `batch.state(row)` is a
    copy of a game, with its secrets.
    """

    __module__ = "libgames.gymnasium"

    metadata = {**_episode.METADATA, "autoreset_mode": _AutoresetMode(_NEXT_STEP)}

    def __init__(self, spec: str, num_envs: int = 1, bots: _agent.Bots = "normal",
                 seat: int | None = None, render_mode: str | None = None, *,
                 words: _episode.Words = None, mask_in_observation: _agent.Trainer | None = None,
                 autoreset_mode: Any = _NEXT_STEP, **options: Any) -> None:
        self._mode = getattr(autoreset_mode, "value", autoreset_mode)
        if self._mode not in _MODES:
            raise Error(ERR_ARGUMENT,
                        f"The autoreset mode must be one of {_MODES}, not {autoreset_mode!r}")
        self.autoreset_mode = _AutoresetMode(self._mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self.render_mode = _episode.render_mode_of(render_mode)
        self._form = _agent.form_of(mask_in_observation)

        dealer = _episode.Dealer(spec, options, words)
        game = dealer.deal(0)
        self.seat, seated = _agent.seating(bots, seat, game.players)
        self.batch = Batch(dealer.spec, num_envs, bots=seated, words=dealer.words,
                           restart="next_step")
        self._rows = self.batch._rows
        self.num_envs = len(self.batch)
        self.single_observation_space = _agent.observation_space(game, self._form)
        self.single_action_space = gymnasium.spaces.Discrete(game.index_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._all = numpy.ones(self.num_envs, bool)
        # The rows that have ended and that the batch would not restart as it should, if any.
        self._stopped: _Flags | None = None

    def reset(self, *, seed: int | Sequence[int] | None = None,
              options: dict[str, Any] | None = None) -> tuple[Any, _Info]:
        """Deals every game, or those of `options["reset_mask"]`. A list of seeds makes one seed."""
        rows = numpy.asarray((options or {}).get("reset_mask", self._all))
        if rows.dtype != bool or rows.shape != self._all.shape:
            raise Error(ERR_ARGUMENT, f"The reset mask must be {self.num_envs} booleans")
        if rows.all():
            super().reset(seed=self._one_seed(seed))
            self.batch.reset(_episode.next_seed(self.np_random))
            rows = ~rows
            self._stopped = None
        elif seed is not None:
            raise Error(ERR_ARGUMENT, "The games share one seed, so it needs a reset of them all")
        observations, masks, *_ = self._restart(rows)
        if self._stopped is not None:
            self._stop(self._stopped & ~rows)
        if self.render_mode == "human":
            self.render()
        return self._show(observations, masks)

    def step(self, actions: ArrayLike) -> tuple[Any, NDArray[numpy.float64], _Flags, _Flags, _Info]:
        """Plays an index in each game, then the bots' moves."""
        indexes = numpy.asarray(actions)
        if indexes.dtype is not _INT64 or indexes.shape != self._all.shape:
            indexes = self.batch._integers(indexes, "actions", self._all.shape)
        step = faults = None
        if self._stopped is None:
            try:
                step = self._rows.step_seat(indexes, self.seat, True)
            except Error:
                pass  # Nothing was played, and the checks below find the cause.
        if step is None:
            indexes, faults = self._check(indexes)
            step = self._rows.step_seat(indexes, self.seat, False)
            self._stopped = None
        observations, masks, rewards, terminated, truncated = step
        seen, info = self._show(observations, masks)

        if faults:
            illegal = self._add_column(info, "illegal", faults)
            rewards[illegal], terminated[illegal] = _agent.ILLEGAL_REWARD, True
            self._stop(illegal.copy())
        if self._mode != _NEXT_STEP:
            ended = terminated | truncated
            self._stop(ended if self._mode == _DISABLED else None)
            if self._mode == _SAME_STEP and ended.any():
                seen, info = self._restart_at_once(ended, seen, info)
        if self.render_mode == "human":
            self.render()
        return seen, rewards, terminated, truncated, info

    def action_masks(self) -> _Flags:
        """The legal actions of each game."""
        return self._restart(~self._all)[1].astype(bool)

    def render(self) -> Any:
        """What the agent's seat sees of each game, as text."""
        texts = tuple(_episode.render(self.batch.state(row), self.seat, self.render_mode)
                      for row in range(self.num_envs))
        return texts if self.render_mode == "ansi" else None

    def _one_seed(self, seed: int | Sequence[int] | None) -> int | None:
        if seed is None or isinstance(seed, (int, numpy.integer)):
            return None if seed is None else int(seed)
        if list(seed) == [None] * self.num_envs:
            return None
        if len(seed) != self.num_envs or None in seed:
            raise Error(ERR_ARGUMENT, f"A list of seeds must have {self.num_envs} integers")
        return _episode.next_seed(numpy.random.default_rng(seed))

    def _stop(self, rows: _Flags | None) -> None:
        self._stopped = rows if rows is not None and rows.any() else None

    def _restart(self, rows: _Flags) -> tuple[NDArray[Any], ...]:
        """Gives some rows their next deal, and shows all."""
        indexes = numpy.where(rows, RESTART, IDLE).astype(_INT64, copy=False)
        return self._rows.step_seat(indexes, self.seat, False)

    def _check(self, actions: NDArray[numpy.int64]) -> tuple[NDArray[numpy.int64], dict[int, Any]]:
        """Indexes that the batch will take, and why each action that is left out is illegal."""
        _, masks, _, terminated, truncated = self._restart(~self._all)
        ended = terminated | truncated
        if self._stopped is not None:
            ended |= self._stopped
            if self._mode == _DISABLED:
                raise Error(ERR_NOT_NOW, f"Game {ended.argmax()} has ended: reset it first")
        indexes = numpy.where(ended, 0, actions)
        for extreme in indexes.min(), indexes.max():
            number(extreme, "index", masks.shape[1] - 1, ERR_NOT_A_MOVE)
        illegal = ~ended & (masks[numpy.arange(self.num_envs), indexes] == 0)
        faults = {row: _agent.play(self.batch.state(row), indexes[row])
                  for row in numpy.flatnonzero(illegal).tolist()}
        indexes[ended], indexes[illegal] = RESTART, IDLE
        return indexes, faults

    def _show(self, observations: NDArray[Any], masks: NDArray[Any]) -> tuple[Any, _Info]:
        return (observations if self._form is None else self._form.join(observations, masks),
                {"action_mask": masks, "_action_mask": self._all.copy()})

    def _add_column(self, info: _Info, key: str, values: dict[int, Any]) -> _Flags:
        """Adds objects for some rows in Gymnasium's way, and returns which rows have one."""
        column, rows = numpy.full(self.num_envs, None, object), ~self._all
        for row, value in values.items():
            column[row], rows[row] = value, True
        info[key], info[f"_{key}"] = column, rows
        return rows

    def _restart_at_once(self, ended: _Flags, last: Any, last_info: _Info) -> tuple[Any, _Info]:
        seen, info = self._show(*self._restart(ended)[:2])
        # Copies, or each row that a trainer keeps would keep the whole array.
        self._add_column(info, "final_obs", {
            row: last[row].copy() if self._form is None else
            {key: array[row].copy() for key, array in last.items()}
            for row in numpy.flatnonzero(ended).tolist()})
        info["final_info"] = {**last_info, "_action_mask": ended.copy()}
        info["_final_info"] = ended
        return seen, info
