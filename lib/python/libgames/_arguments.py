"""Checks of what the classes that are written in Python are given."""

from __future__ import annotations

import operator
from typing import SupportsIndex

from ._error import Error
from ._native import ERR_ARGUMENT, Bot


def number(value: SupportsIndex, what: str, most: int, status: int = ERR_ARGUMENT) -> int:
    whole = operator.index(value)
    if not 0 <= whole <= most:
        raise Error(status, f"The {what} must be from 0 to {most}, not {whole}")
    return whole


def seat_of(seat: int, players: int) -> int:
    return number(seat, "seat", players - 1)


def bot_of(bot: Bot | str) -> Bot:
    return bot if isinstance(bot, Bot) else Bot(bot)
