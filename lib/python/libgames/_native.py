"""The C library through ctypes: its signatures, its handles and its conventions."""

from __future__ import annotations

import ctypes
import sys
from ctypes import (
    POINTER, c_bool, c_char_p, c_double, c_int, c_int32, c_size_t, c_uint64, c_void_p
)
from importlib import resources
from typing import Any, Callable, ClassVar

# From the public headers.
ERR_ARGUMENT = 1
ERR_SYNTAX = 3
ERR_ENCODING = 4
ERR_NOT_A_MOVE = 11
ERR_GAME_OVER = 12
ERR_NOT_NOW = 14
ERR_BAD_RULES = 20
NOBODY = -1
EVERYTHING = -2
MAX_BATCH_MOVES = 10000


class ErrorStruct(ctypes.Structure):
    """A games_error."""

    _fields_ = [
        ("status", c_int), ("line", c_int), ("column", c_int), ("message", ctypes.c_char * 256)
    ]


class EvaluationStruct(ctypes.Structure):
    """A games_evaluation."""

    _fields_ = [("action", c_int32), ("proven", c_bool), ("value", c_double), ("ends_in", c_double)]


class JudgementStruct(ctypes.Structure):
    """A games_judgement."""

    _fields_ = [("played", EvaluationStruct), ("best", EvaluationStruct), ("cost", c_double)]


class Handle(c_void_p):
    """A pointer that is freed with its last reference, which a call in progress holds."""

    free: ClassVar[Callable[[int | None], None]]

    def __del__(self) -> None:
        # Another finalizer may still reach this object. The library refuses NULL.
        address, self.value = self.value, None
        type(self).free(address)


def _owned(kind: str) -> type[Handle]:
    free = getattr(lib, f"games_{kind}_free")
    free.restype, free.argtypes = None, [c_void_p]
    return type(f"{kind.title()}Handle", (Handle,), {"free": free})


def _declare(library: ctypes.CDLL, signatures: dict[str, list[Any]]) -> None:
    for name, (result, *arguments) in signatures.items():
        function = getattr(library, f"games_{name}")
        function.restype, function.argtypes = result, arguments


_FILE = "libgames.dll" if sys.platform in ("win32", "cygwin") else "libgames.so"
_PATH = str(resources.files(__name__.rpartition(".")[0]) / _FILE)

# These calls keep the GIL, so no thread sees a state or a record half changed.
lib = ctypes.PyDLL(_PATH)
# These release it, so the caller holds a lock on the bot or the batch.
parallel = ctypes.CDLL(_PATH)

_STATE, _RECORD, _VOICE, _BOT, _BATCH = map(_owned, ["state", "record", "voice", "bot", "batch"])
_ERROR = POINTER(ErrorStruct)
_TEXT = [c_char_p, c_size_t]
_OWN = POINTER(c_void_p)
_LIST = [c_void_p, c_size_t]

