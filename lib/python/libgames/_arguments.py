"""Python values as C takes them. Left to itself, ctypes wraps integers and cuts text at a NUL."""

from __future__ import annotations

import ctypes
import operator
import os
from typing import Literal, SupportsIndex, TypeVar, Union

from ._error import Error
from ._native import ERR_ARGUMENT, ERR_ENCODING, ERR_SYNTAX, EVERYTHING, NOBODY

Viewer = Union[int, Literal["everything"], None]
T = TypeVar("T")

MAX_SEED = 2**64 - 1
MAX_SIZE = ctypes.c_size_t(-1).value


def instance(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"Expected a {kind.__name__}, not {type(value).__name__}")
    return value


def number(value: SupportsIndex, what: str, most: int = MAX_SIZE,
           status: int = ERR_ARGUMENT) -> int:
    whole = operator.index(value)
    if not 0 <= whole <= most:
        raise Error(status, f"The {what} must be from 0 to {most}, not {whole}")
    return whole


def seed_of(seed: int | None) -> int:
    return int.from_bytes(os.urandom(8), "big") if seed is None else number(seed, "seed", MAX_SEED)


def seat_of(seat: int, players: int) -> int:
    return number(seat, "seat", players - 1)


def viewer_of(viewer: Viewer, players: int) -> int:
    if viewer is None:
        return NOBODY
    if not isinstance(viewer, str):
        return seat_of(viewer, players)
    if viewer != "everything":
        raise Error(ERR_ARGUMENT, f"A viewer is a seat, None or 'everything', not {viewer!r}")
    return EVERYTHING


def utf8(text: str) -> bytes:
    try:
        return instance(text, str).encode()
    except UnicodeEncodeError:
        raise Error(ERR_ENCODING) from None


def c_string(text: str) -> bytes:
    encoded = utf8(text)
    if b"\0" in encoded:
        raise Error(ERR_SYNTAX, "The text holds a NUL character")
    return encoded


def document(text: str | bytes) -> tuple[bytes, int]:
    """Text or a file's bytes, and their size."""
    encoded = bytes(text) if isinstance(text, (bytes, bytearray)) else utf8(text)
    return encoded, len(encoded)


def names_of(names: object) -> list[str | None]:
    if not isinstance(names, (list, tuple)):
        raise TypeError(f"Expected a list of names, not {type(names).__name__}")
    return list(names)
