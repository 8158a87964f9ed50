"""Times Batch.step beside games_batch_step, and two threads beside one.

Usage: batch_speed.py BUILD/tests/python/batch

As in the C program, the games are random, and choosing the indexes is not timed. Each figure takes
turns with its baseline, and the round with the median ratio is reported. Python and C are timed
in processor time, and the threads by the clock on the wall, for which two cores must be idle.
"""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Callable

import numpy as np
from numpy.typing import NDArray

import libgames

Indexes = NDArray[np.intp]

# The steps that the C program times, since the start of a game costs more than its middle.
GAMES, WARM_UP, STEPS = 4096, 150, 50
ROUNDS = {"ttt": 61, "battleship": 21, "bang(players=5)": 21}


def random_indexes(spec: str) -> list[Indexes]:
    """The steps of a batch of seed 1, as the 64-bit integers that argmax gives."""
    batch, random = libgames.Batch(spec, GAMES, seed=1), np.random.default_rng(1)
    step, steps = batch.reset(), []
    lots = random.integers(1, 256, (2 * GAMES, batch.index_count), np.uint8)
    for first in random.integers(GAMES, size=WARM_UP + STEPS):
        steps.append((step.masks * lots[first:first + GAMES]).argmax(axis=1))
        step = batch.step(steps[-1])
    return steps


def replay(batch: libgames.Batch, steps: list[Indexes]) -> None:
    for indexes in steps:
        _ = batch.step(indexes)


def python_rate(spec: str, steps: list[Indexes]) -> float:
    batch = libgames.Batch(spec, GAMES, seed=1)
    batch.reset()
    replay(batch, steps[:WARM_UP])
    spent = 0.0
    for indexes in steps[WARM_UP:]:
        chosen = indexes.copy()  # In the cache, as a policy would leave them, and as in C.
        start = time.thread_time()
        _ = batch.step(chosen)  # Held through the next step, as in any training loop.
        spent += time.thread_time() - start
    return GAMES * STEPS / spent


def threads_rate(spec: str, steps: list[Indexes], count: int) -> float:
    batches = [libgames.Batch(spec, GAMES, seed=1) for _ in range(count)]
    for batch in batches:
        batch.reset()
    start = time.perf_counter()
    with ThreadPoolExecutor(count) as pool:
        list(pool.map(replay, batches, [steps[:WARM_UP]] * count))
    return count / (time.perf_counter() - start)


def c_rate(program: str, spec: str) -> float:
    return float(subprocess.check_output([program, spec, str(GAMES), "0"]).split()[0])


def typical(figure: Callable[[], float], baseline: Callable[[], float],
            count: int) -> tuple[float, float]:
    rounds = [(figure(), baseline()) for _ in range(count)]
    return sorted(rounds, key=lambda pair: pair[0] / pair[1])[count // 2]


def main(program: str) -> None:
    print("| Game | Python | C | Ratio | Two threads, to one |\n|---|---|---|---|---|")
    for spec, count in ROUNDS.items():
        steps = random_indexes(spec)
        ours, limit = typical(lambda: python_rate(spec, steps), lambda: c_rate(program, spec),
                              count)
        two, one = typical(lambda: threads_rate(spec, steps, 2),
                           lambda: threads_rate(spec, steps, 1), count)
        print(f"| `{spec}` | {ours / 1e6:.3g} M steps/s | {limit / 1e6:.3g} M steps/s "
              f"| {ours / limit:.2f} | {two / one:.2f} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
