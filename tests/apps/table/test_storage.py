"""What is on disk: crashes, damage, a full disk, and starting and stopping."""

import http.client
import os
import random
import resource
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

from harness import PATIENCE, ServerTest, Table, bots, people, program, reply_on, wait_until

Acknowledged = list[tuple[Table, list[tuple[int, str]]]]


class Crashes(ServerTest):
    def play_until_cut_off(self, spec: str, seats: object, known: Acknowledged) -> None:
        """Carries on at the last table, and makes a new one whenever a game ends."""
        dice = random.Random(len(known))
        try:
            while True:
                while known and (played := known[-1][0].step(dice)):
                    known[-1][1].append(played)
                known.append((self.server.table(spec, seats), []))
        except (OSError, http.client.HTTPException):
            return

    def test_kill_at_any_moment_loses_no_acknowledged_move(self) -> None:
        specs = ["ttt", "hangman", "battleship", "bang", "bang"]
        seats = [people(2), people(1), people(1) + bots(1), people(4), people(1) + bots(3)]
        known: list[Acknowledged] = [[] for _ in specs]
        dice = random.Random(3)
        for _ in range(15):
            with ThreadPoolExecutor(len(specs)) as pool:
                players = pool.map(self.play_until_cut_off, specs, seats, known)
                time.sleep(dice.uniform(0.02, 0.3))
                self.server.stop(signal.SIGKILL)
            self.server.start()
            list(players)
        self.assertTrue(any(moves for tables in known for _, moves in tables))
        for table, moves in (each for tables in known for each in tables):
            table.finish()
            recorded = table.get("/record").text.partition("\nmoves\n")[2].splitlines()
            self.assertEqual([(position, recorded[position]) for position, _ in moves], moves)

    def test_bots_carry_on_when_someone_looks(self) -> None:
        table = self.server.table("ttt", bots(2), pace=200)
        table.get("?after=0")
        self.server.stop(signal.SIGKILL)
        before = table.moves_on_disk()
        self.server.start()
        table.finish()
        self.assertEqual(table.moves_on_disk()[: len(before)], before)
        self.assertTrue(table.replayed()["over"])

    def test_a_torn_line_is_dropped_even_if_it_is_a_move(self) -> None:
        for torn in (b"B1", b"B", b"\0\0\0"):
            table = self.server.table("battleship(players=1,height=20)", people(1))
            table.play("A0")
            self.server.stop(signal.SIGKILL)
            with table.record_file.open("ab") as file:
                file.write(torn)
            self.server.start()
            self.assertEqual((table.position(), table.moves_on_disk()), (1, ["A0"]))
            table.play("B12")
            self.assertEqual(table.moves_on_disk(), ["A0", "B12"])

    def test_a_damaged_file_stops_its_own_table_only_and_is_left_alone(self) -> None:
        sound = self.server.table()
        damaged = {}
        for suffix, content in (
            (".record", b""),
            (".record", bytes(range(256))),
            (".record", b"libgames 2\ngame ttt\n"),
            (".record", b"libgames 2\ngame ttt\nmoves\n1,1\n1,1\n0,0"),
            (".record", b"libgames 2\ngame bang\nmoves\n"),
            (".json", b""),
            (".json", b'{"format": 1, "seats": [{"name": "A"}, {"name": "B"}], "tokens": {}}'),
            (".json", b" " * 100000),
        ):
            table = self.server.table()
            damaged[table.record_file.with_suffix(suffix)] = table, content
        self.server.stop()
        for path, (_, content) in damaged.items():
            path.write_bytes(content)
        self.server.start()
        for path, (table, content) in damaged.items():
            self.expect(table.get(), "500 damaged_table")
            self.assertEqual(path.read_bytes(), content)
            self.assertIn(path.name, self.server.log.read_text())
        sound.finish()

    def test_half_written_files_are_cleared_and_no_others(self) -> None:
        table = self.server.table()
        draft = self.server.data / f"{table.id}.json.aB3dE9"
        others = [draft.with_name("notes.json.aB3dE9"), draft.with_name(f"{table.id}.record.bak")]
        for path in (draft, *others):
            path.touch()
        self.server.restart()
        self.assertEqual([p.exists() for p in (draft, *others)], [False, True, True])
        self.expect(table.get(), "200")


