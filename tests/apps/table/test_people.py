"""People who come and go, read their roles, and set the pace."""

import time

from harness import ServerTest, Table, bots, people, reply_on, wait_until


def away(table: Table) -> list[bool]:
    return [seat["away"] for seat in table.get("/summary").json["seats"]]


class Away(ServerTest):
    flags = ("--away", "1")

    def test_a_silent_person_is_away_and_a_waiting_one_is_told(self) -> None:
        table = self.server.table("bang", people(3) + bots(1), pace=10000)
        first = table.get().json
        self.assertEqual(away(table), [False] * 4)
        with table.watch(0, table.seat(0)) as ann, table.watch(0, table.tokens["host"], "&seat=2"):
            seats = reply_on(ann).json["seats"]
        self.assertEqual([seat["away"] for seat in seats], [False, True, False, False])
        missed = table.get(f"?after=0&presence={first['presence']}").json
        self.assertEqual((missed["revision"], missed["seats"][1]["away"]), (0, True))
        table.get("/summary", table.seat(1))
        self.assertTrue(away(table)[1])
        table.get("", table.seat(1))
        self.assertFalse(away(table)[1])

    def test_hanging_up_ends_listening_and_a_shared_screen_listens_for_all(self) -> None:
        unopened, table = self.server.table(), self.server.table()
        with table.watch(0, table.seat(0)):
            wait_until(lambda: away(table)[1])
        start = time.monotonic()
        wait_until(lambda: away(table) == [True, True])
        self.assertLess(time.monotonic() - start, 20)
        self.assertEqual(away(unopened), [True, True])
        table.get("?shared=1")
        self.assertEqual(away(table), [False, False])

    def test_others_may_hand_over_a_seat_only_once_it_is_away(self) -> None:
        table = self.server.table()
        with table.watch(0, table.seat(0)), table.watch(0, table.seat(1)):
            for token in (table.seat(1), table.tokens["host"]):
                self.expect(table.hand_over(0, "normal", token), "403 not_away")
        wait_until(lambda: away(table)[0])
        self.expect(table.hand_over(0, "normal", table.tokens["spectator"]), "403 not_a_player")
        self.expect(table.hand_over(0, "normal", table.seat(1)), "200")
        self.assertEqual(table.get("?after=1").json["position"], 1)
        self.expect(table.hand_over(0, None, table.seat(1)), "403 not_your_seat")


class HandOver(ServerTest):
    def test_it_outlasts_a_restart_and_a_rematch_and_is_taken_back(self) -> None:
        table = self.server.table()
        self.expect(table.hand_over(1, "hard", table.seat(1)), "200")
        self.server.restart()
        table.finish()
        again = table.rematch()
        seen = again.get("", table.seat(1)).json
        self.assertEqual(seen["seats"][1], {"name": "Person 1", "bot": "hard", "away": False,
                                            "program_failure": None, "hints_taken": 0,
                                            "stand_in": True, "free": False, "ready": True})
        self.assertEqual((seen["viewer"], seen["controls"]), (1, []))
        self.assertEqual(again.hand_over(1, None, table.seat(1)).json, {"seat": 1, "bot": None})
        again.play("1,1")
        self.expect(again.move(1, "0,0", table.seat(1)), "200")

    def test_a_bot_drops_its_move_when_the_seat_is_taken_back(self) -> None:
        table = self.server.table(pace=10000)
        table.hand_over(0, "normal", table.seat(0))
        self.expect(table.move(0, "1,1", table.seat(0)), "403 not_your_turn")
        table.hand_over(0, None, table.seat(0))
        table.post("/pace", {"pace": 0})
        revision = table.get().json["revision"]
        self.assertEqual(table.get(f"?after={revision}&wait=1").json["position"], 0)

    def test_a_bad_one_changes_nothing(self) -> None:
        table = self.server.table("ttt", people(1) + bots(1))
        before, token = table.get().json, table.seat(0)
        for seat, bot, refusal in (
            (0, "genius", "422 unknown_name"),
            (0, "hard(simulations=20001)", "422 budget_too_large"),
            (0, 7, "400 bad_request"),
            (1, None, "403 not_your_seat"),
            (1, "hard", "403 not_your_seat"),
            *((seat, "normal", "404 not_found") for seat in (2, -1, "", "0/0", "x")),
        ):
            self.expect(table.hand_over(seat, bot, token), refusal)
        self.expect(table.post("/seats/0", {}, token), "400 bad_request")
        self.assertEqual(table.get().json, before)


