"""Drafts, the reasons behind a greyed card, and a game's review."""

from harness import Reply, ServerTest, Table, people


def draft(table: Table, *moves: object, token: str = "") -> Reply:
    return table.post("/draft", {"position": table.position(), "moves": moves}, token)


class Teaching(ServerTest):
    def bang(self, first: str, second: str = "") -> Table:
        return self.server.set_table("bang", people(4), [
            f"seat 0 role=outlaw {first}", f"seat 1 role=sheriff {second}",
            "seat 2 role=outlaw in_play=jail:4H", "seat 3 role=renegade in_play=jail:JS,mustang:9H",
            "draw beer:6H,duel:8C,saloon:5H", "turn 0 play"])

    def test_a_draft_is_unfinished_until_something_comes_of_it_and_plays_nothing(self) -> None:
        table = self.bang("character=sid_ketchum life=1 hand=missed:2S,missed:3S,stagecoach:9S")
        step = draft(table, "heal", "discard missed:2S").json
        self.assertEqual((step["unfinished"], step["view"]["seats"][0]["hand"]),
                         (True, ["missed:3S", "stagecoach:9S"]))
        words = {"prompt", "verdict", "labels", "goals", "rules", "overview", "names", "unplayable"}
        self.assertEqual(set(step), {"unfinished", "view", "parts"} | words)
        self.assertEqual(step["prompt"], "Discard one more card to regain a life point.")
        for moves in (("heal", "discard missed:2S", "discard missed:3S"), ("play stagecoach:9S",)):
            self.assertEqual(draft(table, *moves).json, {"unfinished": False})
        self.expect(draft(table, "play stagecoach:9S", "play beer:6H"), "422 not_now")
        self.expect(draft(table, "heal", "discard beer:6H"), "422 not_in_hand")
        self.expect(draft(table, "heal", token=table.seat(1)), "403 not_your_turn")
        self.expect(draft(table, 7), "400 bad_request")
        self.expect(table.post("/draft", {"position": 1, "moves": []}), "409 stale_position")
        self.assertEqual(table.moves_on_disk(), [])

    def test_only_the_seat_to_move_gets_the_parts_of_its_moves(self) -> None:
        table = self.bang("hand=cat_balou:KH")
        look = table.get("?seat=0").json
        self.assertEqual(list(look["parts"]), look["view"]["legal"])
        self.assertEqual(look["parts"]["play cat_balou:KH 2 jail:4H"], {
            "verb": "play_at_card", "card": "cat_balou:KH", "target": 2, "target_card": "jail:4H"})
        for query in ("", "?seat=1"):
            self.assertEqual(table.get(query).json["parts"], {})

    def test_a_draft_hints_at_its_next_step(self) -> None:
        table = self.bang("character=sid_ketchum life=1 hand=missed:2S,missed:3S")

        def hint(*moves: str) -> object:
            body = {"position": 0, "moves": moves, "hint": True}
            return table.post("/draft", body).json.get("hint")

        self.assertIn(hint("heal"), ("discard missed:2S", "discard missed:3S"))
        self.assertIsNone(hint("heal", "discard missed:2S", "discard missed:3S"))
        self.assertIn(table.get("/hint").json["move"], ("heal", "end"))
        self.assertEqual(table.moves_on_disk(), [])

    def test_a_draft_of_a_shot_does_not_say_whether_it_hits(self) -> None:
        table = self.server.table("battleship(players=1,width=3,height=1,fleet=1)", people(1))
        self.assertEqual([draft(table, cell).json for cell in ("A0", "B0", "C0")],
                         [{"unfinished": False}] * 3)
        self.expect(draft(table, "A0", "B0"), "422 not_now")

    def test_a_draft_of_a_fleet_says_whether_the_rest_fits(self) -> None:
        table = self.server.table("battleship(width=3,height=2,fleet=1;2;3)")
        self.assertEqual(draft(table, "place A0 h").json["rest"], ["place B0 h", "place A1 h"])
        stuck = draft(table, "place B0 h").json
        self.assertEqual((stuck["rest"], "place A1 h" in stuck["view"]["legal"]), (None, True))
        self.expect(draft(table, "place B0 h", "place A0 h"), "422 ships_overlap")

    def test_a_card_with_no_move_has_its_reason(self) -> None:
        table = self.bang("hand=bang:2C,bang:3C,missed:2S,jail:10S,panic:JH,scope:AS,scope:2S",
                          "in_play=mustang:8H")
        self.assertEqual(table.get("?seat=0").json["unplayable"], {
            "missed:2S": "That card only serves as an answer to a shot.",
            **dict.fromkeys(("bang:2C", "bang:3C", "panic:JH"),
                            "That player is out of range (Person 1, Person 2, Person 3)."),
            "jail:10S": "The Sheriff cannot be put in Jail (Person 1).\n"
                        "A card of that name is already in play there (Person 2, Person 3).",
        })
        table.play("play scope:AS", "play bang:2C 1")
        why = table.get("?seat=0&lang=fr").json["unplayable"]
        self.assertEqual(why["bang:3C"], "Vous avez déjà joué un BANG! ce tour-ci.")
        self.assertNotIn("unplayable", table.get("?seat=1").json)

    def test_a_finished_game_shows_every_secret_at_every_move(self) -> None:
        table = self.server.table("battleship(width=3,height=3,fleet=2)")
        self.expect(table.get("/review"), "409 not_over")
        table.finish()
        last, spectator = table.position(), table.tokens["spectator"]
        for position in (0, 2, last):
            step = table.get(f"/review?position={position}", spectator).json
            self.assertEqual(step["view"], table.replayed("--moves", str(position)))
            self.assertEqual(step["position"], position)
        self.assertEqual(table.get("/review").json, table.get("/review?position=0").json)
        self.assertEqual(table.get("/review?position=2").json["event_count"], 2)
        self.assertRegex(step["sentences"][1], r"^Person 1 places the 2-cell ship at \w\d")
        self.expect(table.get(f"/review?position={last + 1}"), "422 record_too_short")
        self.expect(table.get("/review?position=x"), "400 bad_request")

    def test_a_rematch_may_be_given_its_word_but_never_drops_one(self) -> None:
        table = self.server.table("hangman(word=ZZZ)")
        table.play("Z")
        self.expect(table.post("/rematch", {"spec": "hangman(word=R2D2)"}), "422 not_a_word")
        self.assertEqual(table.rematch(spec="hangman(word=YAK)").replayed()["word"], "YAK")
        self.expect(table.post("/rematch", {"spec": "hangman(word=GNU)"}), "409 rematch_begun")

    def test_a_rematch_may_change_nothing_but_a_secret(self) -> None:
        for spec, others, same in (
            ("ttt", ("battleship(width=26,height=26)", "mnk(width=3,height=3,line=3)", "bang"),
             " TTT "),
            ("battleship(width=3,height=3,fleet=2)",
             ("battleship", "battleship(width=3,height=3,fleet=2,touching=false)"),
             "battleship(fleet=2, height=3, width=3, touching=true)"),
            ("hangman(tries=3)", ("hangman(word=YAK)", "hangman(tries=3,lang=fr,word=YAK)"),
             "hangman(word=YAK,tries=3)"),
        ):
            table = self.server.table(spec)
            table.finish()
            for other in others:
                reply = table.post("/rematch", {"spec": other}, table.seat(0))
                self.expect(reply, "422 different_game")
            self.assertIsNone(table.get().json["rematch"])
            self.assertEqual(table.rematch(spec=same).replayed()["spec"], table.replayed()["spec"])
