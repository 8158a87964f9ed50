#!/usr/bin/env python3
"""The curves of calibration.py for hangman, where no word of the bot's dictionary fits.

The secret words come from a word list. The constants of lib/games/hangman/bots that name this file
are set so that these curves are level, on seeds below the default, in both languages.
"""

import argparse
import random
import unicodedata
from pathlib import Path

import libgames
from calibration import Curve, pairs


def play(spec: str, seed: int, letters: Curve, values: Curve) -> None:
    hard, state = libgames.Bot("hard"), libgames.State(spec)
    truth = hard.beliefs(state, "everything", 0)["letters"]
    given = []
    while state.to_move is not None:
        believed = hard.beliefs(state, 0, seed)
        best = hard.evaluate(state, seed)[0]
        if believed["words"] == 0:
            given.append((best.value + 1) / 2)
            for chance, is_in_word in pairs(believed["letters"], truth):
                letters.add(seed, chance, is_in_word)
        state.apply(best.move)
    for chance in given:
        values.add(seed, chance, (state.scores[0] + 1) / 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path, help="such as /usr/share/dict/american-english")
    parser.add_argument("--options", default="lang=en", help="such as lang=fr,tries=5")
    parser.add_argument("--games", type=int, default=6000)
    parser.add_argument("--first-seed", type=int, default=7_100_000)
    given = parser.parse_args()
    text = unicodedata.normalize("NFD", given.words.read_text(encoding="utf-8"))
    plain = text.encode("ascii", "ignore").decode().split()
    words = [word for word in plain if word.isalpha() and 6 <= len(word) <= 12]
    curves = {"letters": Curve(), "values": Curve()}
    for seed in range(given.first_seed, given.first_seed + given.games):
        spec = f"hangman({given.options},word={random.Random(seed).choice(words)})"
        play(spec, seed, curves["letters"], curves["values"])
    for name, curve in curves.items():
        for tenth in curve.tenths():
            print(f"{name}: given {tenth.given:6.1%}, happened {tenth.happened:6.1%}"
                  f" ± {tenth.error:4.1%}")


if __name__ == "__main__":
    main()
