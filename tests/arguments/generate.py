#!/usr/bin/env python3
"""Usage: generate.py OUTPUT FOLDER_OF_HEADERS

Writes a test that calls every function of the headers with good arguments, then with each bad value
of each parameter. A parameter that it has no values for stops the build, so none is left out."""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from values import ACCEPTED, EXTREMES, REFUSALS, SUCCESSES, TEXTS, VALUES

GAME_LIST = (Path(__file__).resolve().parents[2] / "lib/meson.build").read_text(encoding="utf-8")
GAME_NAMES = re.findall(r"'(\w+)'", re.findall(r"game_names = .*", GAME_LIST)[0])
GAME_OF_HEADER = {name: i for i, name in enumerate(GAME_NAMES)}
FOR_AUTHORS = {"extras", "rng", "rules"}
PROLOGUE = """#include "arguments/fixture.h"
#include "support/stack.h"
#include <criterion/criterion.h>
#include <limits.h>
#include <string.h>
"""


@dataclass
class Function:
    result: str
    name: str
    parameters: list[str]

    def call(self, arguments: dict[str, str]) -> str:
        return f"{self.name}({', '.join(arguments[each] for each in self.parameters)})"

    def parameter(self, pattern: str) -> str | None:
        return next((each for each in self.parameters if re.fullmatch(pattern, each)), None)


def without_comments(header: Path) -> str:
    text = header.read_text(encoding="utf-8")
    return re.sub(r"/\*.*?\*/|^#(\\\n|[^\n])*|^GAMES_\w+_DECLS", "", text, flags=re.S | re.M)


def functions_in(code: str) -> Iterator[Function]:
    """Every statement with a parenthesis is a function or a pointer to one, so none slips past."""
    for statement in code.split(";"):
        if "(" in statement and "(*" not in statement:
            parts = re.fullmatch(r"(.*?) ?(\w+)\((.*)\)", " ".join(statement.split()))
            if parts is None:
                sys.exit(f"Cannot read: {statement}")
            yield Function(parts[1], parts[2], [] if parts[3] == "void" else parts[3].split(", "))


class Api:
    def __init__(self, code: str) -> None:
        self.handles = set(re.findall(r"typedef struct \w+ (\w+);", code))
        self.last_of_enum = {
            name: re.findall(r"(\w+) =", body)[-1]
            for name, body in re.findall(r"typedef enum (\w+) \{(.*?)\}", code, re.S)
        }

    def values(self, function: Function, parameter: str) -> list[str]:
        key = f"{function.name}: {parameter}"
        kind = parameter.removeprefix("const ").split()[0]
        for pattern, values in VALUES.items():
            if re.fullmatch(pattern, key):
                return values
        for pattern, text in TEXTS.items():
            if parameter.startswith("const char *") and re.fullmatch(pattern, key):
                return [text, "NULL"]
        if kind in self.handles:
            return [f"f->{kind}", "NULL"]
        if "*" in parameter and not parameter.startswith("const "):
            return ["(void *)f->out", "NULL"]
        if kind in self.last_of_enum:
            return ["1", "-1", f"{self.last_of_enum[kind]} + 1", *EXTREMES]
        sys.exit(f"values.py has no values for {key}")

    def release(self, function: Function) -> str:
        kind = function.result.removesuffix(" *")
        if kind not in self.handles or re.search("_(as|from)_state", function.name):
            return ""
        return f"{kind.removesuffix('_t')}_free(r);"


def success(function: Function) -> str:
    if function.name in SUCCESSES:
        return SUCCESSES[function.name]
    if function.result == "games_status":
        return "r == GAMES_OK"
    if function.parameter(r"char \*buffer"):
        return "r > 0 && r == strlen(f->text)"
    return "r != NULL" if "*" in function.result else "((void)r, true)"


def refusal(function: Function, value: str) -> str:
    if function.result == "games_status":
        return "r == GAMES_ERR_ARGUMENT" if value == "NULL" else "r != GAMES_OK"
    for pattern, answer in REFUSALS.items():
        if re.fullmatch(pattern, function.name):
            return answer
    if function.parameter(r"char \*buffer"):
        return "r == 0 && f->text[0] == 0"
    return "r == GAMES_NO_ACTION" if function.result == "games_action" else "r == 0"


def without_room(function: Function, good: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Text and lists give their whole length whatever the room, and write nothing past it."""
    place = function.parameter(r"char \*buffer|.* \*out")
    room = function.parameter("size_t (size|capacity)")
    if place is None or room is None:
        return
    whole = f"r == {function.call(good)}"
    untouched = "f->text[0] == UNWRITTEN && is_unchanged(f, game)"
    for pointer, size in [(good[place], "0"), ("NULL", "0"), ("NULL", "1")]:
        yield function.call(good | {place: pointer, room: size}), f"{untouched} && {whole}"
    if place == "char *buffer":
        cut = "f->text[0] == 0 && f->text[1] == UNWRITTEN"
        yield function.call(good | {room: "1"}), f"{cut} && {whole}"


def cases(api: Api, function: Function) -> Iterator[tuple[str, str]]:
    """Calls, each with what must then hold."""
    values = {each: api.values(function, each) for each in function.parameters}
    good = {each: choices[0] for each, choices in values.items()}
    error = function.parameter(r"games_error \*error")
    if not function.name.endswith("_free"):
        cleared = " && f->error.status == GAMES_OK" if error else ""
        yield function.call(good), success(function) + cleared
    yield from without_room(function, good)
    for parameter, choices in values.items():
        accepted = any(re.fullmatch(each, f"{function.name}: {parameter}") for each in ACCEPTED)
        for value in choices[1:]:
            bad = good | {parameter: value}
            refused = f"{refusal(function, value)} && is_unchanged(f, game)"
            if accepted:
                yield function.call(bad), success(function)
            elif error:
                yield function.call(bad), f"{refused} && has_cause(f)"
                yield function.call(bad | {error: "NULL"}), refused
            else:
                yield function.call(bad), refused


def test_of(api: Api, function: Function) -> str:
    lines = [f"static void call_{function.name}(size_t game)", "{"]
    for call, check in cases(api, function):
        result = "int r = 0;" if function.result == "void" else f"{function.result} r ="
        lines.append(
            f"    {{ fixture *f = open_fixture(game); {result} {call}; "
            f"close_fixture(f, {check}, {json.dumps(call)}); {api.release(function)} }}"
        )
    return "\n".join([*lines, "}\n"])


def main(output: Path, headers: list[Path]) -> None:
    # The headers for authors of games declare no function of the library.
    code = {each.stem: without_comments(each) for each in headers if each.stem not in FOR_AUTHORS}
    api = Api("".join(code.values()))
    parts = [PROLOGUE]
    for header, text in code.items():
        functions = list(functions_in(text))
        games = [GAME_OF_HEADER[header]] if header in GAME_OF_HEADER else GAME_OF_HEADER.values()
        parts += [test_of(api, function) for function in functions]
        calls = "".join(f'    run_on_small_stack(call_{each.name}, {game}, "{each.name}");\n'
                        for each in functions for game in games)
        if functions:
            parts.append(f"Test(arguments, bad_ones_are_refused_in_{header}_h)\n{{\n{calls}}}\n")
    output.write_text("\n".join(parts), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sorted(Path(sys.argv[2]).glob("*.h")))
