"""The steps of one choice, sent as a list: all are played, or none."""

import os
import resource
import signal

from harness import Reply, ServerTest, Table, people

SEA = "battleship(width=4,height=3,fleet=1;2;3)"
FLEET = ["place A0 h", "place A1 h", "place A2 h"]


def play(table: Table, moves: object, **more: object) -> Reply:
    return table.post("/moves", {"position": table.position(), "moves": moves, **more})


class MoveLists(ServerTest):
    def test_a_fleet_is_one_request_and_outlasts_a_kill(self) -> None:
        table = self.server.table(SEA)
        self.assertEqual(play(table, FLEET).json, {"position": 3})
        self.expect(table.post("/moves", {"position": 0, "moves": FLEET}), "409 stale_position")
        table.play(FLEET[0])
        self.assertEqual(play(table, FLEET[1:]).json, {"position": 6})
        self.server.stop(signal.SIGKILL)
        self.server.start()
        self.assertEqual((table.position(), table.moves_on_disk()), (6, FLEET * 2))

    def test_a_refused_list_plays_nothing(self) -> None:
        table = self.server.table(SEA)
        self.expect(play(table, FLEET[:2] + ["place A1 h"]), "422 ships_overlap")
        self.expect(play(table, FLEET + FLEET[:1]), "422 not_now")
        for moves in ([], [7], "place A0 h", None):
            self.expect(play(table, moves), "400 bad_request")
        self.expect(play(table, FLEET, move=FLEET[0]), "400 bad_request")
        self.server.restart("--max-moves", "2")
        self.expect(play(table, FLEET), "409 too_many_moves")
        self.assertEqual((table.position(), table.moves_on_disk()), (0, []))

    def test_a_refusal_does_not_say_whether_a_shot_hits(self) -> None:
        table = self.server.table("battleship(players=1,width=3,height=1,fleet=1)", people(1))
        for pair in (["A0", "B0"], ["B0", "C0"], ["C0", "A0"]):
            self.expect(play(table, pair), "422 not_now")

    def test_the_record_never_holds_part_of_a_list(self) -> None:
        """A crash leaves what the file holds at that instant, so it must not be written to."""
        table = self.server.table(SEA)
        before = table.record_file.read_bytes()
        with table.record_file.open("rb") as file:
            self.expect(play(table, FLEET), "200")
            self.assertEqual(file.read(), before)
        self.assertEqual(table.record_file.read_text(), before.decode() + "\n".join(FLEET) + "\n")

    def test_a_disk_with_room_for_two_ships_takes_none(self) -> None:
        table = self.server.table(SEA)
        files = set(os.listdir(self.server.data))
        room = table.record_file.stat().st_size + len("place A0 h\n") * 2
        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE, (room, room))
        self.expect(play(table, FLEET), "507 disk_full")
        self.assertEqual((table.position(), table.moves_on_disk()), (0, []))
        self.assertEqual(set(os.listdir(self.server.data)), files)

    def test_a_draft_says_where_one_ship_could_go_while_the_others_stay(self) -> None:
        table = self.server.table(SEA)

        def draft(vary: object) -> Reply:
            return table.post("/draft", {"position": 0, "moves": FLEET, "vary": vary})

        self.assertCountEqual(
            draft(1).json["alternatives"],
            [f"place {at}" for at in ("B0 h", "C0 h", "A1 h", "B1 h", "C1 h",
                                      "B0 v", "C0 v", "D0 v", "D1 v")])
        for vary in (-1, 3, "1"):
            self.expect(draft(vary), "400 bad_request")
