"""Games from outside the library, which stay loaded until the process ends."""

from __future__ import annotations

import _ctypes
import ctypes
import os
import sys
import threading
from ctypes import c_void_p
from pathlib import Path

from ._error import Error, error_of
from ._native import ERR_BAD_RULES, ErrorStruct, lib

_lock = threading.Lock()
_tables: list[int] = []


class _TableStart(ctypes.Structure):
    """The first members of a games_rules."""

    _fields_ = [("table_size", ctypes.c_size_t), ("state_size", ctypes.c_size_t),
                ("name", ctypes.c_char_p)]


def own(*more: int) -> ctypes.Array[c_void_p] | None:
    """The loaded games, as the calls that end in `_among` take them."""
    tables = [*_tables, *more]
    return (c_void_p * (len(tables) + 1))(*tables) if tables else None


def load(path: str | os.PathLike[str]) -> str:
    """Loads a game's file, such as "./nim.so", and returns the name that specs call it by.

    A game is native code, and is trusted like the program. Loading a file again does nothing.
    """
    # In full, or the system would look for a bare name among its libraries.
    file = Path(path).resolve(strict=True)
    with _lock:
        try:
            library = ctypes.CDLL(str(file))
        except OSError as fault:
            raise Error(ERR_BAD_RULES, f"Cannot load the game: {fault}") from None
        try:
            table = _table_of(library)
        except Error as fault:
            # Left open, it would be found again in place of the mended file.
            close = "FreeLibrary" if sys.platform == "win32" else "dlclose"
            getattr(_ctypes, close)(library._handle)
            raise Error(fault.status, f"{file}: {fault}") from None
        if table not in _tables:
            _tables.append(table)
    return str(_TableStart.from_address(table).name, "ascii")


def _table_of(library: ctypes.CDLL) -> int:
    is_game = hasattr(library, "games_exported_rules")
    table = c_void_p.in_dll(library, "games_exported_rules").value if is_game else None
    if table is None:
        raise Error(ERR_BAD_RULES, "This is no game: it has no GAMES_EXPORT")
    error = ErrorStruct()
    if table not in _tables and lib.games_rules_validate(own(table), error):
        raise error_of(error)
    return table
