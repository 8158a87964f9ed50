#!/usr/bin/env python3
"""Follows docs/your-bot.md as a reader would: saves its bots, and runs its commands.

Usage: check_your_bot.py ROOT PROGRAMS LIBRARY COMPILER...
"""

import re
import sys

from reader import follow


def main(*arguments: str) -> None:
    shown = follow("docs/your-bot.md", ["first.py", "search.c"], *arguments)
    assert shown.count("follows the protocol") == 2 and "forfeits" not in shown
    assert shown.count("cross-table") == 4 and "\n600 games" in shown
    wins = re.search(r"^search +200 +(\d+)", shown, re.MULTILINE)
    assert wins is not None and int(wins[1]) > 155, "the search is no better than chance"


if __name__ == "__main__":
    main(*sys.argv[1:])
