"""Games from outside: playing them, their secrets, and tables that wait for their game."""

import os
import signal
import subprocess
import time
from typing import Any

from harness import Reply, ServerTest, bots, people, program, wait_until

DAY = 86400


def game(name: str) -> tuple[str, str]:
    folder = "" if name in ("nim", "liars_dice") else "../tests/apps/table/"
    return ("--game", str(program(f"{folder}{name}.so")))


ALL = (*game("nim"), *game("liars_dice"), *game("rows"), *game("high_card"))


def item(seen: Any, name: str) -> Any:
    return next(each for each in seen["items"] if each["name"] == name)


def visible(seen: Any, name: str) -> list[int]:
    return [line["seat"] for line in item(seen, name)["lines"] if line["values"] is not None]


class Playing(ServerTest):
    flags = ALL

    def test_the_catalogue_ends_with_the_loaded_games_in_each_language(self) -> None:
        for lang, title in ("en", "Liar's dice"), ("fr", "Dés menteurs"):
            games = self.server.ask("GET", f"/api/catalog?lang={lang}").json["catalog"]["games"]
            self.assertEqual([each["name"] for each in games[-4:]],
                             ["nim", "liars_dice", "rows", "high_card"])
            self.assertEqual(games[-3]["title"], title)

    def test_a_spec_gives_its_seats_or_names_the_option_at_fault(self) -> None:
        def ask(spec: object) -> Reply:
            return self.server.ask("POST", "/api/spec?lang=fr", {"spec": spec})

        self.assertEqual(ask("high_card(rivals=7)").json,
                         {"players": 8, "refused_bots": ["perfect"]})
        self.assertIn("Joueurs", ask("liars_dice(players=7)").text)
        self.expect(ask(7), "400 bad_request")

    def test_each_is_played_to_its_end_reviewed_and_played_again(self) -> None:
        for spec, seats in [("nim", 2), ("liars_dice(dice=2)", 2), ("rows(size=3)", 2),
                            ("liars_dice(players=6,dice=1)", 6), ("high_card(rivals=0)", 1),
                            ("high_card(rivals=7)", 8)]:
            with self.subTest(spec):
                table = self.server.table(spec, people(1) + bots(seats - 1))
                hint = table.get("/hint").json["move"]
                self.assertIn(hint, table.get("", table.seat(0)).json["labels"])
                table.finish()
                end = table.get(f"/review?position={table.position()}").json
                self.assertEqual(end["view"]["winners"], table.replayed(*ALL)["winners"])
                self.assertIn("\nversion 1\n", table.get("/record").text)
                again = table.rematch(spec=end["view"]["spec"])
                self.assertEqual(again.get().json["view"]["spec"], end["view"]["spec"])

    def test_every_bot_that_is_not_refused_plays(self) -> None:
        for level in "random", "normal", "hard", "search":
            table = self.server.table("nim(heaps=1;2)", bots(2, level))
            wait_until(lambda: table.get().json["view"]["over"])

    def test_a_program_plays(self) -> None:
        command = f"mine={program('games-bot')} {' '.join(game('nim'))} random"
        self.server.restart(*game("nim"), "--program", command)
        table = self.server.table("nim", bots(2, "mine"))
        wait_until(lambda: table.get().json["view"]["over"])
        self.assertEqual([seat["program_failure"] for seat in table.get().json["seats"]],
                         [None, None])

    def test_eight_friends_by_invitation_each_see_only_their_own(self) -> None:
        table = self.server.table("high_card(rivals=7)", people(8), invite=True)
        for seat in range(8):
            table.claim(f"Friend {seat}")
        self.assertEqual(table.move(0, "swap", table.seat(0)).status, 200)
        self.server.restart(*ALL)
        for seat in range(8):
            reply = table.get("", table.seat(seat))
            self.assertEqual(visible(reply.json, "card"), [seat])
            self.assertEqual("swap" in reply.json["story"], seat == 0)
            self.assertTrue(reply.json["has_secrets"])
        for token in "host", "spectator", "invitation":
            reply = table.get("", table.tokens[token])
            self.assertNotRegex(reply.text, "<i>[JQKA]\\b")
        self.expect(table.get("/review"), "409 not_over")
        table.finish()
        self.assertEqual(visible(table.get("/review").json, "card"), list(range(8)))

    def test_the_games_of_these_tests_are_lawful(self) -> None:
        for name, *specs in [("high_card",), ("pile", "pile"), ("rows", "rows")]:
            command = [str(program("games-check")), "--playouts", "3", game(name)[1], *specs]
            self.assertIn("no fault found", subprocess.check_output(command, text=True))

    def test_no_draft_or_list_of_moves_looks_past_a_move(self) -> None:
        table = self.server.table("high_card(rivals=0)", people(1))
        self.assertEqual(table.post("/draft", {"position": 0, "moves": ["swap"]}).json,
                         {"unfinished": False})
        self.expect(table.post("/moves", {"position": 0, "moves": ["swap", "keep"]}), "422 not_now")

    def test_a_grid_says_what_the_last_move_changed(self) -> None:
        table = self.server.table("rows", people(2))
        self.assertEqual(table.get().json["changed"], {"board": []})
        table.play("mark 2 1", "mark 3 3")
        self.assertEqual(table.get().json["changed"], {"board": [12]})
        self.assertFalse(table.get().json["has_secrets"])
        table.play("pass", "pass")
        self.assertEqual(table.get().json["changed"], {"board": []})
        self.assertEqual(table.get("/review?position=1").json["changed"], {"board": [5]})

    def test_the_cell_that_was_played_is_told_from_those_that_it_changed(self) -> None:
        table = self.server.table("rows", people(2))
        self.assertEqual(table.get().json["played"], {"board": []})
        table.play("mark 2 1", "mark 2 2")
        self.assertEqual(table.get().json["changed"], {"board": [5, 6]})
        self.assertEqual(table.get().json["played"], {"board": [6]})
        table.play("pass", "pass")
        self.assertEqual(table.get().json["played"], {"board": []})
        self.assertEqual(table.get("/review?position=2").json["played"], {"board": [6]})

    def test_seats_have_the_titles_that_their_game_gives_them(self) -> None:
        table = self.server.table("rows", people(2))
        self.assertEqual(table.get().json["seat_titles"], ["Crosses", "Noughts"])
        self.assertEqual(table.get("?lang=fr").json["seat_titles"], ["Croix", "Ronds"])
        self.assertEqual(self.server.table("nim", people(2)).get().json["seat_titles"], [None] * 2)


