"""Languages, the players' names, and the catalogue."""

from __future__ import annotations

import copy
import itertools
import json
from typing import Any, Sequence

from ._arguments import c_string, instance, names_of
from ._error import check, create
from ._games import own
from ._native import Handle, lib, text_of


class Voice:
    """A language, and names for the first seats. A name that is None leaves the usual one."""

    __module__ = "libgames"

    def __init__(self, lang: str = "en", names: Sequence[str | None] = ()) -> None:
        self._arguments = lang, names_of(names)
        self._handle = create(lib.games_voice_new, c_string(lang))
        for seat, name in enumerate(names):
            if name is not None:
                check(lib.games_voice_set_name(self._handle, seat, c_string(name)))

    def __repr__(self) -> str:
        return "Voice({!r}, names={!r})".format(*self._arguments)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments


def voice_of(voice: Voice | str | None) -> Handle | None:
    if voice is None:
        return None
    return (Voice(voice) if isinstance(voice, str) else instance(voice, Voice))._handle


def languages() -> list[str]:
    """The codes of the languages that a voice can speak."""
    codes = itertools.takewhile(bool, map(lib.games_language, itertools.count()))
    return [code.decode() for code in codes]


def catalog(voice: Voice | str | None = None) -> dict[str, list[dict[str, Any]]]:
    """The "games" and the "bots", each with its name, title, help and options."""
    # A copy, since threads may share the caller's.
    handle = voice_of(copy.copy(voice) if voice is not None else "en")
    check(lib.games_voice_set_games(handle, own()))
    entries: dict[str, list[dict[str, Any]]]
    entries = json.loads(text_of(lib.games_catalog_json, handle))
    return entries
