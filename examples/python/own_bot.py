#!/usr/bin/env python3
"""A bot for any game, which plays the move whose random playouts score best.

    games-arena ttt --program mine=./own_bot.py --bots mine,random
"""

from typing import Any

import libgames

PLAYOUTS = 20


def choose(view: dict[str, Any]) -> str:
    totals: dict[str, float] = dict.fromkeys(view["legal"], 0)
    for seed in range(PLAYOUTS):
        world = libgames.State.from_view(view, seed)  # It guesses what the view hides.
        for move in totals:
            trial = world.clone()
            trial.apply(move)
            trial.playout(seed, max_moves=1000)
            totals[move] += trial.scores[view["to_move"]]
    return max(totals, key=totals.__getitem__)


if __name__ == "__main__":
    libgames.serve(choose)