class SecretGrid(ServerTest):
    flags = game("rows_2")

    def test_only_the_mover_is_told_which_cell_was_played(self) -> None:
        table = self.server.table("rows", people(2))
        table.play("mark 2 1")
        self.assertEqual([table.get(query).json["played"] for query in ("?seat=0", "?seat=1", "")],
                         [{"board": [5]}, {"board": []}, {"board": []}])


class Loading(ServerTest):
    def test_no_request_loads_a_game(self) -> None:
        for spec in "nim", game("nim")[1]:
            self.assertEqual(self.server.create(spec, people(2)).status, 422)

    def test_a_file_that_is_no_game_stops_the_start(self) -> None:
        command = [str(program("games-table")), "--port", "0", "--data", str(self.folder),
                   "--game", __file__]
        ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
        self.assertNotEqual(ended.returncode, 0)
        self.assertIn(os.path.basename(__file__), ended.stderr)


class Waiting(ServerTest):
    flags = game("rows")

    def files(self) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in self.server.data.iterdir()}

    def check_waits(self, flags: tuple[str, str], code: str, told: str) -> None:
        key = "5" * 32
        table = self.server.table("rows", people(2), key=key)
        table.play("mark 2 2", "mark 3 3")
        before = table.get().json
        self.server.stop(signal.SIGKILL)
        with table.record_file.open("a") as record:
            record.write("mark 4")  # Not even a torn line is touched.
        long_ago = time.time() - 400 * DAY
        for path in self.server.data.iterdir():
            os.utime(path, (long_ago, long_ago))
        files = self.files()

        self.server.start(*flags, "--keep", "30")
        self.assertEqual(self.server.log.read_text(),
                         f"games-table: {table.record_file}: kept until --game loads {told}\n")
        for reply in table.get(), table.get("/summary?lang=fr"), table.move(2, "pass"):
            self.expect(reply, f"503 {code}")
            self.assertIn("(rows, version 1)", reply.text)
        self.server.create("ttt", key=key)
        self.assertEqual(self.files(), files)

        self.server.restart(*game("rows"), "--keep", "30")
        self.assertEqual(table.get().json["view"], before["view"])
        table.play("mark 2 3")
        self.assertEqual(table.moves_on_disk(), ["mark 2 2", "mark 3 3", "mark 2 3"])

    def test_a_table_waits_for_a_game_that_is_not_loaded(self) -> None:
        self.check_waits(game("nim"), "game_not_loaded", "version 1 of 'rows'")

    def test_a_table_waits_for_its_own_version(self) -> None:
        self.check_waits(game("rows_2"), "game_version",
                         "version 1 of 'rows', in place of version 2")

    def test_a_table_whose_game_is_loaded_expires_like_any_other(self) -> None:
        table = self.server.table("rows", people(2))
        os.utime(table.record_file, (0, 0))
        self.server.restart(*game("rows"), "--keep", "30")
        self.expect(table.get(), "404 no_such_table")
