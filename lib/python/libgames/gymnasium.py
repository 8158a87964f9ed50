"""One seat of any game as a Gymnasium environment, with bots in the others."""

from __future__ import annotations

from typing import Any, Mapping

import gymnasium
import numpy
from numpy.typing import NDArray

from . import _episode
from ._arguments import bot_of, number, seat_of
from ._error import Error
from ._native import ERR_ARGUMENT, ERR_GAME_OVER, ERR_NOT_A_MOVE, MAX_BATCH_MOVES, Bot, State

__all__ = ["Env"]

_MOST_SKIPPED_DEALS = 1000
# The bots play on past the cut-off, so that the agent's last observation has its legal actions.
# This stops them where the agent is out of the game.
_MOST_MOVES = 2 * MAX_BATCH_MOVES


class Env(gymnasium.Env[NDArray[numpy.uint8], Any]):
    """An action is an index, and the reward is the seat's score at the end.

    `bots` is one bot for all the other seats, or maps each of them to its own. `seat` is by
    default the first that has no bot. `info["action_mask"]` has the legal actions. Gymnasium lets
    an agent try any action of its space, so an illegal one loses the game, and `info["illegal"]`
    says why. `game` is the State, with its secrets.
    """

    metadata = {"render_modes": _episode.RENDER_MODES, "render_fps": 1}

    def __init__(self, spec: str, bots: Mapping[int, Bot | str] | Bot | str = "normal",
                 seat: int | None = None, render_mode: str | None = None) -> None:
        self.game = State(spec, 0)
        self.render_mode = _episode.render_mode_of(render_mode)
        self.observation_space = _episode.observation_space(self.game)
        self.action_space = gymnasium.spaces.Discrete(self.game.index_count)
        self._game_spec = spec
        self._under_way = False

        seats = range(self.game.players)
        if not isinstance(bots, Mapping):
            bots = dict.fromkeys(set(seats) - {seat_of(seat or 0, len(seats))}, bot_of(bots))
        self._bots = {seat_of(each, len(seats)): bot_of(bot) for each, bot in bots.items()}
        free = [each for each in seats if each not in self._bots]
        if len(free) != 1 or seat not in (None, free[0]):
            raise Error(ERR_ARGUMENT, f"The bots must leave just the agent's seat, not {free}")
        self.seat = free[0]

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None
              ) -> tuple[NDArray[numpy.uint8], dict[str, Any]]:
        """Deals, and lets the bots play up to the agent. A deal that ends before is skipped."""
        super().reset(seed=seed)
        for _ in range(_MOST_SKIPPED_DEALS):
            self.game = State(self._game_spec, _episode.next_seed(self.np_random))
            self._let_bots_play()
            if self._under_way:
                return self._show()
        raise Error(ERR_GAME_OVER, "Deal after deal ends before the agent moves")

    def step(self, action: Any) -> tuple[NDArray[numpy.uint8], float, bool, bool, dict[str, Any]]:
        """Plays an index, then the bots' moves."""
        if not self._under_way:
            raise _episode.not_under_way()
        index = number(action, "index", self.game.index_count - 1, ERR_NOT_A_MOVE)
        try:
            self.game.apply(self.game.move_at(index))
        except Error as fault:
            self._under_way = False
            observation, info = self._show()
            return observation, -1.0, True, False, {**info, "illegal": str(fault)}
        self._let_bots_play()
        observation, info = self._show()
        score = self.game.scores[self.seat]
        return observation, score, self.game.over, _episode.is_cut_off(self.game), info

    def action_masks(self) -> NDArray[numpy.bool_]:
        """The legal actions, under the name that trainers with masking look for."""
        return _episode.mask(self.game, self.seat).astype(bool)

    def render(self) -> Any:
        """What the agent's seat sees, as text."""
        return _episode.render(self.game, self.seat, self.render_mode)

    def _let_bots_play(self) -> None:
        game = self.game
        while (seat := game.to_move) in self._bots and game.moves < _MOST_MOVES:
            game.apply(self._bots[seat].choose(game, _episode.next_seed(self.np_random)))
        self._under_way = not game.over and not _episode.is_cut_off(game)

    def _show(self) -> tuple[NDArray[numpy.uint8], dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": _episode.mask(self.game, self.seat)}
        return _episode.observation(self.game, self.seat), info
