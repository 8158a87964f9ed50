"""Bots and hints, on a server whose bots think until they are let go: see held_bot.c."""

import json
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator

from harness import ServerTest, Table, bots, people, reply_on, wait_until


class Thinking(ServerTest):
    program_name = "../tests/apps/table/held-table"

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.thought = Path(folder.name, "thought")
        os.environ["THOUGHT_FILE"] = str(self.thought)
        self.no_threads = Path(folder.name, "no threads")
        os.environ["NO_THREADS_FILE"] = str(self.no_threads)
        super().setUp()

    @contextmanager
    def held(self) -> Iterator[Any]:
        """Waits for a bot to think, and gives every secret of the state that it has."""
        wait_until(self.thought.exists)
        try:
            yield json.loads(self.thought.read_text())
        finally:
            self.thought.unlink()

    def thinking(self) -> int:
        return len(list(self.thought.parent.glob("thinker.*")))

    def expect_a_resampled_copy(self, given: Any, table: Table, seat: int) -> None:
        true = table.replayed()
        self.assertEqual(given["seats"][seat]["hand"], true["seats"][seat]["hand"])
        self.assertNotEqual(given["draw_pile"], true["draw_pile"])

    def test_a_thinking_bot_delays_nobody(self) -> None:
        table = self.server.table("ttt", bots(1, "hard") + people(1))
        table.get()
        with self.held():
            self.server.table().finish()
            self.assertEqual(table.position(), 0)
        self.assertEqual(table.get("?after=0").json["position"], 1)

    def test_searches_among_bots_take_turns_and_a_persons_table_goes_ahead(self) -> None:
        cores = os.cpu_count() or 1
        crowd = [self.server.table("hangman", bots(1, "hard"), 10000) for _ in range(cores + 3)]
        mine = self.server.table("ttt", bots(1, "hard") + people(1), 10000)

        for table in crowd:
            table.get()
        wait_until(lambda: self.thinking() >= max(cores - 1, 1))
        self.server.table().finish()
        self.assertEqual(self.thinking(), max(cores - 1, 1))
        mine.get()
        wait_until(lambda: self.thinking() > max(cores - 1, 1))
        self.server.process.terminate()
        while self.server.process.poll() is None:
            self.thought.unlink(missing_ok=True)

    def test_without_a_thread_a_connection_gets_503_and_bots_say_so(self) -> None:
        table = self.server.table("ttt", people(1) + bots(1))
        head = f"/api/tables/{table.id}%s HTTP/1.1\r\nHost: localhost\r\n" \
               f"Authorization: Bearer {table.seat(0)}\r\n"
        move = '{"position":0,"move":"1,1"}'
        with self.server.connect(f"GET {head % ''}\r\n") as link:
            reply_on(link)
            self.no_threads.touch()
            for _ in range(5):
                self.expect(table.get(), "503 overloaded")
                self.expect(table.move(0, "1,1"), "503 overloaded")
            link.sendall(f"POST {head % '/moves'}Content-Type: application/json\r\n"
                         f"Content-Length: {len(move)}\r\n\r\n{move}".encode())
            reply_on(link)
            link.sendall(f"GET {head % ''}\r\n".encode())
            self.assertEqual(reply_on(link).json["stalled"]["code"], "overloaded")
        self.no_threads.unlink()
        table.get()
        with self.held():
            pass
        wait_until(lambda: table.position() == 2)

    def test_a_hint_delays_nobody_and_names_the_position_that_it_answers(self) -> None:
        table = self.server.table()
        with ThreadPoolExecutor(1) as pool:
            for position, move in enumerate(("0,0", "1,1")):
                hint = pool.submit(table.get, "/hint")
                with self.held():
                    self.server.table().finish()
                    table.play(move)
                self.assertEqual(hint.result().json["position"], position)

    def test_hints_take_turns_and_a_bot_moves_past_them(self) -> None:
        cores = os.cpu_count() or 1
        room = max(cores - 1, 1)
        crowd = [self.server.table() for _ in range(cores + 1)]
        mine = self.server.table("ttt", bots(1, "hard") + people(1))
        with ThreadPoolExecutor(len(crowd)) as pool:
            hints = [pool.submit(table.get, "/hint") for table in crowd]
            try:
                wait_until(lambda: self.thinking() >= room)
                self.server.table().finish()
                self.assertEqual(self.thinking(), room)
                mine.get()
                wait_until(lambda: self.thinking() > room)
            finally:
                while not all(hint.done() for hint in hints) or mine.position() == 0:
                    self.thought.unlink(missing_ok=True)

    def test_a_hint_is_not_given_to_a_token_that_was_withdrawn_meanwhile(self) -> None:
        table = self.server.seated("ttt", "Bob2")
        with ThreadPoolExecutor(1) as pool:
            hint = pool.submit(table.get, "/hint", table.seat(0))
            with self.held():
                table.post("/free", {"seat": 0, "name": "Bob2"})
            self.expect(hint.result(), "401 seat_freed")
        self.assertEqual(table.get().json["hint_notices"], [])

    def test_a_hint_is_found_on_a_resampled_copy_and_kept(self) -> None:
        table = self.server.table("bang")
        with ThreadPoolExecutor(1) as pool:
            hint = pool.submit(table.get, "/hint")
            with self.held() as given:
                self.expect_a_resampled_copy(given, table, given["to_move"])
        self.assertEqual(table.get("/hint").json, hint.result().json)

    def test_a_bot_is_given_a_resampled_copy(self) -> None:
        table = self.server.table("bang", bots(4), pace=10000)
        table.get()
        with self.held() as given:
            self.expect_a_resampled_copy(given, table, given["to_move"])
