"""A folder that each release wrote, and what that release answered for each of its tokens.

The files in golden/ are never edited: if a test here fails, the server is wrong.
"""

import copy
import json
import re
import shutil
from pathlib import Path
from typing import Any

from harness import ServerTest, Table

GOLDEN = Path(__file__).with_name("golden")
UNSAID = {
    "bang": {"ending": "death", "dodge_city": "false"},
    "battleship": {"touching": "true", "again": "false"},
}


def without_additions(now: Any, then: Any) -> Any:
    """`now` less the fields that later versions have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [without_additions(*pair) for pair in zip(now, then)]
    return now


def comparable(answer: Any) -> Any:
    """The order of legal moves is fixed within a version only, and 1.1 left options unsaid."""
    view = answer["view"]
    options = dict(re.findall(r"(\w+)=([^,)]+)", view["spec"]))
    options = {**UNSAID.get(view["game"], {}), **options}
    return {**answer, "view": {**view, "spec": options, "legal": sorted(view["legal"])}}


def after_spec(record: str) -> str:
    return record[record.index("\nseed "):]


def tokens_in(answers: dict[str, Any]) -> Any:
    """The host's tokens, with those that were claimed."""
    tokens = copy.deepcopy(next(iter(answers.values()))["tokens"])
    for token, answer in answers.items():
        if answer.get("holder") == "seat":
            tokens["seats"][answer["viewer"]] = token
    return tokens


class Release10(ServerTest):
    golden = GOLDEN
    games = {"ttt", "hangman", "battleship", "bang"}
    hints = {True}

    def setUp(self) -> None:
        super().setUp()
        self.answers = json.loads((self.golden / "answers.json").read_text(encoding="utf-8"))
        self.server.stop()
        for path in (self.golden / "tables").iterdir():
            shutil.copyfile(path, self.server.data / path.name)
        self.server.start()
        self.tables = [
            Table(self.server, name, tokens_in(answers)) for name, answers in self.answers.items()
        ]

    def test_every_token_is_told_what_it_was_told_then(self) -> None:
        self.maxDiff = None
        games = set()
        for table in self.tables:
            for token, then in self.answers[table.id].items():
                now = without_additions(table.get("", token).json, then)
                self.assertEqual(comparable(now), comparable(then))
                if then["position"] > 0 and not then["view"]["over"]:
                    games.add(then["view"]["game"])
        self.assertEqual(games, self.games)

    def test_a_table_has_hints_unless_they_were_turned_off(self) -> None:
        self.assertEqual({table.get().json["hints"] for table in self.tables}, self.hints)

    def test_looking_changes_no_file(self) -> None:
        for table in self.tables:
            self.expect(table.get(), "200")
        for path in (self.golden / "tables").iterdir():
            self.assertEqual((self.server.data / path.name).read_bytes(), path.read_bytes())

    def test_every_game_goes_on_to_its_end_and_a_rematch(self) -> None:
        for table in self.tables:
            for number, seat in enumerate(table.get().json["seats"]):
                if seat["free"]:
                    self.assertEqual(table.claim(seat["name"]).json["seat"], number)
            for token in [token for token in table.tokens["seats"] if token]:
                table.post("/ready", {"ready": True}, token)
            table.finish()
            saved = (self.golden / "tables" / table.record_file.name).read_text(encoding="utf-8")
            self.assertIn(after_spec(saved), table.get("/record").text)
            rematch = table.rematch()
            self.expect(rematch.get("", table.seat(0)), "200")


class Release11(Release10):
    """Invitations, Dodge City, a rematch, four in a row and house rules."""

    golden = GOLDEN / "1.1"
    games = {"mnk", "battleship", "bang"}


class Release12(Release10):
    """A shared screen, hints taken and turned off, and `perfect` in a seat."""

    golden = GOLDEN / "1.2"
    games = {"bang", "mnk", "ttt"}
    hints = {True, False}
