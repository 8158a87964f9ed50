"""Any game as a PettingZoo environment, in which the agents take turns (AEC)."""

from __future__ import annotations

import operator
from typing import Any

import numpy
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _episode

__all__ = ["Env", "env"]


class Env(AECEnv):
    """The agents are "player_0" and so on, by seat. An action is an index.

    An observation has an "observation" and an "action_mask". An illegal action raises an Error.
    Every agent stays to the end, where its score is its reward: a dead player can still win.
    `game` is the State, with its secrets. `words` is what hangman deals from, and other keywords
    are options of the game.
    """

    metadata = {**_episode.METADATA, "name": "libgames_v0", "is_parallelizable": False}

    def __init__(self, spec: str, render_mode: str | None = None, *,
                 words: _episode.Words = None, **options: Any) -> None:
        super().__init__()
        self._dealer = _episode.Dealer(spec, options, words)
        self.game = self._dealer.deal(0)
        self.render_mode = _episode.render_mode_of(render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        self.agents: list[str] = []
        count = self.game.index_count
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(count) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict({"observation": _episode.observation_space(self.game),
                                "action_mask": spaces.Box(0, 1, (count,), numpy.int8)})
            for agent in self.possible_agents
        }
        # Made at the first reset, or copies of a new environment would all get the same deals.
        self._generator: numpy.random.Generator | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        """The same for every agent."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The same for every agent."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals. A seed fixes this deal and those of the resets that follow."""
        if seed is not None or self._generator is None:
            self._generator = numpy.random.default_rng(seed)
        self.game = self._dealer.deal(_episode.next_seed(self._generator))
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._follow_game()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """What an agent knows. Its mask is all 0 unless it is to move."""
        seat = self.possible_agents.index(agent)
        return {"observation": _episode.observation(self.game, seat),
                "action_mask": _episode.mask(self.game, seat)}

    def step(self, action: Any) -> None:
        """Plays an index for the selected agent. After the end, each agent steps None to leave."""
        if not self.agents:
            raise _episode.not_under_way()
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game.apply(operator.index(action))
        self._follow_game()

    def render(self) -> Any:
        """What a spectator sees, as text."""
        return _episode.render(self.game, None, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _follow_game(self) -> None:
        self.rewards = dict(zip(self.agents, self.game.scores))
        # Scores are 0 until the last move, so there is nothing earlier to add.
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, self.game.over)
        self.truncations = dict.fromkeys(self.agents, _episode.is_cut_off(self.game))
        if (seat := self.game.to_move) is not None:
            self.agent_selection = self.agents[seat]
        if self.render_mode == "human":
            self.render()


def env(spec: str, render_mode: str | None = None, *, words: _episode.Words = None,
        **options: Any) -> Env:
    """An environment for a spec, such as "bang(players=5)"."""
    return Env(spec, render_mode, words=words, **options)
