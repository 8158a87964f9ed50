"""Times VectorEnv.step as a share of Batch.step, on the same random games against `random` bots.

Choosing the actions is not timed. The two take turns, in processor time, and the round with the
median ratio is reported.
"""

import time
from typing import Any, Callable

import numpy as np
from numpy.typing import NDArray

from libgames.gymnasium import VectorEnv

SPECS = ["ttt", "mnk(width=7,height=6,line=4,gravity=true)", "mnk", "hangman", "battleship",
         "bang(players=5)"]
STEPS = {16: 1000, 256: 150, 4096: 60}  # By the number of games.
ROUNDS = 5


def random_actions(env: VectorEnv) -> list[NDArray[np.intp]]:
    random, steps = np.random.default_rng(1), []
    _, info = env.reset(seed=1)
    for _ in range(STEPS[env.num_envs]):
        masks = info["action_mask"]
        steps.append((masks * random.integers(1, 128, masks.shape, np.int8)).argmax(axis=1))
        *_, info = env.step(steps[-1])
    return steps


def rate(env: VectorEnv, step: Callable[[Any], object], steps: list[NDArray[np.intp]]) -> float:
    env.reset(seed=1)
    start = time.thread_time()
    for actions in steps:
        _ = step(actions)  # Held through the next step, as in any training loop.
    return env.num_envs * len(steps) / (time.thread_time() - start)


def cell(spec: str, count: int) -> str:
    env = VectorEnv(spec, count, bots="random")
    steps = random_actions(env)
    rounds = [(rate(env, env.step, steps), rate(env, env.batch.step, steps)) for _ in range(ROUNDS)]
    ours, limit = sorted(rounds, key=lambda pair: pair[0] / pair[1])[ROUNDS // 2]
    return f"{ours / limit:.2f} of {limit / 1e6:.3g} M steps/s"


def main() -> None:
    print("| Game |", *(f"{count:,} games |" for count in STEPS))
    print("|---" * (len(STEPS) + 1) + "|")
    for spec in SPECS:
        print(f"| `{spec}` |", *(f"{cell(spec, count)} |" for count in STEPS), flush=True)


if __name__ == "__main__":
    main()