class FullDisk(ServerTest):
    def limit_files_to(self, size: int) -> None:
        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE,
                         (size, resource.RLIM_INFINITY))

    def test_a_move_is_refused_and_nothing_changes(self) -> None:
        table = self.server.table()
        table.play("0,0")
        file, seen = table.record_file.read_bytes(), table.get().json
        for room in range(len("1,1\n")):
            self.limit_files_to(len(file) + room)
            self.expect(table.move(1, "1,1"), "507 disk_full")
            self.assertEqual((table.record_file.read_bytes(), table.get().json), (file, seen))
        self.limit_files_to(resource.RLIM_INFINITY)
        table.play("2,2")
        self.assertEqual(table.moves_on_disk(), ["0,0", "2,2"])

    def test_a_bot_tries_again(self) -> None:
        table = self.server.table("ttt", people(1) + bots(1))
        self.limit_files_to(table.record_file.stat().st_size + len("1,1\n"))
        table.play("1,1")
        seen = table.get("?after=1&presence=0").json
        self.assertEqual((seen["position"], seen["stalled"]["code"]), (1, "disk_full"))
        self.limit_files_to(resource.RLIM_INFINITY)
        wait_until(lambda: len(table.moves_on_disk()) == 2)
        self.assertIsNone(table.get().json["stalled"])

    def test_a_change_of_seats_is_refused_whole(self) -> None:
        table = self.server.table(invite=True)
        table.claim("Ann")
        seen = table.get().json
        self.limit_files_to(100)
        for reply in (table.claim("Bob"), table.hand_over(0, "normal", table.seat(0)),
                      table.post("/pace", {"pace": 7})):
            self.expect(reply, "507 disk_full")
        self.assertEqual(table.get().json, seen)

    def test_a_table_or_a_rematch_is_refused_whole(self) -> None:
        table = self.server.table()
        table.finish()
        files = {path: path.read_bytes() for path in self.server.data.iterdir()}
        seating_size = table.record_file.with_suffix(".json").stat().st_size
        for size in (0, 100):
            self.limit_files_to(size)
            self.expect(self.server.create(), "507 disk_full")
        for size in (0, 100, seating_size):
            self.limit_files_to(size)
            self.expect(table.post("/rematch", {}), "507 disk_full")
        self.assertEqual({path: path.read_bytes() for path in self.server.data.iterdir()}, files)
        self.assertIsNone(table.get().json["rematch"])


class StartAndStop(ServerTest):
    def test_a_start_that_cannot_work_names_the_cause(self) -> None:
        free = str(self.folder / "free")
        for flags, status, cause in (
            (["--port", "0", "--data", str(self.server.data)], 1, "another server"),
            (["--port", "0", "--data", str(self.server.log)], 1, "Not a directory"),
            (["--port", str(self.server.port), "--data", free], 1, "--port"),
            (["--port", "65536", "--data", free], 2, "--port"),
            (["--port", "0", "--data", free, "--listen", "not an address"], 2, "--listen"),
        ):
            run = subprocess.run([str(program("games-table")), *flags], capture_output=True,
                                 text=True, timeout=PATIENCE)
            self.assertEqual((run.returncode, run.stdout), (status, ""))
            self.assertIn(cause, run.stderr)

    def test_the_default_folder_is_the_users(self) -> None:
        for variable, below in (("XDG_DATA_HOME", "."), ("HOME", ".local/share")):
            settings = {**os.environ, "XDG_DATA_HOME": "", variable: str(self.folder)}
            with subprocess.Popen([str(program("games-table")), "--port", "0"], env=settings,
                                  stdout=subprocess.PIPE) as process:
                assert process.stdout is not None
                process.stdout.readline()
                process.terminate()
            self.assertEqual(process.returncode, 0)
            self.assertTrue((self.folder / below / "libgames/tables").is_dir())

    def test_a_signal_ends_every_wait(self) -> None:
        for how in (signal.SIGINT, signal.SIGTERM):
            table = self.server.table("ttt", bots(2), pace=10000)
            with table.watch(0), self.server.connect("GET /"), table.watch(7) as answered:
                reply_on(answered)
                start = time.monotonic()
                self.server.stop(how)
                self.assertLess(time.monotonic() - start, 9)
            self.assertEqual(table.moves_on_disk(), [])
            self.server.start()
