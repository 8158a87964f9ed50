#!/usr/bin/env python3
"""Play any game of libgames as seat 0, with a bot in every other seat. It needs only ctypes."""

import argparse
import ctypes.util
import json
import os
import secrets
import sys
from ctypes import POINTER, byref, c_char_p, c_double, c_int, c_int32, c_size_t, c_uint64, c_void_p
from typing import Any, Callable

OK = 0
NOBODY = -1
YOU = 0


class Error(ctypes.Structure):
    _fields_ = [
        ("status", c_int), ("line", c_int), ("column", c_int), ("message", ctypes.c_char * 256)
    ]


# The result, then the arguments. Undeclared, a handle or a seed would be cut down to an int.
SIGNATURES: dict[str, list[Any]] = {
    "games_status_message": [c_char_p, c_int],
    "games_state_new": [c_void_p, c_char_p, c_uint64, POINTER(Error)],
    "games_state_free": [None, c_void_p],
    "games_state_to_move": [c_int, c_void_p],
    "games_state_apply_logged": [c_int, c_void_p, c_int32, c_void_p],
    "games_state_score": [c_double, c_void_p, c_int],
    "games_state_text": [c_size_t, c_void_p, c_int, c_char_p, c_size_t],
    "games_state_json": [c_size_t, c_void_p, c_int, c_char_p, c_size_t],
    "games_action_parse": [c_int, c_void_p, c_char_p, POINTER(c_int32)],
    "games_events_new": [c_void_p, POINTER(Error)],
    "games_events_free": [None, c_void_p],
    "games_events_clear": [None, c_void_p],
    "games_events_json": [c_size_t, c_void_p, c_size_t, c_int, c_char_p, c_size_t],
    "games_bot_new": [c_void_p, c_char_p, POINTER(Error)],
    "games_bot_free": [None, c_void_p],
    "games_bot_choose": [c_int, c_void_p, c_void_p, c_uint64, POINTER(c_int32)],
}


def load(path: str) -> ctypes.CDLL:
    try:
        lib = ctypes.CDLL(path)
        for name, (result, *arguments) in SIGNATURES.items():
            function = getattr(lib, name)
            function.restype, function.argtypes = result, arguments
    except (OSError, AttributeError) as fault:
        sys.exit(f"Cannot load libgames: {fault}")
    return lib


def create(constructor: Callable[..., int | None], *arguments: object) -> int:
    error = Error()
    return constructor(*arguments, byref(error)) or sys.exit(error.message.decode())


def text_of(function: Callable[..., int], *arguments: object) -> str:
    """Text comes out as from snprintf, so the first call only asks for its length."""
    buffer = ctypes.create_string_buffer(function(*arguments, None, 0) + 1)
    function(*arguments, buffer, len(buffer))
    return buffer.value.decode()


def your_move(lib: ctypes.CDLL, state: int, events: int) -> None:
    print(text_of(lib.games_state_text, state, YOU), end="")
    legal = json.loads(text_of(lib.games_state_json, state, YOU))["legal"]
    action = c_int32()
    while True:
        print(f"Your move, such as {legal[0]}?", flush=True)
        name = sys.stdin.buffer.readline() or sys.exit("The input ended before the game did.")
        status = lib.games_action_parse(state, name, byref(action))
        status = status or lib.games_state_apply_logged(state, action, events)
        if status == OK:
            return
        print(lib.games_status_message(status).decode())


def bot_move(lib: ctypes.CDLL, state: int, events: int, bot: int) -> None:
    action = c_int32()
    lib.games_events_clear(events)
    status = lib.games_bot_choose(bot, state, secrets.randbits(64), byref(action))
    status = status or lib.games_state_apply_logged(state, action, events)
    if status != OK:
        sys.exit(lib.games_status_message(status).decode())
    # A move's name can be a secret, such as where a ship lies. Its event is safe to show.
    event = json.loads(text_of(lib.games_events_json, events, 0, YOU))[0]
    print(f"Seat {event['seat']}: {event['move'] or 'a hidden move'}")


def play(lib: ctypes.CDLL, spec: bytes, level: bytes) -> None:
    state = create(lib.games_state_new, spec, secrets.randbits(64))
    bot = create(lib.games_bot_new, level)
    events = create(lib.games_events_new)
    while (seat := lib.games_state_to_move(state)) != NOBODY:
        if seat == YOU:
            your_move(lib, state, events)
        else:
            bot_move(lib, state, events, bot)
    print(text_of(lib.games_state_text, state, YOU), end="")
    print(f"Your score: {lib.games_state_score(state, YOU):g}")
    lib.games_events_free(events)
    lib.games_bot_free(bot)
    lib.games_state_free(state)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spec", nargs="?", default="ttt", help="such as 'bang(players=5)'")
    parser.add_argument("--level", default="normal", help="random, normal or hard")
    parser.add_argument("--library", help="the path of libgames.so, if it is not installed")
    options = parser.parse_args()
    path = options.library or ctypes.util.find_library("games")
    if path is None:
        parser.error("libgames is not installed; give its path with --library")
    play(load(path), os.fsencode(options.spec), os.fsencode(options.level))


if __name__ == "__main__":
    main()