class Pace(ServerTest):
    def test_bots_wait_until_every_person_has_read_their_role(self) -> None:
        table = self.server.set_table("bang", bots(2) + people(2), [
            "seat 0 role=sheriff", "seat 1 role=outlaw", "seat 2 role=outlaw",
            "seat 3 role=renegade", "turn 0 play"], briefing=True)
        table.post("/ready", {"ready": True}, table.seat(2))
        self.server.restart()
        seen = table.get("?after=1&wait=1").json
        self.assertEqual([seat["ready"] for seat in seen["seats"]], [True, True, True, False])
        self.assertEqual(seen["position"], 0)
        table.post("/ready?seat=3", {"ready": True})
        wait_until(lambda: table.position() == 2)
        table.post("/ready", {"ready": False}, table.seat(3))
        self.assertTrue(table.get().json["seats"][3]["ready"])

    def test_ready_for_a_wrong_seat_or_for_none_is_refused(self) -> None:
        table = self.server.table("bang", people(3) + bots(1), briefing=True)
        invited = self.server.table("bang", invite=True, briefing=True)
        invited.claim("Ann")
        for where, token, queries, refusal in (
            (table, table.seat(0), ("?seat=1", "?seat=1&shared=1"), "403 not_your_seat"),
            (table, table.seat(0), ("?seat=x", "?seat=-1", "?shared=true"), "400 bad_request"),
            (table, None, ("?seat=3", "?seat=7", f"?seat={2**32}&shared=1"), "403 not_your_seat"),
            (table, None, ("", "?shared=0", "?shared=2", "?seat="), "400 bad_request"),
            (invited, None, ("", "?seat=0", "?shared=1"), "403 not_your_seat"),
        ):
            before = where.get().json["revision"]
            for query in queries:
                self.expect(where.post(f"/ready{query}", {"ready": True}, token), refusal)
            self.assertEqual(where.get().json["revision"], before)
        self.expect(table.get("?shared=true"), "400 bad_request")
        for query, token, ready in ("?seat=0", table.seat(0), 2), ("?shared=1", None, 4):
            self.expect(table.post(f"/ready{query}", {"ready": True}, token), "200")
            self.assertEqual(sum(seat["ready"] for seat in table.get().json["seats"]), ready)

    def test_a_game_without_roles_has_nothing_to_read(self) -> None:
        table = self.server.table("ttt", bots(1) + people(1), briefing=True)
        table.post("/ready", {"ready": False}, table.seat(1))
        self.assertEqual(table.get("?after=0").json["position"], 1)

    def test_a_player_changes_the_pace_at_once_and_for_good(self) -> None:
        table = self.server.table("ttt", bots(1) + people(1), pace=10000)
        start = time.monotonic()
        self.assertEqual(table.position(), 0)
        self.expect(table.post("/pace", {"pace": 0}, table.tokens["spectator"]), "403 not_a_player")
        for body in ({}, {"pace": -1}, {"pace": 10001}, {"pace": "5"}):
            self.expect(table.post("/pace", body), "422 bad_pace")
        self.assertEqual(table.post("/pace", {"pace": 5}, table.seat(1)).json, {"pace": 5})
        wait_until(table.position)
        self.assertLess(time.monotonic() - start, 9)
        self.server.restart()
        self.assertEqual(table.get().json["pace"], 5)

    def test_the_dead_may_skip_to_the_end_and_the_living_may_not(self) -> None:
        for life, outcome in ((1, "409 people_playing"), (0, "200")):
            table = self.server.set_table("bang", bots(3, "normal") + people(1), [
                "seat 0 role=sheriff hand=bang:2C", "seat 1 role=outlaw life=1",
                "seat 2 role=outlaw life=1", f"seat 3 role=renegade life={life}",
                "draw bang:3C,bang:4C,bang:5C,bang:6C"], pace=10000)
            self.assertEqual(table.get().json["can_skip"], life == 0)
            self.expect(table.post("/skip", {}, table.seat(3)), outcome)
        table.finish()
        self.assertEqual(table.rematch().get().json["pace"], 10000)
