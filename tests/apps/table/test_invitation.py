"""One link that seats everybody, and keeps each seat from all the others."""

import json
import os
import random
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

from harness import ServerTest, Table, bots, people, reply_on, wait_until


class Claims(ServerTest):
    def test_each_claim_takes_the_next_persons_seat_until_none_is_left(self) -> None:
        table = self.server.table("bang", bots(1) + [{}, {}] + bots(1), 10000, invite=True)
        self.assertEqual(table.tokens["seats"], [None] * 4)
        with table.watch(0) as watcher:
            self.assertEqual(table.claim("Ann").json["seat"], 1)
            seats = reply_on(watcher).json["seats"]
        self.assertEqual([seat["free"] for seat in seats], [False, False, True, False])
        self.server.restart()
        self.assertEqual(table.claim("Zoé").json["seat"], 2)
        self.expect(table.claim("Cy"), "409 no_seat_left")
        seen = table.get("", table.seat(1)).json
        self.assertEqual((seen["viewer"], seen["controls"]), (1, [1]))
        for seats in (seen["seats"], seen["view"]["seats"], table.replayed()["seats"]):
            self.assertEqual([seat["name"] for seat in seats[1:3]], ["Ann", "Zoé"])

    def test_a_claim_of_a_name_on_another_free_seat_swaps_the_two_names(self) -> None:
        table = self.server.table("ttt", [{}, {"name": "Ann"}], invite=True)
        self.assertEqual(table.claim("ann").json["seat"], 0)
        seen = table.get().json
        self.assertEqual([seat["name"] for seat in seen["seats"]], ["ann", ""])
        self.assertEqual(seen["names"], ["ann", "O"])

    def test_a_late_name_changes_nothing_else_of_the_game(self) -> None:
        for spec in ("bang", "hangman(word=JUKEBOX)"):
            table = self.server.table(spec, invite=True)
            before = table.replayed()
            for seat in range(len(table.tokens["seats"])):
                table.claim(f"Person {seat}" if seat else "Ann")
                if table.get().json["view"]["to_move"] == seat:
                    table.move(0, before["legal"][0], table.seat(seat))
                    before = table.replayed()
            now = json.dumps(table.replayed())
            self.assertEqual(now, json.dumps(before).replace("Person 0", "Ann"))
            table.finish()
            self.assertEqual(table.get("/record").text, table.record_file.read_text())

    def test_simultaneous_claims_never_share_a_seat(self) -> None:
        table = self.server.table("bang", invite=True)
        with ThreadPoolExecutor(8) as pool:
            replies = list(pool.map(table.claim, "ABCDEFGH"))
        seats = sorted(reply.json["seat"] for reply in replies if reply.status == 200)
        self.assertEqual(seats, [0, 1, 2, 3])

    def test_a_bad_claim_takes_no_seat(self) -> None:
        table = self.server.table("bang", people(3) + bots(1), invite=True)
        table.claim("Zoé")
        for name, refusal in ((None, "400 bad_request"), (" ", "400 bad_request"),
                              ("é" * 33, "422 name_too_long"), (" zoe", "422 name_taken"),
                              ("Bot 0", "422 name_taken")):
            self.expect(table.claim(name), refusal)
        for token in (table.tokens["host"], table.tokens["spectator"], table.seat(0)):
            self.expect(table.post("/claim", {"name": "Cy"}, token), "403 not_invited")
        self.assertEqual(table.claim("Person 2").json["seat"], 1)
        self.assertEqual(table.get().json["names"], ["Zoé", "Person 2", "Person 1", "Bot 0"])
        self.expect(self.server.create(invite="yes"), "400 bad_request")

    def test_a_latecomer_takes_over_from_a_bot_last_of_all(self) -> None:
        self.server.restart("--away", "1")
        table = self.server.table("ttt", pace=10000, invite=True)
        wait_until(lambda: table.hand_over(0, "normal").status == 200, pause=0.1)
        self.assertEqual([table.claim(name).json["seat"] for name in "AB"], [1, 0])
        self.assertEqual(table.get("", table.seat(0)).json["controls"], [0])

    def test_a_rematch_keeps_the_claims_and_the_invitation(self) -> None:
        table = self.server.table("ttt", invite=True)
        table.claim("Ann")
        table.claim("Bob")
        table.finish()
        self.expect(table.post("/rematch", {}, table.tokens["invitation"]), "403 not_a_player")
        again = table.rematch()
        self.assertEqual(again.get().json["tokens"]["seats"], [None, None])
        self.assertEqual(again.get("", table.seat(1)).json["names"], ["Ann", "Bob"])
        self.expect(again.claim("Cy"), "409 no_seat_left")


