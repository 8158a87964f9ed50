"""The bot `perfect` at a table, and the exact advice that it gives."""

from harness import ServerTest, bots, people, program, wait_until

FOUR = "mnk(width=7,height=6,line=4,gravity=true)"
SLOW = "mnk(width=8,height=7,line=4,gravity=true)"


class Perfect(ServerTest):
    def test_it_sits_only_where_it_is_quick(self) -> None:
        for spec, refused in (FOUR, []), ("ttt", []), (SLOW, ["perfect"]), ("mnk", ["perfect"]):
            answer = self.server.ask("POST", "/api/spec", {"spec": spec}).json
            self.assertEqual(answer["refused_bots"], refused)
        for spec in SLOW, "battleship":
            self.expect(self.server.create(spec, bots(2, "Perfect()")), "422 unsolvable")
            table = self.server.table(spec, people(2))
            self.expect(table.hand_over(0, "perfect", table.seat(0)), "422 unsolvable")

    def test_the_hint_and_the_review_of_four_in_a_row_are_exact(self) -> None:
        table = self.server.table(FOUR, people(2))
        best = table.get("/hint").json["evaluation"][0]
        self.assertEqual(best, {"move": "5,3", "value": 1, "proven": True, "ends_in": 41})
        table.play("5,2", "5,0", "4,2", "4,0", "3,2", "3,0", "2,2")
        wait_until(lambda: table.get("/chances").json["judged"] == 7)
        moves = table.get("/chances").json["moves"]
        self.assertTrue(all(move["played"]["proven"] for move in moves))
        mistake = moves[0]["mistake"]
        self.assertEqual((mistake["better_move"], mistake["cost"]), ("5,3", 0.5))

    def test_a_table_goes_on_without_the_program_that_had_its_name(self) -> None:
        self.server.restart("--program", f"perfect={program('games-bot')}")
        table = self.server.table("mnk", people(1) + bots(1, "perfect"))
        self.server.restart()
        table.play("7,7")
        wait_until(lambda: table.position() == 2)
