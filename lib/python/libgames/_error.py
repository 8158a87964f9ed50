"""The library's refusals, as an exception."""

from __future__ import annotations

from ._native import describe, error_text


class Error(ValueError):
    """A refusal, which has changed nothing. `str()` gives the cause in English.

    `status` is the number of a games_status, and `name` its stable key, such as "cell_taken".
    `line` and `column` count from 1 in the input, and are 0 if there is no such place.
    """

    __module__ = "libgames"

    def __init__(self, status: int, message: str = "", line: int = 0, column: int = 0) -> None:
        super().__init__(status, message, line, column)
        self.status = status
        self.name, usual = describe(status)
        self.message = message or usual
        self.line = line
        self.column = column

    def text(self, lang: str = "en") -> str:
        """The cause in a language, after its place if it has one."""
        message = self.message.encode(errors="replace")
        return error_text(self.status, message, self.line, self.column, lang)

    def __str__(self) -> str:
        return self.text() if self.line else self.message
