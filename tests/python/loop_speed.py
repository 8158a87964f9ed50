"""Times the loop that lists and plays moves from Python, by names and by indexes.

The baseline is the same loop with list.copy() of nine items and dict.get() in place of the two
calls, on a game that never ends. Each alternates with it for 31 rounds of CPU time, and the
median share is reported.
"""

import statistics
import time
from typing import Callable

from libgames import State

GOALS = {"ttt": 0.5, "hangman": 0.4, "bang(players=5)": 0.33, "battleship": 0.25, "mnk": 0.2}
ROUNDS, MOVES, DEALS, STRIDE = 31, 20_000, 64, 7
END = MOVES * STRIDE


def by_names(state: State, n: int) -> int:
    while not state.over and n < END:
        moves = state.legal()
        state.apply(moves[n % len(moves)])
        n += STRIDE
    return n


def by_indexes(state: State, n: int) -> int:
    while not state.over and n < END:
        moves = state.indexes()
        state.apply(moves[n % len(moves)])
        n += STRIDE
    return n


def baseline(state: State, n: int) -> int:
    nine = list("abcdefghi")
    table = dict.fromkeys(nine)
    while not state.over and n < END:
        moves = nine.copy()
        table.get(moves[n % len(moves)])
        n += STRIDE
    return n


def rate(starts: list[State], play: Callable[[State, int], int]) -> float:
    """Moves a second. The copy of each start is timed too."""
    played = games = 0
    begun = time.thread_time()
    while played < MOVES:
        played += (play(starts[games % DEALS].clone(), games) - games) // STRIDE
        games += 1
    return played / (time.thread_time() - begun)


def main() -> None:
    print("| Share of the baseline | By names | By indexes | Goal, by names |\n|---|---|---|---|")
    for spec, goal in GOALS.items():
        starts = [State(spec, seed) for seed in range(DEALS)]
        shares = [statistics.median(rate(starts, play) / rate(starts, baseline)
                                    for _ in range(ROUNDS))
                  for play in (by_names, by_indexes)]
        print(f"| `{spec}` | {shares[0]:.2f} | {shares[1]:.2f} | {goal} |", flush=True)


if __name__ == "__main__":
    main()
