#!/usr/bin/env python3
"""Does what `hard` gives 70% happen 70% of the time? Prints each tenth, and draws the curves.

With no SPEC it runs every game. A value is that of the move played, against how the game ended; a
belief is set against the secret. A tenth counts as off only if it is so beyond its own error,
which is taken over games, since the positions of one game share its luck. It then exits with 1.
"""

import argparse
import math
import random
import sys
from collections import defaultdict
from html import escape
from pathlib import Path
from typing import Any, Iterator, NamedTuple, Sequence

import libgames

TOLERANCE = 0.05
LEAST_GAMES = 30  # A tenth with fewer is shown, but not judged.
BELIEFS = ("cells", "letters", "roles")


class Run(NamedTuple):
    spec: str
    games: int
    opening: int = 0  # From 1 to so many random moves come first, or one game would count often.
    every: int = 1  # One move in so many is valued, which leaves time for more games.


USUAL = [
    Run("mnk(width=7,height=6,line=4,gravity=true)", 400, 8),
    Run("mnk", 1500, 6, every=2),
    Run("hangman(lang=fr,tries=2)", 2000),
    Run("battleship", 600),
    Run("bang", 2000, every=8),
    Run("liars_dice", 1500, every=2),
]


class Tenth(NamedTuple):
    given: float
    happened: float
    error: float
    games: int

    def is_off(self) -> bool:
        beyond_luck = abs(self.happened - self.given) - 1.96 * self.error
        return self.games >= LEAST_GAMES and beyond_luck > TOLERANCE


class Curve:
    """For each tenth and each game: a count, and the sums of the chances and of the outcomes."""

    def __init__(self) -> None:
        self.sums: list[dict[int, list[float]]] = [{} for _ in range(10)]

    def add(self, game: int, chance: float, outcome: float) -> None:
        sums = self.sums[min(int(chance * 10), 9)].setdefault(game, [0, 0, 0])
        sums[0] += 1
        sums[1] += chance
        sums[2] += outcome

    def tenths(self) -> Iterator[Tenth]:
        for games in self.sums:
            if games:
                count, given, happened = map(sum, zip(*games.values()))
                gap = (happened - given) / count
                squares = sum((won - said - gap * n) ** 2 for n, said, won in games.values())
                yield Tenth(given / count, happened / count, math.sqrt(squares) / count, len(games))


def pairs(believed: Any, true: Any) -> Iterator[tuple[float, float]]:
    """Each chance of a belief that is not plain knowledge, with the truth."""
    if isinstance(believed, dict):
        for key, part in believed.items():
            yield from pairs(part, true.get(key, 0))
    elif isinstance(believed, list):
        for part, truth in zip(believed, true):
            yield from pairs(part, truth)
    elif believed is not None and not believed == true:
        yield believed, true


def play(run: Run, seed: int, rivals: str, curves: dict[str, Curve]) -> Sequence[float]:
    """Adds a game to the curves, and returns its scores."""
    luck = random.Random(seed)
    hard, other = libgames.Bot("hard"), libgames.Bot(rivals)
    state = libgames.State(run.spec, seed=seed)
    state.playout(seed=luck.getrandbits(64),
                  max_moves=luck.randint(min(1, run.opening), run.opening))
    values = []
    while (seat := state.to_move) is not None:
        if rivals != "hard" and seat != seed % state.players:
            state.apply(other.choose(state, luck.getrandbits(64)))
            continue
        if run.every > 1 and luck.randrange(run.every):
            state.apply(hard.choose(state, luck.getrandbits(64)))
            continue
        believed = hard.beliefs(state, seat, luck.getrandbits(64))
        true = hard.beliefs(state, "everything", 0)
        for name in believed.keys() & BELIEFS:
            for chance, truth in pairs(believed[name], true[name]):
                curves[name].add(seed, chance, truth)
        best = hard.evaluate(state, luck.getrandbits(64))[0]
        values.append((seat, best.value))
        state.apply(best.move)
    for seat, value in values:
        curves["values"].add(seed, (value + 1) / 2, (state.scores[seat] + 1) / 2)
    return state.scores


