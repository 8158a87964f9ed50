"""One seat of any game as a Gymnasium environment, with bots in the others."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy
from numpy.typing import NDArray

from . import _agent, _episode
from ._arguments import number
from ._error import Error
from ._ids import register
from ._native import ERR_GAME_OVER, ERR_NOT_A_MOVE, MAX_BATCH_MOVES
from ._vector import VectorEnv

__all__ = ["Env", "VectorEnv", "register"]

_MOST_SKIPPED_DEALS = 1000
# The bots play on past the cut-off, so that the agent's last observation has its legal actions.
# This stops them where the agent is out of the game.
_MOST_MOVES = 2 * MAX_BATCH_MOVES


class Env(gymnasium.Env[Any, Any]):
    """An action is an index, and the reward is the seat's score at the end.

    `bots` is one bot for all the other seats, or maps each of them to its own. `seat` is by
    default the first that has no bot. `info["action_mask"]` has the legal actions, or is all 1
    when there are none, and `mask_in_observation` names a trainer that wants it in the observation.
    Gymnasium lets an agent try any action of its space, so an illegal one loses the game, and
    `info["illegal"]` says why. `words` is what hangman deals from, and other keywords are options
    of the game. `game` is the State, with its secrets.
    """

    metadata = dict(_episode.METADATA)

    def __init__(self, spec: str, bots: _agent.Bots = "normal", seat: int | None = None,
                 render_mode: str | None = None, *, words: _episode.Words = None,
                 mask_in_observation: _agent.Trainer | None = None, **options: Any) -> None:
        self._dealer = _episode.Dealer(spec, options, words)
        self.game = self._dealer.deal(0)
        self.seat, self._bots = _agent.seating(bots, seat, self.game.players)
        self.render_mode = _episode.render_mode_of(render_mode)
        self._form = _agent.form_of(mask_in_observation)
        self.observation_space = _agent.observation_space(self.game, self._form)
        self.action_space = gymnasium.spaces.Discrete(self.game.index_count)
        self._under_way = False

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None
              ) -> tuple[Any, dict[str, Any]]:
        """Deals, and lets the bots play up to the agent. A deal that ends before is skipped."""
        super().reset(seed=seed)
        for _ in range(_MOST_SKIPPED_DEALS):
            self.game = self._dealer.deal(_episode.next_seed(self.np_random))
            self._let_bots_play()
            if self._under_way:
                return self._show()
        raise Error(ERR_GAME_OVER, "Deal after deal ends before the agent moves")

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Plays an index, then the bots' moves."""
        if not self._under_way:
            raise _episode.not_under_way()
        index = number(action, "index", self.game.index_count - 1, ERR_NOT_A_MOVE)
        if (fault := _agent.play(self.game, index)) is not None:
            self._under_way = False
            observation, info = self._show()
            return observation, _agent.ILLEGAL_REWARD, True, False, {**info, "illegal": fault}
        self._let_bots_play()
        observation, info = self._show()
        score = self.game.scores[self.seat]
        return observation, score, self.game.over, _episode.is_cut_off(self.game), info

    def action_masks(self) -> NDArray[numpy.bool_]:
        """The legal actions, under the name that trainers with masking look for."""
        return self._mask().astype(bool)

    def render(self) -> Any:
        """What the agent's seat sees, as text."""
        return _episode.render(self.game, self.seat, self.render_mode)

    def _let_bots_play(self) -> None:
        game = self.game
        while (seat := game.to_move) in self._bots and game.moves < _MOST_MOVES:
            game.apply(self._bots[seat].choose(game, _episode.next_seed(self.np_random)))
        self._under_way = not game.over and not _episode.is_cut_off(game)

    def _mask(self) -> NDArray[numpy.int8]:
        # Trainers run their policy on the last observation too, where zeros would give NaN.
        if self.game.to_move != self.seat:
            return numpy.ones(self.game.index_count, numpy.int8)
        return _episode.mask(self.game, self.seat)

    def _show(self) -> tuple[Any, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        seen, mask = _episode.observation(self.game, self.seat), self._mask()
        return seen if self._form is None else self._form.join(seen, mask), {"action_mask": mask}
