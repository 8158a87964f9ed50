#!/usr/bin/env python3
"""Follows docs/your-game.md as a reader would: saves its files, and runs its commands.

Usage: check_your_game.py ROOT PROGRAMS LIBRARY COMPILER...
"""

import re
import sys

from reader import follow


def main(*arguments: str) -> None:
    shown = follow("docs/your-game.md", ["mines.c", "main.c"], *arguments)
    assert "Boom!" in shown and "<?>" not in shown
    assert "  a b c\n" in shown and "Player 1: hidden" in shown
    wins = re.search(r"^search\S* +(\d+) +(\d+)", shown, re.MULTILINE)
    assert wins is not None and int(wins[2]) > int(wins[1]) / 2


if __name__ == "__main__":
    main(*sys.argv[1:])