# The result, then the arguments.
_declare(lib, {
    "version": [c_char_p],
    "status_name": [c_char_p, c_int],
    "status_message": [c_char_p, c_int],
    "error_text": [c_size_t, _ERROR, c_char_p, *_TEXT],

    "rules_validate": [c_int, _OWN, _ERROR],
    "state_new_among": [_STATE, _OWN, c_char_p, c_uint64, POINTER(c_char_p), c_size_t, _ERROR],
    "state_from_json_among": [_STATE, _OWN, *_TEXT, c_uint64, _ERROR],
    "state_clone": [_STATE, c_void_p, _ERROR],
    "state_equal": [c_bool, c_void_p, c_void_p],
    "state_game": [c_char_p, c_void_p],
    "state_spec": [c_size_t, c_void_p, *_TEXT],
    "state_moves": [c_size_t, c_void_p],
    "state_max_legal": [c_size_t, c_void_p],
    "state_players": [c_int, c_void_p],
    "state_to_move": [c_int, c_void_p],
    "state_legal": [c_size_t, c_void_p, *_LIST],
    "state_check": [c_int, c_void_p, c_int32],
    "state_apply": [c_int, c_void_p, c_int32],
    "state_score": [c_double, c_void_p, c_int],
    "state_json": [c_size_t, c_void_p, c_int, *_TEXT],
    "state_snapshot": [c_size_t, c_void_p, *_TEXT],
    "state_key": [c_uint64, c_void_p, c_int],
    "state_text": [c_size_t, c_void_p, c_int, *_TEXT],
    "state_resample": [c_int, c_void_p, c_int, c_uint64],
    "state_playout": [c_size_t, c_void_p, c_uint64, c_size_t],
    "action_name": [c_size_t, c_void_p, c_int32, *_TEXT],
    "action_parse": [c_int, c_void_p, c_char_p, POINTER(c_int32)],
    "events_json": [c_size_t, c_void_p, c_size_t, c_int, *_TEXT],

    "record_new": [_RECORD, c_void_p, _ERROR],
    "record_parse_among": [_RECORD, _OWN, *_TEXT, _ERROR],
    "record_text": [c_size_t, c_void_p, *_TEXT],
    "record_state": [c_void_p, c_void_p],
    "record_replay": [_STATE, c_void_p, c_size_t, _ERROR],
    "record_moves": [c_size_t, c_void_p],
    "record_action": [c_int32, c_void_p, c_size_t],
    "record_apply": [c_int, c_void_p, c_int32],
    "record_undo": [c_int, c_void_p, c_size_t],
    "record_events": [c_void_p, c_void_p],
    "record_event_count": [c_size_t, c_void_p, c_size_t],

    "language": [c_char_p, c_size_t],
    "voice_new": [_VOICE, c_char_p, _ERROR],
    "voice_set_name": [c_int, c_void_p, c_int, c_char_p],
    "voice_set_games": [c_int, c_void_p, _OWN],
    "state_player_name": [c_size_t, c_void_p, c_int, c_void_p, *_TEXT],
    "state_rules": [c_size_t, c_void_p, c_void_p, *_TEXT],
    "state_overview": [c_size_t, c_void_p, c_int, c_void_p, *_TEXT],
    "state_prompt": [c_size_t, c_void_p, c_int, c_void_p, *_TEXT],
    "state_verdict": [c_size_t, c_void_p, c_int, c_void_p, *_TEXT],
    "action_text": [c_size_t, c_void_p, c_int32, c_void_p, *_TEXT],
    "record_story": [c_size_t, c_void_p, c_size_t, c_int, c_void_p, *_TEXT],
    "catalog_json": [c_size_t, c_void_p, *_TEXT],

    "bot_new": [_BOT, c_char_p, _ERROR],

    "observation_size": [c_size_t, c_void_p],
    "index_count": [c_size_t, c_void_p],
    "observation_layout": [c_size_t, c_void_p, *_TEXT],
    "state_observe": [c_size_t, c_void_p, c_int, *_LIST],
    "state_mask": [c_size_t, c_void_p, *_LIST],
    "index_to_action": [c_int, c_void_p, c_int32, POINTER(c_int32)],
    "action_to_index": [c_int, c_void_p, c_int32, POINTER(c_int32)],
    "batch_set_bot": [c_int, c_void_p, c_int, c_char_p],
    "batch_set_seed": [c_int, c_void_p, c_uint64],
    "batch_state": [c_void_p, c_void_p, c_size_t],
})
_declare(parallel, {
    "bot_choose": [c_int, c_void_p, c_void_p, c_uint64, POINTER(c_int32)],
    "bot_evaluate": [c_int, c_void_p, c_void_p, c_uint64, *_LIST, POINTER(c_size_t)],
    "bot_reason": [c_size_t, c_void_p, c_void_p, POINTER(EvaluationStruct), c_uint64, c_void_p,
                   *_TEXT],
    "bot_judge": [c_int, c_void_p, c_void_p, c_int32, c_uint64, POINTER(JudgementStruct)],
    "bot_beliefs": [c_size_t, c_void_p, c_void_p, c_int, c_uint64, *_TEXT],
    "bot_imagine": [c_int, c_void_p, c_void_p, c_int, c_uint64],
    "batch_new_among": [_BATCH, _OWN, c_char_p, c_size_t, c_uint64, _ERROR],
})
# games_batch_reset and games_python_step take only pointers and ints, and are quicker undeclared.


def text_of(function: Callable[..., int], *arguments: object, guess: int = 4096) -> str:
    """The whole text of a call that writes as snprintf does."""
    while True:
        buffer = (ctypes.c_char * guess)()
        length = function(*arguments, buffer, guess)
        if length < guess:
            return buffer.value.decode()
        guess = length + 1


def bytes_of(function: Callable[..., int], size: int, *arguments: object) -> bytearray:
    """The result of a call that lists `size` bytes."""
    result = bytearray(size)
    function(*arguments, (ctypes.c_uint8 * size).from_buffer(result), size)
    return result
