"""A seat belongs to its person: retries, lost seats, seats taken by mistake, and the log."""

import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from harness import Reply, ServerTest, Table, bots, people, reply_on, wait_until

KEY, OTHER_KEY = "0123456789abcdef" + "7" * 16, "f" * 31 + "0"


def summary(table: Table) -> Any:
    return table.get("/summary").json


def log(table: Table) -> list[tuple[str, str, str, int]]:
    told = table.get("", table.tokens["spectator"]).json["notices"]
    return [(each["kind"], each["name"], each["by"], each["position"]) for each in told]


def free(table: Table, seat: object, name: object, token: str) -> Reply:
    return table.post("/free", {"seat": seat, "name": name}, token)


class Retries(ServerTest):
    def claim(self, table: Table, name: str, key: object) -> Reply:
        return table.post("/claim", {"name": name, "key": key}, table.tokens["invitation"])

    def test_a_claim_gets_the_same_seat_after_a_restart_and_a_rematch(self) -> None:
        table = self.server.table(invite=True)
        first = self.claim(table, "Ann", KEY).json
        table.tokens["seats"][0] = first["token"]
        self.expect(self.claim(table, "Ann", OTHER_KEY), "422 name_taken")
        self.expect(self.claim(table, "Bob", "short"), "400 bad_request")
        self.server.restart()
        self.assertEqual(self.claim(table, "Ann", KEY).json, first)
        self.assertEqual(table.claim("Bob").json["seat"], 1)
        table.finish()
        for game in (table.rematch(), table):
            self.assertEqual(self.claim(game, "Ann", KEY).json, first)

    def test_one_key_makes_one_table_and_seats_its_maker(self) -> None:
        def create(_: object = None) -> Any:
            return self.server.create(company="invitation", key=KEY, sit=1).json

        with ThreadPoolExecutor(6) as pool:
            first, *others = pool.map(create, range(6))
        self.server.restart()
        self.assertEqual([*others, create()], [first] * 6)
        self.assertEqual(len(list(self.server.data.iterdir())), 2)
        table = Table(self.server, first["id"], first["tokens"])
        self.assertEqual(table.get("", first["token"]).json["own"], [1])
        # This key leads to the same id.
        self.expect(self.server.create(key=KEY[16:] + KEY[:16]), "409 key_taken")

    def test_a_bad_company_key_or_seat_makes_no_table(self) -> None:
        bad: list[dict[str, Any]] = [
            {"company": "all"}, {"company": 1}, {"company": "links", "invite": True}, {"key": 7},
            {"key": KEY, "sit": 0}, {"invite": True, "sit": 0},
            {"invite": True, "key": KEY, "sit": 2},
            {"invite": True, "key": KEY, "sit": 0, "seats": [{}, {}]}]
        for fields in bad:
            self.expect(self.server.create(**fields), "400 bad_request")
        self.assertEqual(list(self.server.data.iterdir()), [])


