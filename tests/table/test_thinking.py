"""Bots and hints, on a server whose bots think until they are let go: see held_bot.c."""

import json
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator

from harness import ServerTest, Table, bots, people, wait_until


class Thinking(ServerTest):
    program_name = "../tests/table/held-table"

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.thought = Path(folder.name, "thought")
        os.environ["THOUGHT_FILE"] = str(self.thought)
        super().setUp()

    @contextmanager
    def held(self) -> Iterator[Any]:
        """Waits for a bot to think, and gives every secret of the state that it has."""
        wait_until(self.thought.exists)
        try:
            yield json.loads(self.thought.read_text())
        finally:
            self.thought.unlink()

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

    def test_a_hint_delays_nobody_and_names_the_position_that_it_answers(self) -> None:
        table = self.server.table()
        with ThreadPoolExecutor(1) as pool:
            for position, move in enumerate(("0,0", "1,1")):
                hint = pool.submit(table.get, "/hint")
                with self.held():
                    self.server.table().finish()
                    table.play(move)
                self.assertEqual(hint.result().json["position"], position)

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
