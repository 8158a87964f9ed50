"""Hints: what one says, who is told of it, and a table without them."""

from concurrent.futures import ThreadPoolExecutor

from harness import GAMES, Reply, ServerTest, Table, people, reply_on

ADVICE = {"evaluation", "reason", "beliefs"}


def draft_hint(table: Table, *moves: str) -> Reply:
    return table.post("/draft", {"position": table.position(), "moves": moves, "hint": True})


def taken(table: Table) -> list[int]:
    return [seat["hints_taken"] for seat in table.get().json["seats"]]


class Advice(ServerTest):
    def test_a_hint_is_a_good_move_and_follows_the_game(self) -> None:
        table = self.server.table()
        table.play("0,0", "1,0", "0,1")
        with ThreadPoolExecutor(4) as pool:
            for reply in pool.map(table.get, ["/hint"] * 4):
                self.assertEqual((reply.json["position"], reply.json["move"]), (3, "0,2"))
        table.play("1,1")
        self.assertEqual(table.get("/hint").json["evaluation"][0],
                         {"move": "0,2", "value": 1, "proven": True, "ends_in": 1})

    def test_every_game_evaluates_each_legal_move_with_the_hint_first(self) -> None:
        for game in GAMES:
            with self.subTest(game):
                table = self.server.table(game)
                view = table.get(f"?seat={table.get('/summary').json['to_move']}").json["view"]
                hint = table.get("/hint").json
                self.assertEqual(set(hint), ADVICE | {"position", "move"})
                moves = [each["move"] for each in hint["evaluation"]]
                self.assertCountEqual(moves, view["legal"])
                self.assertEqual(moves[0], hint["move"])

    def test_another_language_changes_the_reason_alone(self) -> None:
        table = self.server.table("mnk(width=7,height=7,line=4)")
        table.play("3,1", "0,0", "3,2", "0,6", "3,3", "6,0")
        english, french = (table.get(f"/hint?lang={lang}").json for lang in ("en", "fr"))
        self.assertIn("win", english["reason"])
        self.assertIn("gagne", french["reason"])
        self.assertEqual({**french, "reason": ""}, {**english, "reason": ""})

    def test_beliefs_are_the_seats_own_and_not_the_truth(self) -> None:
        table = self.server.table("bang(players=5)", people(5))
        truth = table.replayed()
        roles = table.get("/hint").json["beliefs"]["roles"]
        for seat, real in enumerate(truth["seats"]):
            self.assertEqual(roles[seat][real["role"]] == 1, real["role"] == "sheriff")
        cells = self.server.table("battleship(players=1)", people(1)).get("/hint").json["beliefs"]
        self.assertLess(max(map(max, cells["cells"])), 0.5)

    def test_a_draft_has_the_same_advice(self) -> None:
        table = self.server.table("battleship(width=4,height=4,fleet=3;2)")
        hint = draft_hint(table, "place A0 h").json
        self.assertLess(ADVICE, set(hint))
        self.assertEqual(hint["hint"], hint["evaluation"][0]["move"])
        self.assertCountEqual([each["move"] for each in hint["evaluation"]], hint["view"]["legal"])


class Telling(ServerTest):
    def test_the_others_learn_that_a_hint_was_taken_and_nothing_more(self) -> None:
        table = self.server.table()
        before = table.get("", table.seat(1)).json
        with table.watch(before["revision"], table.seat(1)) as waiting:
            table.get("/hint", table.seat(0))
            after = reply_on(waiting).json
        self.assertEqual(after["hint_notices"], [
            {"kind": "hint", "name": "Person 0", "by": "", "position": 0, "event_count": 0}])
        self.assertEqual({key for key in after if after[key] != before[key]},
                         {"revision", "hint_notices", "seats"})
        self.assertEqual(after["seats"],
                         [{**before["seats"][0], "hints_taken": 1}, before["seats"][1]])

    def test_a_position_counts_once_with_its_drafts_even_after_a_restart(self) -> None:
        table = self.server.table("battleship(width=4,height=4,fleet=3;2)")
        table.post("/draft", {"position": 0, "moves": ["place A0 h"]})
        self.expect(table.get("/hint", table.seat(1)), "403 not_your_turn")
        self.assertEqual(taken(table), [0, 0])
        draft_hint(table, "place A0 h")
        self.assertEqual(taken(table), [1, 0])
        self.server.restart()
        self.expect(table.get("/hint"), "200")
        self.assertEqual(taken(table), [1, 0])
        table.play("place A0 h")
        table.get("/hint")
        self.assertEqual(taken(table), [2, 0])
        table.finish()
        rematch = table.rematch()
        self.assertEqual((taken(rematch), rematch.get().json["hint_notices"]), ([0, 0], []))

    def test_many_hints_push_out_no_change_of_a_seat(self) -> None:
        cells = [f"{column}{row}" for row in range(6) for column in "ABCDEF"]
        table = self.server.table("battleship(players=1,width=6,height=6,fleet=6;6;6;6;6;6)",
                                  people(1))
        table.post("/sit", {"seat": 0, "key": "0" * 32})
        for cell in cells[:-2]:
            self.expect(table.get("/hint"), "200")
            table.play(cell)
        seen = table.get().json
        self.assertEqual([each["position"] for each in seen["hint_notices"]], list(range(2, 34)))
        self.assertEqual((len(seen["notices"]), taken(table)), (1, [34]))


class WithoutHints(ServerTest):
    def expect_none(self, table: Table) -> None:
        self.assertIs(table.get().json["hints"], False)
        for reply in (table.get("/hint"), table.get("/hint", table.seat(0)), draft_hint(table),
                      draft_hint(table, "place A0 h")):
            self.expect(reply, "403 hints_off")
        plain = table.post("/draft", {"position": 0, "moves": ["place A0 h"]}).json
        self.assertEqual((ADVICE | {"hint"}) & set(plain), set())

    def test_no_route_gives_one_even_after_a_restart_or_in_a_rematch(self) -> None:
        table = self.server.table("battleship(width=4,height=4,fleet=3;2)", hints=False)
        self.expect_none(table)
        self.server.restart()
        self.expect_none(table)
        table.finish()
        self.expect_none(table.rematch())

    def test_they_are_on_unless_the_switch_is_false(self) -> None:
        for value in (True, None):
            self.assertIs(self.server.table(hints=value).get().json["hints"], True)
        for wrong in ("false", 0):
            self.expect(self.server.create(hints=wrong), "400 bad_request")
