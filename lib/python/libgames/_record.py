"""A game as text: the set-up, then the moves."""

from __future__ import annotations

import json
from typing import Any

from ._arguments import Viewer, document, instance, number, viewer_of
from ._error import check, create
from ._games import own
from ._native import lib, text_of
from ._state import State, action_of, name_of
from ._voice import Voice, voice_of


class Record:
    """A copy of a start, and the moves played from it. `str()` gives the text to save.

    That text holds every secret, and every later version reads it.
    """

    __module__ = "libgames"

    def __init__(self, start: State) -> None:
        self._handle = create(lib.games_record_new, instance(start, State)._handle)

    @classmethod
    def parse(cls, text: str | bytes) -> Record:
        """Reads a record, or the bytes of its file, and replays it."""
        record = cls.__new__(cls)
        record._handle = create(lib.games_record_parse_among, own(), *document(text))
        return record

    @property
    def _current(self) -> int:
        return int(lib.games_record_state(self._handle))

    @property
    def state(self) -> State:
        """A copy of the current position. To play on in the record, call its own apply()."""
        return State._made_by(lib.games_state_clone, self._current)

    @property
    def moves(self) -> int:
        """How many moves it holds."""
        return int(lib.games_record_moves(self._handle))

    @property
    def history(self) -> list[str]:
        """Those moves, the first one first."""
        actions = [lib.games_record_action(self._handle, index) for index in range(self.moves)]
        return [name_of(self._current, action) for action in actions]

    def apply(self, move: str) -> None:
        """Plays a move and records it."""
        check(lib.games_record_apply(self._handle, action_of(self._current, move)))

    def undo(self, moves: int = 1) -> None:
        """Takes back the last moves."""
        check(lib.games_record_undo(self._handle, number(moves, "number of moves")))

    def replay(self, moves: int) -> State:
        """The position after the first moves. 0 gives the start."""
        count = number(moves, "number of moves")
        return State._made_by(lib.games_record_replay, self._handle, count)

    def events(self, viewer: Viewer = None, since: int | None = None) -> list[dict[str, Any]]:
        """What has happened as the viewer may know it: all, or after the first `since` moves."""
        events = lib.games_record_events(self._handle)
        return list(json.loads(text_of(lib.games_events_json, events, *self._from(since, viewer))))

    def story(self, viewer: Viewer = None, voice: Voice | str | None = None,
              since: int | None = None) -> str:
        """Those events in words, a sentence a line."""
        return text_of(lib.games_record_story, self._handle, *self._from(since, viewer),
                       voice_of(voice))

    def _from(self, since: int | None, viewer: Viewer) -> tuple[int, int]:
        seen_by = viewer_of(viewer, lib.games_state_players(self._current))
        if since is None:
            return 0, seen_by
        moves = number(since, "number of moves", self.moves)
        return lib.games_record_event_count(self._handle, moves), seen_by

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Record) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        return self.parse, (str(self),)

    def __str__(self) -> str:
        return text_of(lib.games_record_text, self._handle)

    def __repr__(self) -> str:
        return f"<Record {self.state.spec} moves={self.moves}>"
