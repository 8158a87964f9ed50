"""Judging a game's moves, and opening a record file to do so."""

import os
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from harness import Reply, Server, ServerTest, Table, people, program, reply_on, wait_until

TESTS = Path(__file__).parents[2]
FILE_TYPE = "application/octet-stream"
LARGEST_FILE = 512 * 1024
BLUNDERS = ("1,1", "0,1", "0,0", "2,2", "2,1", "1,0", "0,2", "1,2", "2,0")
DRAW = ("1,1", "0,0", "2,2", "0,2", "0,1", "2,1", "1,0", "1,2", "2,0")


def record(spec: str, *moves: str) -> bytes:
    return "\n".join(["libgames 2", f"game {spec}", "moves", *moves, ""]).encode()


def upload(server: Server, content: bytes, query: str = "") -> Reply:
    return server.ask("POST", f"/api/records{query}", content, Content_Type=FILE_TYPE)


def opened(server: Server, content: bytes) -> Table:
    answer = upload(server, content).json
    return Table(server, answer["id"], {"host": answer["token"], "spectator": answer["token"]})


def played(server: Server, moves: tuple[str, ...]) -> Table:
    table = server.table()
    table.play(*moves)
    return table


def judged(table: Table, query: str = "") -> Any:
    wait_until(lambda: (seen := table.get("/chances").json)["judged"] == seen["total"])
    return table.get(f"/chances{query}").json


class Judging(ServerTest):
    flags = ("--game", str(program("nim.so")))

    def test_mistakes_are_marked_with_what_was_better_and_why(self) -> None:
        table = played(self.server, ("0,0", "1,1", "0,1", "2,2", "0,2"))
        seen = judged(table)
        self.assertEqual([move["seat"] for move in seen["moves"]], [0, 1, 0, 1, 0])
        self.assertEqual([move["played"]["value"] for move in seen["moves"]], [0, 0, 0, -1, 1])
        self.assertEqual(seen["costliest"], [[], [3]])
        mistake = seen["moves"][3]["mistake"]
        self.assertEqual((mistake["better_move"], mistake["cost"]), ("0,2", 0.5))
        self.assertIn("block", mistake["reason"])
        french = judged(table, "?lang=fr&position=3")["moves"][0]["mistake"]
        for field in ("played", "better", "reason"):
            self.assertNotEqual(french[field], mistake[field])

    def test_a_perfect_game_has_no_mistake(self) -> None:
        seen = judged(played(self.server, DRAW))
        self.assertEqual(seen["costliest"], [[], []])
        self.assertFalse(any("mistake" in move for move in seen["moves"]))

    def test_a_random_opening_is_nobodys_mistake(self) -> None:
        for opening, costliest in ((1, [[], [1]]), (2, [[], []])):
            table = opened(self.server, record(f"ttt\nopening {opening}", *BLUNDERS[:2]))
            self.assertEqual(judged(table)["costliest"], costliest)

    def test_nothing_is_judged_before_the_end(self) -> None:
        table = played(self.server, DRAW[:-1])
        self.expect(table.get("/chances"), "409 not_over")
        self.expect(table.get("/chances?position=x"), "400 bad_request")

    def test_a_game_from_outside_is_judged_the_same_again_and_from_its_record(self) -> None:
        table = self.server.table("nim", people(2))
        table.finish()
        first = judged(table)
        self.assertEqual(len(first["moves"]), table.position())
        self.server.restart(*self.flags)
        self.assertEqual(judged(table), first)
        self.assertEqual(judged(opened(self.server, table.get("/record").text.encode())), first)


class Work(ServerTest):
    program_name = "../tests/apps/table/held-table"

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.tally, self.hold = Path(folder.name, "judged"), Path(folder.name, "hold")
        self.tally.touch()
        os.environ.update(JUDGED_FILE=str(self.tally), HOLD_FILE=str(self.hold))
        super().setUp()
        self.addCleanup(self.hold.unlink, missing_ok=True)

    def calls(self) -> int:
        return self.tally.stat().st_size

    def test_a_game_is_judged_once_however_many_ask_and_after_it_has_left_memory(self) -> None:
        self.server.restart("--max-open", "1")
        table = played(self.server, BLUNDERS)
        with ThreadPoolExecutor(8) as pool:
            answers = list(pool.map(judged, [table] * 8))
        self.server.table().finish()
        self.assertEqual(answers, [judged(table)] * 8)
        self.assertEqual(self.calls(), len(BLUNDERS))

    def test_one_move_is_judged_at_a_time_and_nothing_waits_for_it(self) -> None:
        self.hold.touch()
        tables = [played(self.server, DRAW) for _ in range(3)]
        for table in tables:
            table.get("/chances")
        wait_until(self.calls)
        self.server.table().finish()
        for table in tables:
            self.assertEqual(table.get("/chances").json["judged"], 0)
            self.assertEqual(table.get("/review?position=2").json["position"], 2)
            table.rematch()
        self.assertEqual(self.calls(), 1)

    def test_a_review_pauses_while_nobody_asks(self) -> None:
        self.server.restart("--idle", "1")
        table = played(self.server, DRAW)
        self.hold.touch()
        table.get("/chances")
        time.sleep(1.1)
        self.hold.unlink()
        self.server.table().finish()
        self.assertLessEqual(self.calls(), 1)
        self.assertEqual(judged(table)["judged"], len(DRAW))

    def test_only_so_much_of_a_long_record_is_judged_and_only_so_many_at_once(self) -> None:
        self.server.restart("--game", str(program("../tests/apps/table/pile.so")))
        self.hold.touch()
        long = record("pile(rounds=1000)\nversion 1\nseed 1", *["play ace of spades"] * 4000)
        tables = [opened(self.server, long) for _ in range(32)]
        self.assertEqual(tables[0].get("/chances").json["total"], 3000)
        wait_until(lambda: "503 too_many_reviews" in [t.get("/chances").refusal for t in tables])