class LostSeats(ServerTest):
    flags = ("--away", "1")

    def test_another_player_agrees_and_only_the_new_token_works(self) -> None:
        table = self.server.seated("bang", "Ann", "Bob", "Cy", "Di")
        old = table.seat(1)
        self.expect(table.ask_for(1, KEY), "403 not_away")
        table.step(random.Random(1))
        number = table.ask_once_away(1, KEY)
        self.server.restart(*self.flags)
        self.assertEqual(table.ask_for(1, KEY).json, {"number": number})
        self.expect(table.agree(1, number, table.seat(0)), "403 not_away")
        wait_until(lambda: 1 in summary(table)["recoverable"])
        for name in ("invitation", "spectator", "host"):
            self.expect(table.agree(1, number, table.tokens[name]), "403 not_a_player")
        self.expect(table.agree(1, number + 1, table.seat(0)), "409 seat_changed")
        self.assertEqual(summary(table)["requests"], [{"seat": 1, "number": number}])
        self.expect(table.agree(1, number, table.seat(0)), "200")
        self.server.restart()
        new = table.ask_for(1, KEY, number=number).json["token"]
        self.assertEqual(table.get("", new).json["viewer"], 1)
        self.expect(table.get("", old), "401 seat_recovered")
        self.assertEqual(log(table)[-1], ("recovered", "Bob", "Ann", 1))
        for token in (table.seat(0), table.tokens["host"], table.tokens["invitation"]):
            self.assertNotRegex(table.get("", token).text, f"{new}|{KEY}")

    def test_a_request_is_refused_replaced_or_withdrawn(self) -> None:
        table = self.server.seated("ttt", "Ann", "Bob")
        first = table.ask_once_away(1, KEY)
        second = table.ask_for(1, OTHER_KEY).json["number"]
        self.expect(table.agree(1, first, table.seat(0)), "409 seat_changed")
        self.expect(table.ask_for(1, KEY, number=first), "403 not_agreed")
        self.expect(table.agree(1, second, table.seat(0), False), "200")
        self.expect(table.ask_for(1, OTHER_KEY, number=second), "403 not_agreed")
        table.ask_for(1, KEY)
        for key, left in ((OTHER_KEY, 1), (KEY, 0)):
            self.assertEqual(table.ask_for(1, key, withdraw=True).json, {})
            self.assertEqual(len(summary(table)["requests"]), left)
        for seat, key in ((1, ""), (2, KEY), (-1, KEY)):
            self.expect(table.ask_for(seat, key), "400 bad_request")
        self.expect(table.get("", table.seat(1)), "200")

    def test_the_host_agrees_for_the_only_person_even_under_a_stand_in(self) -> None:
        table = self.server.table("ttt", people(1) + bots(1), 10000, invite=True)
        table.claim("Bob")
        table.hand_over(0, "normal", table.seat(0))
        self.expect(table.agree(0, table.ask_once_away(0, KEY), table.tokens["host"]), "200")
        seen = table.get("", table.ask_for(0, KEY).json["token"]).json
        self.assertEqual((seen["own"], seen["controls"]), ([0], []))
        self.assertEqual(log(table)[-1], ("recovered", "Bob", "", 0))

    def test_a_token_is_replaced_in_every_game_of_a_series_and_ends_its_waits(self) -> None:
        first = self.server.seated("ttt", "Ann", "Bob")
        first.finish()
        number, old = first.ask_once_away(1, KEY), first.seat(1)
        second = first.rematch()
        second.finish()
        third = second.rematch()
        self.expect(first.agree(1, number, old), "409 rematch_begun")
        with first.watch(summary(first)["revision"], old) as early, \
                third.watch(summary(third)["revision"], old) as late:
            wait_until(lambda: 1 not in summary(first)["recoverable"])
            self.expect(third.agree(1, number, third.seat(1)), "200")
            start = time.monotonic()
            for waiting in (early, late):
                self.expect(reply_on(waiting), "401 seat_recovered")
            self.assertLess(time.monotonic() - start, 20)
        new = first.ask_for(1, KEY).json["token"]
        third.tokens["seats"][1] = new
        third.finish()
        for game in (first, second, third, third.rematch()):
            self.expect(game.get("/summary", old), "401 seat_recovered")
            self.assertEqual(game.get("", new).json["own"], [1])

    def test_a_circle_of_rematches_in_damaged_files_is_answered(self) -> None:
        table = self.server.seated("ttt", "Ann", "Bob")
        self.server.restart("--max-tables", "5")
        file = table.record_file.with_suffix(".json")
        file.write_text(json.dumps({**json.loads(file.read_text()), "rematch": table.id}))
        self.expect(table.get("", table.seat(0)), "200")


class Mistakes(ServerTest):
    def test_a_seat_is_freed_until_it_moves(self) -> None:
        table = self.server.seated("ttt", "Bob", "Bob2")
        table.move(0, "1,1", table.seat(0))
        self.server.restart()
        host, mistake = table.tokens["host"], table.seat(1)
        self.assertEqual(summary(table)["freeable"], [1])
        self.expect(free(table, 0, "Bob", host), "409 seat_in_play")
        self.expect(free(table, 1, "Bob2", table.seat(0)), "403 not_away")
        self.expect(free(table, 1, "Bob2", table.tokens["invitation"]), "403 not_a_player")
        for token in (mistake, host):
            self.expect(free(table, 1, "Bob2", token), "200")
        self.expect(table.get("", mistake), "401 seat_freed")
        self.assertEqual(table.claim("Cy").json["seat"], 1)
        self.expect(free(table, 1, "Bob2", host), "409 seat_changed")
        self.assertEqual(log(table)[2:], [("freed", "Bob2", "Bob2", 1), ("joined", "Cy", "", 1)])
        self.assertNotIn("Bob2", table.record_file.read_text())
        table.move(1, "0,0", table.seat(1))
        self.assertEqual(summary(table)["freeable"], [])

    def test_a_finished_game_gives_no_seat_and_its_rematch_does(self) -> None:
        table = self.server.seated("ttt", "Ann")
        self.server.restart("--away", "1")
        wait_until(lambda: table.hand_over(1, "normal").status == 200)
        table.finish()
        self.expect(table.claim("Bob"), "409 no_seat_left")
        self.assertEqual(table.rematch().claim("Bob").json["seat"], 1)

    def test_nothing_pushes_a_freed_seat_out_of_the_log(self) -> None:
        table = self.server.seated("ttt", "Ann")
        for count in range(32):
            self.expect(free(table, 0, "Ann", table.tokens["host"]), "200")
            table.claim("Ann")
            self.assertEqual([kind for kind, *_ in log(table)].count("freed"), count + 1)
        self.expect(free(table, 0, "Ann", table.tokens["host"]), "409 too_many_changes")
        self.server.restart()
        self.assertEqual(len(log(table)), 32)