class Secrecy(ServerTest):
    def expect_only_what_a_spectator_gets(self, table: Table, token: str, seat: int) -> None:
        """Tries every route that could tell something of a seat."""
        public = table.get("", table.tokens["spectator"]).json
        self.assertEqual(public["view"], table.replayed("--view", "spectator"))
        self.assertIsNone(public["view"]["seats"][seat]["hand"])
        at = {"position": public["position"]}
        told = [table.get(query, token) for query in ("", "?shared=1", "/summary")]
        refused = [table.get(rest, token) for rest in
                   (f"?seat={seat}", f"?seat={seat}&shared=1", "/hint", "/record", "/review",
                    "/chances")]
        refused += [table.post("/moves", {**at, "move": "end"}, token),
                    table.post("/draft", {**at, "moves": []}, token)]
        refused.append(table.hand_over(seat, None, token))
        for reply in told:
            own = ("tokens", "holder", "controls", "seats", "presence", "game", "to_move")
            fields = {key: value for key, value in reply.json.items() if key not in own}
            self.assertEqual(fields, {key: public[key] for key in fields})
        self.assertEqual([reply.status for reply in refused], [403] * 3 + [409] * 3 + [403] * 3)
        self.assertNotIn(table.seat(seat), "".join(reply.text for reply in told + refused))

    def test_the_host_of_an_invitation_table_is_never_sent_a_seats_secrets(self) -> None:
        table = self.server.table("bang", invite=True)
        for name in "ABCD":
            table.claim(name)
        dice = random.Random(1)
        for round_number in range(8):
            mover = table.get().json["view"]["to_move"]
            for token in (table.tokens["host"], table.tokens["invitation"]):
                self.expect_only_what_a_spectator_gets(table, token, mover)
            table.step(dice)
            if round_number == 4:
                self.server.restart()

    def test_a_host_who_hands_a_seat_to_a_bot_is_never_sent_its_secrets(self) -> None:
        self.server.restart("--away", "1")
        table = self.server.table("bang", pace=10000)
        mover = table.get().json["view"]["to_move"]
        wait_until(lambda: table.get().json["seats"][mover]["away"], pause=0.1)
        self.assertEqual(table.hand_over(mover, "normal").json, {"seat": mover, "bot": "normal"})
        for _ in range(2):
            self.expect_only_what_a_spectator_gets(table, table.tokens["host"], mover)
            self.server.restart()
        self.assertIsNotNone(table.get("", table.seat(mover)).json["view"]["seats"][mover]["hand"])

    def test_a_wait_that_outlasts_a_hand_over_tells_nothing(self) -> None:
        table = self.server.table("bang", pace=10000)
        with table.watch(0, table.tokens["host"], "&seat=1") as waiting:
            table.get("?after=0&wait=0")
            table.hand_over(1, "normal", table.seat(1))
            self.expect(reply_on(waiting), "403 not_your_seat")


class OtherDevices(ServerTest):
    program_name = "../tests/apps/table/held-table"

    def test_a_server_on_loopback_says_why_it_has_no_address(self) -> None:
        table = self.server.table()
        self.assertEqual(table.get("/addresses").json, {"addresses": [], "why_none": "loopback"})
        self.expect(table.get("/addresses", table.tokens["spectator"]), "403 not_a_player")

    def test_a_server_that_listens_everywhere_gives_its_home_network_first(self) -> None:
        """These addresses are only ever text: see held_system.c."""
        table = self.server.table()
        for networks, hosts, why in (
            ("127.0.0.1 192.168.1.20 172.17.0.1", "192.168.1.20 172.17.0.1", None),
            ("127.0.0.1", "", "no_network"),
        ):
            with patch.dict(os.environ, NETWORKS=networks):
                self.server.restart()
            urls = [f"http://{host}:{self.server.port}/" for host in hosts.split()]
            self.assertEqual(table.get("/addresses").json, {"addresses": urls, "why_none": why})

    def test_a_qr_code_is_a_square_of_digits(self) -> None:
        table = self.server.table()
        rows = table.post("/qr", {"text": "x"}).json["rows"]
        self.assertEqual(([len(row) for row in rows], rows[0][:8]), ([21] * 21, "11111110"))
        for text in ("", "x" * 513, 7):
            self.expect(table.post("/qr", {"text": text}), "400 bad_request")