class Files(ServerTest):
    flags = ("--max-open", "1", "--max-tables", "1")

    def test_every_golden_record_opens_at_its_last_move(self) -> None:
        files = [*TESTS.glob("engine/golden/*.txt"), *TESTS.glob("apps/table/golden/**/*.record")]
        self.assertGreater(len(files), 30)
        for file in files:
            with self.subTest(file.name):
                table = opened(self.server, file.read_bytes())
                self.expect(table.get(f"/review?position={table.position()}&events=99999"), "200")

    def test_an_unfinished_game_can_be_reviewed_and_not_played(self) -> None:
        saved = b"\xef\xbb\xbf" + record("TTT", "1,1", "0,1").replace(b"\n", b"\r\n")
        table = opened(self.server, saved)
        self.assertEqual(judged(table)["costliest"], [[], [1]])
        self.assertEqual(table.get("/review?position=1").json["view"]["to_move"], 1)
        self.expect(table.move(2, "0,0"), "403 not_your_turn")
        self.expect(table.hand_over(0, "hard"), "403 not_a_player")
        self.expect(table.post("/rematch", {}), "403 not_a_player")
        self.expect(table.get("/chances", "0" * 32), "401 bad_token")
        self.assertEqual(judged(opened(self.server, record("ttt")))["moves"], [])

    def test_a_bad_file_is_refused_with_its_cause_in_either_language(self) -> None:
        good = record("ttt", "1,1")
        named = (TESTS / "engine/golden/bang-position.txt").read_text(encoding="utf-8")
        cases = [
            (b"", "422 syntax", "Not a record", "pas une partie"),
            (b"\x89PNG\r\n\x1a\n\0", "422 encoding", "NUL", "octet NUL"),
            (good.decode().encode("utf-16"), "422 encoding", "UTF-16", "est en UTF-16"),
            (named.encode("cp1252"), "422 encoding", "UTF-8", "ligne"),
            (good + b"1,1\n", "422 cell_taken", "line 5", "ligne 5"),
            (good.replace(b"2", b"9"), "422 later_format", "format", "ligne 1"),
            (record(f"{program('nim.so')}\nversion 1"), "422 unknown_name", "loaded", "chargé"),
            (record("nim\nversion 1"), "422 unknown_name", "'nim'", "pas été chargé"),
            (good.ljust(LARGEST_FILE + 1), "413 file_too_large", "512 KiB", "512 Kio"),
        ]
        for content, refusal, *words in cases:
            for lang, expected in zip(("en", "fr"), words):
                with self.subTest(content[:30], lang=lang):
                    reply = upload(self.server, content, f"?lang={lang}")
                    self.expect(reply, refusal)
                    self.assertIn(expected, reply.text)
        self.expect(upload(self.server, good.ljust(LARGEST_FILE)), "201")
        self.expect(self.server.ask("POST", "/api/records", good, Content_Type="text/plain"),
                    "415 not_a_file")
        with self.server.connect(self.head(10 ** 10)) as link:
            self.expect(reply_on(link), "413 file_too_large")
        self.server.restart("--max-moves", "8")
        self.expect(upload(self.server, record("ttt", *DRAW)), "413 too_many_moves")

    def test_the_seats_have_the_names_of_the_record(self) -> None:
        named = record('ttt\nplayer 1 "<b>Zoé"', "1,1")
        self.assertEqual(opened(self.server, named).get().json["names"], ["X", "<b>Zoé"])

    @staticmethod
    def head(size: int, more: str = "") -> str:
        return (f"POST /api/records HTTP/1.1\r\nHost: localhost\r\nContent-Type: {FILE_TYPE}\r\n"
                f"Content-Length: {size}\r\n{more}\r\n")

    def test_only_so_many_large_files_come_in_at_once(self) -> None:
        large = record("ttt").ljust(LARGEST_FILE)
        with ExitStack() as links:
            for _ in range(8):
                head = self.head(LARGEST_FILE, "Expect: 100-continue\r\n")
                self.assertIn(b"100", links.enter_context(self.server.connect(head)).recv(99))
            self.expect(upload(self.server, large), "503 too_many_files")
        wait_until(lambda: upload(self.server, large).status == 201)

    def test_files_take_only_each_others_place_and_nothing_on_disk(self) -> None:
        table = self.server.table()
        stored = sorted(self.server.data.iterdir())
        with table.watch(0) as waiting:
            files = [opened(self.server, record("ttt")) for _ in range(33)]
            self.expect(files[0].get(), "404 no_such_table")
            self.expect(files[-1].get(), "200")
            table.play("1,1")
            self.assertEqual(reply_on(waiting).json["position"], 1)
        self.assertEqual(sorted(self.server.data.iterdir()), stored)
