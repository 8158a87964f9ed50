#!/usr/bin/env python3
"""Trains a Bang! player against a table of `random`, on NumPy alone, then enters it in the arena.

The method is advantage actor-critic. One small network gives a score to each index, and a guess
of the game's result.
"""

import argparse
import shlex
import shutil
import subprocess
import sys
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

import libgames

Array = NDArray[Any]
Weights = dict[str, Array]

SPEC = "bang(players=5)"
GAMES, HORIZON, HIDDEN = 128, 16, 32
RATE, TRACE, CURIOSITY = 0.007, 0.9, 0.002
REPORTS = 20

# A few parts of the observation learn faster than all of it.
LAYOUT = libgames.State(SPEC).layout
PARTS = [LAYOUT[name] for name in ("role", "hidden_roles", "life", "hand_count", "range", "in_play",
                                   "question", "other")]
COLUMNS = np.r_[tuple(part.span for part in PARTS)]
SCALE = np.concatenate([np.full(np.prod(part.shape), 1 / part.max, np.float32) for part in PARTS])


def think(weights: Weights, observations: Array, masks: Array) -> tuple[Array, Array, Array, Array]:
    """The inputs, the hidden layer, each index's chance, and the expected score."""
    inputs = observations[:, COLUMNS] * SCALE
    hidden = np.tanh(inputs @ weights["in"] + weights["in_bias"])
    outputs = hidden @ weights["out"] + weights["out_bias"]
    scores = np.where(masks, outputs[:, 1:], -np.inf)
    chances = np.exp(scores - scores.max(axis=1, keepdims=True))
    return inputs, hidden, chances / chances.sum(axis=1, keepdims=True), outputs[:, 0]


def gradients(weights: Weights, inputs: Array, hidden: Array, chances: Array, played: Array,
              advantages: Array) -> Weights:
    """The way to make good moves likelier and the guess closer, and to go on exploring."""
    logs = np.log(chances + 1e-12)
    policy = -chances * (advantages[:, None] + CURIOSITY * (
        logs - (chances * logs).sum(axis=1, keepdims=True)))
    policy[np.arange(len(played)), played] += advantages
    outputs = np.column_stack([advantages / 4, policy])
    inner = outputs @ weights["out"].T * (1 - hidden**2)
    return {"in": inputs.T @ inner, "in_bias": inner.sum(axis=0),
            "out": hidden.T @ outputs, "out_bias": outputs.sum(axis=0)}


def play_round(weights: Weights, batch: libgames.Batch, step: libgames.Step,
               random: np.random.Generator, results: list[float]
               ) -> tuple[libgames.Step, list[Array]]:
    """Plays a few moves in each game. Returns the last step, and what gradients() needs."""
    seen, outcomes = [], []
    for _ in range(HORIZON):
        inputs, hidden, chances, value = think(weights, step.observations, step.masks)
        totals = chances.cumsum(axis=1)
        played = (totals > random.random((GAMES, 1)) * totals[:, -1:]).argmax(axis=1)
        step = batch.step(played)
        seen.append((inputs, hidden, chances, played))
        outcomes.append((value, step.rewards[:, 0], step.ended == 0))
        results.extend(step.rewards[step.ended != 0, 0])
    *_, target = think(weights, step.observations, step.masks)
    advantages: list[Array] = []
    for value, reward, goes_on in reversed(outcomes):
        advantages.insert(0, reward + goes_on * target - value)
        target = value + TRACE * advantages[0]
    return step, [np.concatenate(column) for column in (*zip(*seen), advantages)]


def train(rounds: int, seconds: float, seed: int) -> Weights:
    batch = libgames.Batch(SPEC, GAMES, seed, bots=dict.fromkeys(range(1, 5), "random"))
    step = batch.reset()
    random = np.random.default_rng(seed)
    outputs = 1 + batch.index_count
    shapes = {"in": (len(COLUMNS), HIDDEN), "in_bias": (HIDDEN,),
              "out": (HIDDEN, outputs), "out_bias": (outputs,)}
    weights: Weights = {name: np.zeros(shape, np.float32) for name, shape in shapes.items()}
    weights["in"] += random.normal(0, 0.3, shapes["in"])
    means = {name: np.zeros_like(array) for name, array in weights.items()}
    squares = {name: np.zeros_like(array) for name, array in weights.items()}
    results: list[float] = []
    start = time.monotonic()
    print("seconds     moves   games    won")
    for done in range(1, rounds + 1):
        step, experience = play_round(weights, batch, step, random, results)
        rate = RATE * (1 - (done - 1) / rounds) * (1 - 0.99**done)**0.5 / (1 - 0.9**done)
        for name, gradient in gradients(weights, *experience).items():  # Adam
            means[name] += 0.1 * (gradient - means[name])
            squares[name] += 0.01 * (gradient**2 - squares[name])
            weights[name] += rate * means[name] / (np.sqrt(squares[name]) + 1e-3)
        spent = time.monotonic() - start
        if results and (done * REPORTS % rounds < REPORTS or spent > seconds):
            won = results.count(1) / len(results)
            print(f"{spent:7.0f} {done * GAMES * HORIZON:9} {len(results):7} {won:6.1%}",
                  flush=True)
            results.clear()
        if spent > seconds:
            break
    return weights


def serve(weights: Weights) -> None:
    def choose(view: dict[str, Any]) -> str:
        state = libgames.State.from_view(view, seed=0)
        observations, masks = np.array([state.observe(view["to_move"])]), np.array([state.mask()])
        return state.move_at(think(weights, observations, masks)[2].argmax())

    libgames.serve(choose)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weights", default="bang-player.npz", help="where the player is kept")
    parser.add_argument("--rounds", type=int, default=750, help="how many updates to make")
    parser.add_argument("--seconds", type=float, default=240, help="when to stop if not done")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--arena", default="games-arena", help="the path of that program")
    parser.add_argument("--games", type=int, default=2000, help="how many to play there")
    parser.add_argument("--serve", action="store_true", help="be the saved player's program")
    options = parser.parse_args()
    if options.serve:
        return serve(dict(np.load(options.weights)))
    if not shutil.which(options.arena):
        parser.error(f"cannot find {options.arena}: install it, or give its path with --arena")
    weights: dict[str, Any] = train(options.rounds, options.seconds, options.seed)
    with open(options.weights, "wb") as file:
        np.savez(file, **weights)
    player = shlex.join([sys.executable, __file__, "--serve", "--weights", options.weights])
    command = [options.arena, SPEC, "--program", f"trained={player}", "--bots", "trained,random",
               "--baseline", "random", "--salt", "0", "--seeds", f"1..{options.games}"]
    print(f"\n{shlex.join(command)}\n", flush=True)
    sys.exit(subprocess.run(command).returncode)


if __name__ == "__main__":
    main()
