"""The stated limits, and that one table cannot hold up another."""

import json
import os
import random
import select
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from harness import ServerTest, Table, bots, people, reply_on, wait_until

POST = "POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
CATALOG = "GET /api/catalog HTTP/1.1\r\nHost: localhost\r\n\r\n"
DAY = 86400


def rename_on_disk(table: Table) -> None:
    """Leaves a mark that shows only once the table has been read again."""
    path = table.record_file.with_suffix(".json")
    path.write_text(path.read_text().replace("Person 0", "Reloaded"))


def was_reloaded(table: Table) -> bool:
    return bool(table.get().json["seats"][0]["name"] == "Reloaded")


def crowd_out(outsider: Table, watched: list[Table], links: ExitStack) -> None:
    """Watches tables until there is no room for the outsider, which may win the first race."""
    def is_refused() -> bool:
        for table in watched:
            links.enter_context(table.watch(table.get().json["revision"]))
        return outsider.get().refusal == "503 too_many_open_tables"

    wait_until(is_refused)


class Limits(ServerTest):
    def test_a_body_has_16_kib_at_most(self) -> None:
        body = json.dumps({"spec": "ttt", "seats": people(2)}).encode()
        for size, outcome in ((16384, "201"), (16385, "413 body_too_large"),
                              (500000, "413 body_too_large")):
            self.expect(self.server.ask("POST", "/api/tables", body.ljust(size)), outcome)
        chunks = f"2001\r\n{' ' * 0x2001}\r\n" * 2 + "0\r\n\r\n"
        for rest in ("Content-Length: 99999999999\r\n\r\n",
                     "Transfer-Encoding: chunked\r\n\r\n" + chunks):
            with self.server.connect(POST + rest) as link:
                self.expect(reply_on(link), "413 body_too_large")

    def test_headers_have_32_kib_at_most(self) -> None:
        self.assertEqual(self.server.ask("GET", "/", Padding="x" * 33000).status, 431)

    def test_a_bots_budget_is_limited(self) -> None:
        self.expect(self.server.create("ttt", bots(2, "hard(simulations=20000)")), "201")
        for level in ("hard(simulations=20001)", " HARD ( Simulations = 0020001 ) "):
            self.expect(self.server.create("ttt", bots(2, level)), "422 budget_too_large")
        (budget,) = self.server.ask("GET", "/api/catalog").json["catalog"]["bots"][2]["options"]
        self.assertEqual((budget["name"], budget["max"]), ("simulations", 20000))

    def test_a_game_stops_at_the_limit_on_moves(self) -> None:
        self.server.restart("--max-moves", "3")
        robots, table = self.server.table("ttt", bots(2)), self.server.table()
        wait_until(lambda: robots.position() >= 3)
        table.play("0,0", "0,1", "0,2")
        self.expect(table.move(3, "1,1"), "409 too_many_moves")
        seen = robots.get().json
        self.assertEqual((seen["position"], seen["max_moves"], seen["stalled"]), (3, 3, None))

    def test_no_table_is_deleted_unless_that_is_asked_for(self) -> None:
        table = self.server.table()
        os.utime(table.record_file, (0, 0))
        self.server.restart()
        self.expect(table.get(), "200")

    def test_tables_on_disk_are_limited_until_old_ones_go(self) -> None:
        flags = ("--max-tables", "2", "--keep", "7")
        self.server.restart(*flags)
        old, recent = self.server.table(), self.server.table()
        recent.finish()
        self.expect(recent.post("/rematch", {}), "507 too_many_tables")
        self.server.restart(*flags)
        self.expect(self.server.create(), "507 too_many_tables")
        for table, days in ((old, 8), (recent, 6)):
            os.utime(table.record_file, (time.time() - days * DAY,) * 2)
        self.server.restart(*flags)
        self.expect(old.get(), "404 no_such_table")
        self.assertEqual({path.stem for path in self.server.data.iterdir()}, {recent.id})
        self.expect(self.server.create(), "201")

    def test_tables_in_memory_are_limited_to_those_in_use(self) -> None:
        self.server.restart("--max-open", "1")
        first, second = self.server.table(), self.server.table()
        for table in (first, second, first, second):
            table.step(random.Random(4))
        self.assertEqual((first.position(), second.position()), (2, 2))
        with ExitStack() as links:
            crowd_out(first, [second], links)

    def test_tables_of_bots_give_way_to_people_and_carry_on_later(self) -> None:
        self.server.restart("--max-open", "3")
        robots = [self.server.table("ttt", bots(2), pace=10000) for _ in range(4)]
        for table in robots:
            self.expect(table.get(), "200")
        with ExitStack() as links:
            crowd_out(robots[0], robots[1:], links)
            self.server.table("ttt", people(1) + bots(1)).finish()
        for table in robots:
            wait_until(lambda: table.post("/skip", {}).status == 200)
            table.finish()

    def test_a_wait_whose_client_has_left_frees_its_connection(self) -> None:
        self.server.restart("--max-connections", "2")
        table = self.server.table()
        start = time.monotonic()
        for _ in range(3):
            with table.watch(0), table.watch(0):
                pass
            wait_until(lambda: table.get().status == 200)
        self.assertLess(time.monotonic() - start, 20)

    def test_tables_that_keep_leaving_memory_lose_nothing(self) -> None:
        self.server.restart("--max-open", "4")
        tables = [self.server.table() for _ in range(40)]
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(Table.finish, tables))
        for table in tables:
            self.assertEqual(table.get("/record").text, table.record_file.read_text())

    def test_connections_are_limited(self) -> None:
        self.server.restart("--max-connections", "3")
        with ExitStack() as links:
            for _ in range(3):
                self.expect(reply_on(links.enter_context(self.server.connect(CATALOG))), "200")
            self.expect(self.server.ask("GET", "/"), "503 too_many_connections")
        wait_until(lambda: self.server.ask("GET", "/").status == 200)