class Company(ServerTest):
    def test_it_changes_only_by_the_hosts_logged_act_and_outlasts_a_rematch(self) -> None:
        table = self.server.table(company="links", pace=10000)
        table.hand_over(1, "normal", table.seat(1))
        self.assertEqual(table.get("/links").json["seats"], table.tokens["seats"])
        self.assertEqual([table.get("?shared=1").json[key] for key in ("company", "own")],
                         ["links", []])
        self.expect(table.post("/company", {"company": "shared"}, table.seat(0)),
                    "403 not_the_host")
        self.expect(table.post("/company", {"company": "invitation"}), "400 bad_request")
        for _ in range(2):
            sat = table.post("/sit", {"seat": 0, "key": KEY})
            self.assertEqual(sat.json["token"], table.seat(0))
            self.expect(table.post("/company", {"company": "shared"}), "200")
        self.assertEqual(summary(table)["own"], [0, 1])
        self.expect(table.hand_over(1, None), "200")
        self.assertEqual([kind for kind, *_ in log(table)],
                         ["handed_over", "host_sat", "shared", "taken_back"])
        table.finish()
        self.server.restart()
        again = table.rematch()
        self.assertEqual((summary(again)["company"], log(again)), ("shared", []))

    def test_each_browser_that_opens_a_link_is_logged_once_and_never_shut_out(self) -> None:
        table = self.server.table(company="links")
        self.expect(table.post("/sit", {}, table.seat(1)), "400 bad_request")
        for key in (KEY, KEY, KEY[::-1]):
            sat = table.post("/sit", {"seat": 0, "key": key}, table.seat(1))
            self.assertEqual(sat.json["token"], table.seat(1))
            self.server.restart()
        self.assertEqual([kind for kind, *_ in log(table)], ["opened", "opened_again"])
        for browser in range(40):
            self.expect(table.post("/sit", {"key": f"{browser:032x}"}, table.seat(1)), "200")

    def test_the_host_of_an_invitation_has_no_way_to_a_seat(self) -> None:
        table = self.server.seated("ttt", "Ann", "Bob")
        self.assertEqual(table.get("/links").json["seats"], [None, None])
        self.expect(table.post("/sit", {"seat": 0}), "403 not_invited")
        self.expect(table.post("/company", {"company": "shared"}), "403 not_invited")


class Untouched(ServerTest):
    flags = ("--away", "1")

    def test_a_listener_who_holds_the_game_up_is_away_until_a_touch(self) -> None:
        left, touched = self.server.table(), self.server.table()
        unread = self.server.set_table("bang", bots(3) + people(1), [
            "seat 0 role=sheriff", "seat 1 role=outlaw", "seat 2 role=outlaw",
            "seat 3 role=renegade", "turn 0 play"], briefing=True)
        start = time.monotonic()

        def away(table: Table) -> list[bool]:
            looks = [table.get("", token) for token in table.tokens["seats"] if token]
            return [seat["away"] for seat in looks[-1].json["seats"]]

        def is_away_at_last() -> bool:
            touched.post("/touch", {}, touched.seat(0))
            return all([away(left)[0], away(unread)[3], away(touched) == [False, False]])

        wait_until(is_away_at_last, pause=0.1)
        self.assertGreater(time.monotonic() - start, 2.5)
        self.assertEqual(away(left), [True, False])
        self.expect(unread.hand_over(3, "normal"), "200")
        left.post("/touch", {}, left.seat(0))
        self.assertEqual(away(left), [False, False])
