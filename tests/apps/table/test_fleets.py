"""Battleship with fleets that leave almost no water."""

from harness import ServerTest, bots, people, wait_until

SHORT_SHIPS = "battleship(fleet=" + ";".join(["4"] * 24) + ")"
LONG_SHIPS = "battleship(width=26,height=26,fleet=" + ";".join(["20"] * 32) + ")"


class CrowdedFleets(ServerTest):
    def expect_bots_to_finish(self, spec: str, level: str) -> None:
        table = self.server.table(spec, bots(2, level))
        wait_until(lambda: table.get("?events=999999").json["view"]["over"], pause=0.1)

    def test_random_finishes(self) -> None:
        self.expect_bots_to_finish(SHORT_SHIPS, "random")

    def test_normal_finishes(self) -> None:
        self.expect_bots_to_finish(SHORT_SHIPS, "normal")

    def test_the_second_seat_drafts_its_fleet(self) -> None:
        table = self.server.table(LONG_SHIPS, bots(1, "normal") + people(1))
        wait_until(lambda: table.get().json["view"]["to_move"] == 1)
        body = {"position": table.position(), "moves": ["place A0 h"]}
        self.assertEqual(len(table.post("/draft", body, table.seat(1)).json["rest"]), 31)