class Memory(ServerTest):
    def test_a_finished_table_leaves_and_one_in_play_stays(self) -> None:
        finished, playing = self.server.table(), self.server.table()
        playing.play("1,1")
        rename_on_disk(playing)
        finished.finish()
        rename_on_disk(finished)
        wait_until(lambda: was_reloaded(finished), pause=0.3)
        self.assertFalse(was_reloaded(playing))

    def test_an_idle_table_leaves_and_a_watched_one_stays(self) -> None:
        self.server.restart("--idle", "1")
        idle, watched = self.server.table(), self.server.table()
        watched.get()
        with watched.watch(0):
            idle.play("1,1")
            rename_on_disk(idle)
            rename_on_disk(watched)
            wait_until(lambda: was_reloaded(idle), pause=2.2)
            self.assertFalse(was_reloaded(watched))
        idle.play("0,0")

    def test_bots_pause_when_nobody_looks(self) -> None:
        self.server.restart("--idle", "1")
        table = self.server.table("battleship", bots(2), pace=250)
        table.get()
        time.sleep(2.5)
        played = len(table.moves_on_disk())
        self.assertLessEqual(played, 5)
        self.assertGreater(table.get(f"?after={played}").json["position"], played)


class Independence(ServerTest):
    def test_stalled_clients_delay_nobody(self) -> None:
        table = self.server.table()
        with ExitStack() as links:
            for sent in ("", "GET / HT", POST, POST + "Content-Length: 9\r\n\r\n{", CATALOG * 300):
                for _ in range(8):
                    links.enter_context(self.server.connect(sent))
            links.enter_context(table.watch(0)).close()
            table.finish()
            self.expect(table.get("/record"), "200")

    def test_a_stuck_disk_holds_up_its_own_table_only_and_shows_nothing_early(self) -> None:
        stuck = self.server.table()
        stuck.get()
        stuck.record_file.unlink()
        os.mkfifo(stuck.record_file)  # Opening it to write blocks until there is a reader.
        with stuck.watch(0) as watcher, ThreadPoolExecutor(1) as pool, ExitStack() as readers:
            move = pool.submit(stuck.move, 0, "1,1")
            self.server.table("ttt", people(1) + bots(1)).finish()
            self.assertEqual(select.select([watcher], [], [], 0.3)[0], [])
            self.assertFalse(move.done())
            readers.callback(os.close, os.open(stuck.record_file, os.O_RDONLY | os.O_NONBLOCK))
            self.expect(move.result(), "500 storage_failed")
        self.assertEqual(stuck.position(), 0)
