"""What the table adds for Dodge City and the game for three."""

from harness import ServerTest, Table, people


class DodgeCity(ServerTest):
    def three(self, deputy: str = "", outlaw: str = "") -> Table:
        return self.server.set_table("bang(players=3,dodge_city=true)", people(3), [
            f"seat 0 role=deputy {deputy}", f"seat 1 role=outlaw {outlaw}",
            "seat 2 role=renegade in_play=mustang:9H", "draw beer:6H,duel:8C", "turn 0 play"])

    def test_the_catalog_has_the_green_cards_and_the_counts_that_can_be_dealt(self) -> None:
        bang = self.server.ask("GET", "/api/catalog").json["bang"]
        green = {kind for kind, card in bang["cards"].items() if card["green"]}
        self.assertEqual((len(green), green & {"knife", "hideout", "punch"}), (13, {"knife"}))
        self.assertEqual((bang["min_players"], bang["max_players"]), (3, 7))
        for count, answer in ((2, "422 option_value"), (3, "201"), (8, "422 option_value")):
            body = {"spec": f"bang(players={count},dodge_city=true)", "seats": people(3)}
            self.expect(self.server.ask("POST", "/api/tables", body), answer)

    def test_three_players_have_open_roles_and_goals_of_their_own(self) -> None:
        seen = self.three().get().json
        self.assertEqual([seat["role"] for seat in seen["view"]["seats"]], list(seen["goals"]))
        for role, quarry in (("deputy", "Renegade"), ("renegade", "Outlaw"), ("outlaw", "Deputy")):
            self.assertIn(quarry, seen["goals"][role])
        usual = self.server.ask("GET", "/api/catalog?lang=fr").json["bang"]["roles"]
        five = self.server.table("bang(players=5)", people(5)).get("?lang=fr").json
        self.assertEqual(five["goals"], {role: entry["help"] for role, entry in usual.items()})

    def test_a_green_card_with_no_move_has_its_reason(self) -> None:
        table = self.three("hand=canteen:7H in_play=knife:8H,sombrero:7C,barrel:KS",
                           "in_play=bible:10H,howitzer:9S")
        table.play("play canteen:7H")
        waits = {"canteen:7H": "A green card is not ready until the turn in which it was laid "
                               "is over."}
        self.assertEqual(table.get().json["unusable"], waits)
        self.assertEqual(table.get("?seat=0").json["unusable"], {
            **waits, "sombrero:7C": "That card only serves as an answer to a shot."})
        self.assertEqual(table.get("?seat=1").json["unusable"], {
            **waits, **dict.fromkeys(("bible:10H", "howitzer:9S"),
                                     "That kind of move is not being asked for.")})
        table.play("use knife:8H 1")
        self.assertEqual(table.get("?seat=1").json["unusable"], {
            **waits, "howitzer:9S": "That card does not answer this attack."})

    def test_a_green_card_says_when_it_is_out_of_range_or_turned_off(self) -> None:
        table = self.three("in_play=knife:8H", "in_play=hideout:KD")
        self.assertEqual(table.get("?seat=0").json["unusable"],
                         {"knife:8H": "That player is out of range (Person 1, Person 2)."})
        table = self.three("character=belle_star hand=bang:2C", "hand=duel:JS in_play=bible:10H")
        table.play("play bang:2C 1")
        self.assertEqual(table.get("?seat=1").json["unusable"],
                         {"bible:10H": "Your cards in play do nothing on this player's turn."})

    def test_a_cost_is_a_draft_until_it_is_paid(self) -> None:
        table = self.three("life=1 hand=whisky:QH,missed:2S")
        moves = ["play whisky:QH", "discard missed:2S"]
        first, both = (table.post("/draft", {"position": 0, "moves": moves[:count]}).json
                       for count in (1, 2))
        self.assertEqual((first["unfinished"], list(first["labels"])), (True, moves[1:]))
        self.assertEqual((both, table.moves_on_disk()), ({"unfinished": False}, []))
