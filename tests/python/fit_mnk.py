#!/usr/bin/env python3
"""Fits the constants of lib/games/mnk/bots/chance.c to games that `hard` plays against itself.

For each it prints the factor to multiply it by: the one that brings the values nearest to the
results.
"""

import argparse
import math
import random

import libgames

SUREST = 0.98
# For each constant, the boards that it rules: width, height, line, gravity, and games.
BOARDS = {
    "open_scale": [(15, 15, 5, False, 160), (11, 11, 5, False, 30), (19, 19, 5, False, 20)],
    "gravity_scale": [(7, 6, 4, True, 220), (9, 7, 4, True, 40), (9, 7, 5, True, 30),
                      (12, 10, 5, True, 35), (15, 12, 4, True, 30), (15, 15, 5, True, 15)],
}


def value_of(lead: float) -> float:
    odds = (1 + abs(lead) / 8) ** 8
    return math.copysign(SUREST * (odds - 1) / (odds + 1), lead)


def lead_of(value: float) -> float:
    odds = (SUREST + abs(value)) / (SUREST - abs(value))
    return math.copysign(8 * (math.pow(odds, 1 / 8) - 1), value)


def play(spec: str, seed: int) -> list[tuple[float, float]]:
    """The lead of a third of the choices, in scales, each with how its seat's game ended."""
    luck, hard, state = random.Random(seed), libgames.Bot("hard"), libgames.State(spec)
    state.playout(seed=luck.getrandbits(64), max_moves=luck.randint(0, 7))
    leads: list[tuple[float, int]] = []
    while (seat := state.to_move) is not None:
        if luck.randrange(3) > 0:
            state.apply(hard.choose(state, luck.getrandbits(64)))
            continue
        best = hard.evaluate(state, luck.getrandbits(64))[0]
        if abs(best.value) < SUREST:
            leads.append((lead_of(best.value), seat))
        state.apply(best.move)
    return [(lead, state.scores[seat]) for lead, seat in leads]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("constant", choices=BOARDS)
    parser.add_argument("--times", type=int, default=1, help="play so many times more games")
    given = parser.parse_args()
    samples: list[tuple[float, float]] = []
    for width, height, line, gravity, games in BOARDS[given.constant]:
        spec = f"mnk(width={width},height={height},line={line},gravity={str(gravity).lower()})"
        for seed in range(games * given.times):
            samples += play(spec, 10_000 + seed)
    factor = min((1.05 ** power for power in range(-40, 41)),
                 key=lambda by: sum((value_of(lead / by) - score) ** 2 for lead, score in samples))
    print(f"Multiply {given.constant} by {factor:.2f}, from {len(samples)} positions.")


if __name__ == "__main__":
    main()