def best_sharpness(curve: Curve, results: list[Sequence[float]]) -> float:
    """The factor for `games_rules.sharpness` that brings a curve nearest to the truth."""
    uneven = [score for scores in results if len(set(scores)) > 1 for score in scores]
    par = sum(uneven) / max(len(uneven), 1)
    rivals = (1 - par) / (1 + par)
    sums = [game for tenth in curve.sums for game in tenth.values() if 0 < game[1] < game[0]]

    def loss(factor: float) -> float:
        total = 0.0
        for count, given, happened in sums:
            odds = (rivals * given / (count - given)) ** factor / rivals
            total += count * (odds / (1 + odds) - happened / count) ** 2
        return total

    return min((1.05 ** power for power in sorted(range(-47, 48), key=abs)), key=loss)


def panel(title: str, tenths: list[Tenth]) -> str:
    """A square of 200, with the diagonal and its tolerance."""
    band = round(200 * TOLERANCE)
    spec, _, name = escape(title).rpartition(": ")
    parts = [f'<text x="100" y="-20" text-anchor="middle">{spec}</text>',
             f'<text x="100" y="-6" text-anchor="middle">{name}</text>',
             f'<path d="M0 200v-{band}L{200 - band} 0H200v{band}L{band} 200z" fill="#e4e4e4"/>',
             '<rect width="200" height="200" fill="none" stroke="#999"/>']
    for tenth in tenths:
        x, y, reach = 200 * tenth.given, 200 - 200 * tenth.happened, 200 * 1.96 * tenth.error
        parts.append(f'<path d="M{x:.0f} {y - reach:.0f}v{2 * reach:.0f}" stroke="#1b5e94"/>'
                     f'<circle cx="{x:.0f}" cy="{y:.0f}" r="3" fill="#1b5e94"/>')
    return "\n".join(parts)


def draw(curves: dict[str, list[Tenth]]) -> str:
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif" font-size="11" '
             f'viewBox="0 0 780 {40 + 250 * math.ceil(len(curves) / 3)}">',
             '<rect width="100%" height="100%" fill="white"/>',
             '<text x="390" y="22" text-anchor="middle" font-size="13">Across: the chance given. '
             'Up: how often it happened, with its 95% interval. Grey: within 5 points.</text>']
    for index, (title, tenths) in enumerate(curves.items()):
        place = f"translate({30 + 260 * (index % 3)} {65 + 250 * (index // 3)})"
        parts.append(f'<g transform="{place}">{panel(title, tenths)}</g>')
    return "\n".join([*parts, "</svg>\n"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spec", nargs="?", metavar="SPEC")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--opening", type=int, default=0, help="1 to so many random moves first")
    parser.add_argument("--every", type=int, default=1, help="value one move in so many")
    parser.add_argument("--first-seed", type=int, default=8_000_000, help="tune on other seeds")
    parser.add_argument("--rivals", default="hard", help="the bot of every seat but one")
    parser.add_argument("--game", action="append", default=[], help="load a game from outside")
    parser.add_argument("--svg", type=Path)
    given = parser.parse_args()
    for path in given.game:
        libgames.load(path)
    drawn: dict[str, list[Tenth]] = {}
    for run in [Run(given.spec, given.games, given.opening, given.every)] if given.spec else USUAL:
        curves: dict[str, Curve] = defaultdict(Curve)
        results = [play(run, seed, given.rivals, curves)
                   for seed in range(given.first_seed, given.first_seed + run.games)]
        for name, curve in sorted(curves.items()):
            drawn[f"{run.spec}: {name}"] = tenths = list(curve.tenths())
            print(f"{run.spec}, {run.games} games: {name}")
            for tenth in tenths:
                print(f"  given {tenth.given:6.1%}, happened {tenth.happened:6.1%}"
                      f" ± {tenth.error:4.1%} in {tenth.games} games", flush=True)
        if given.spec and given.game and any(map(Tenth.is_off, curves["values"].tenths())):
            print("Multiply the game's sharpness, which is 1 if it is not set, by about "
                  f"{best_sharpness(curves['values'], results):.2g}.")
    if given.svg is not None:
        given.svg.write_text(draw(drawn), encoding="utf-8")
    return any(tenth.is_off() for tenths in drawn.values() for tenth in tenths)


if __name__ == "__main__":
    sys.exit(main())
