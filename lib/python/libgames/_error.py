"""The library's refusals, as an exception."""

from __future__ import annotations

from typing import Callable

from ._native import ErrorStruct, Handle, lib, text_of


class Error(ValueError):
    """A refusal, which has changed nothing. `str()` gives the cause in English.

    `status` is the number of a games_status, and `name` its stable key, such as "cell_taken".
    `line` and `column` count from 1 in the input, and are 0 if there is no such place.
    """

    __module__ = "libgames"

    def __init__(self, status: int, message: str = "", line: int = 0, column: int = 0) -> None:
        super().__init__(status, message, line, column)
        self.status = status
        self.name: str = lib.games_status_name(status).decode()
        self.message: str = message or lib.games_status_message(status).decode()
        self.line = line
        self.column = column

    def text(self, lang: str = "en") -> str:
        """The cause in a language, after its place if it has one."""
        message = self.message.encode(errors="replace")[:ErrorStruct.message.size - 1]
        error = ErrorStruct(self.status, self.line, self.column,
                            message.decode(errors="ignore").encode())
        return text_of(lib.games_error_text, error, lang.encode())

    def __str__(self) -> str:
        return self.text() if self.line else self.message


def check(status: int) -> None:
    """Raises unless the status is GAMES_OK."""
    if status:
        raise Error(status)


def error_of(error: ErrorStruct) -> Error:
    return Error(error.status, error.message.decode(errors="replace"), error.line, error.column)


def create(constructor: Callable[..., Handle], *arguments: object) -> Handle:
    """Calls a constructor, and raises what it reports."""
    error = ErrorStruct()
    handle = constructor(*arguments, error)
    if not handle:
        raise error_of(error)
    return handle
