"""Each route of docs/table-api.md, and its refusals."""

import json
import select
import time
from concurrent.futures import ThreadPoolExecutor

from harness import GAMES, ServerTest, Table, bots, people, reply_on

X_WINS = ("0,0", "1,0", "0,1", "1,1", "0,2")


class Routes(ServerTest):
    def test_the_page_is_at_the_root(self) -> None:
        page = self.server.ask("GET", "/")
        self.assertEqual(page.headers["Content-Type"], "text/html; charset=utf-8")
        self.assertIn("<html", page.text)
        self.assertEqual(self.server.ask("GET", "/index.html").text, page.text)
        self.expect(self.server.ask("HEAD", "/"), "200")

    def test_other_addresses_and_methods_are_refused(self) -> None:
        for path in ("/meson.build", "/../index.html", "/api/", "/api/catalog/x", "/%ff"):
            self.expect(self.server.ask("GET", path), "404 not_found")
        self.expect(self.server.table().get("/seed"), "404 not_found")
        self.expect(self.server.ask("POST", "/", {}), "405 wrong_method")
        reply = self.server.ask("GET", "/api/tables")
        self.assertEqual((reply.refusal, reply.headers["Allow"]), ("405 wrong_method", "POST"))

    def test_the_catalog_has_every_game_and_card_in_both_languages(self) -> None:
        english, french = (self.server.ask("GET", f"/api/catalog?lang={code}").json
                           for code in ("en", "fr"))
        self.assertEqual(set(english), {"version", "catalog", "bang"})
        games, levels = ([entry["name"] for entry in english["catalog"][kind]]
                         for kind in ("games", "bots"))
        self.assertEqual(games, list(GAMES))
        self.assertEqual(levels, ["random", "normal", "hard", "search", "perfect"])
        sizes = [len(english["bang"][kind]) for kind in ("cards", "characters", "roles")]
        self.assertEqual(sizes, [44, 31, 4])
        self.assertEqual(english["bang"]["cards"]["winchester"]["range"], 5)
        self.assertEqual(french["bang"]["roles"]["sheriff"]["title"], "Shérif")
        hangman = french["catalog"]["games"][1]
        self.assertEqual((hangman["title"], hangman["options"][2]["default"]), ("Pendu", "8"))

    def test_a_bad_table_is_refused_and_leaves_no_file(self) -> None:
        create = self.server.create
        for reply, refusal in (
            (create("chess", people(2)), "422 unknown_name"),
            (create("é" * 400, people(2)), "422 unknown_name"),
            (create("ttt(size=4)"), "422 unknown_option"),
            (create("bang(players=9)"), "422 option_value"),
            (create(7, people(2)), "400 bad_request"),
            (create("ttt", "Ann"), "400 bad_request"),
            (create("ttt", [{}, {}]), "400 bad_request"),
            (create("ttt", [{"name": "A", "bot": 1}] * 2), "400 bad_request"),
            (create("ttt", []), "422 seat_count"),
            (create("bang", people(5)), "422 seat_count"),
            (create("bang", people(8)), "422 seat_count"),
            (create("ttt", [{"name": "é" * 33}] * 2), "422 name_too_long"),
            (create("ttt", bots(2, "genius")), "422 unknown_name"),
            *((create(pace=pace), "422 bad_pace") for pace in (-1, 10001, 1.5, "9")),
        ):
            self.expect(reply, refusal)
        for body in (b"", b"{", b"[]", b'{"a":1,"a":1}', b'{"a":"\xff"}', b"[" * 9000):
            self.expect(self.server.ask("POST", "/api/tables", body), "400 bad_json")
        self.assertEqual(list(self.server.data.iterdir()), [])

    def test_a_nul_in_a_body_is_named_wherever_it_stands(self) -> None:
        for field in (b'"a":"\\u0000"', b'"\\u0000":1', b'"a":"\0"', b'"pace":1\0', b'"a":true\0'):
            body = b'{"spec":"hangman","seats":[{"name":"Ann"}],' + field + b"}"
            reply = self.server.ask("POST", "/api/tables", body)
            self.expect(reply, "400 bad_json")
            self.assertIn("U+0000", reply.text)

    def test_names_are_kept_exactly_and_reach_bang(self) -> None:
        names = ['"\nmoves\nend', "<b>\\u0041\b\x1b\x7f", " Zoé 🤠 # ", "\x01" * 64]
        table = self.server.table("bang(open=true,sid=false)", [{"name": n} for n in names])
        self.server.restart()
        seen = table.get().json
        self.assertEqual([seat["name"] for seat in seen["seats"]], names)
        self.assertEqual([seat["name"] for seat in seen["view"]["seats"]], names)
        self.assertEqual(seen["view"]["spec"],
                         "bang(players=4,open=true,sid=false,ending=card,dodge_city=false)")

    def test_events_can_be_left_out(self) -> None:
        table = self.server.table()
        table.play("0,0", "1,1")
        whole = table.get().json
        self.assertEqual((whole["revision"], whole["position"]), (2, 2))
        self.assertEqual(len(whole["events"]), whole["event_count"])
        self.assertEqual(table.get("?events=1").json["events"], whole["events"][1:])
        self.assertEqual(table.get("?events=99").json["events"], [])
        for query in ("events=-1", "after=x", "seat=", "seat=99999999999999999999"):
            self.expect(table.get("?" + query), "400 bad_request")

    def test_the_game_is_told_to_its_viewer_in_their_language(self) -> None:
        table = self.server.table("ttt", [{"name": "Anne"}, {"name": "Bob"}])
        table.play("1,1")
        anne, bob = (table.get("?lang=fr", table.seat(seat)).json for seat in (0, 1))
        self.assertEqual((anne["prompt"], anne["verdict"], anne["story"], anne["labels"]),
                         ("À Bob de jouer.", "", "Vous jouez au centre.\n", {}))
        self.assertEqual(bob["sentences"], ["Anne joue au centre."])
        self.assertEqual(list(bob["labels"]), bob["view"]["legal"])
        table.play("0,0", "0,1", "0,2", "2,1")
        bob = table.get("?events=5", table.seat(1)).json
        self.assertEqual((bob["prompt"], bob["story"]),
                         ("", "Anne lines up three marks, and wins!\n"))
        self.assertRegex(bob["verdict"], "^You have lost.*Anne.*column")

    def test_a_long_story_is_told_whole(self) -> None:
        table = self.server.table("battleship(width=20,height=20)", bots(2))
        table.finish()
        seen = table.get().json
        self.assertGreater(len(seen["story"]), 10000)
        self.assertEqual(seen["story"].splitlines(), list(filter(None, seen["sentences"])))

    def test_a_watcher_waits_for_the_next_move(self) -> None:
        table = self.server.table()
        with table.watch(0) as link:
            self.assertEqual(select.select([link], [], [], 0.3)[0], [])
            table.play("1,1")
            self.assertEqual(reply_on(link).json["revision"], 1)
        self.assertEqual(table.get("?after=7").json["revision"], 1)

    def test_a_bad_move_gets_its_reason_and_changes_nothing(self) -> None:
        table = self.server.table()
        table.play("1,1")
        self.expect(table.move(1, "1,1"), "422 cell_taken")
        self.expect(table.move(1, "0,0\n0,1"), "422 not_a_move")
        self.expect(table.move(1, "0,0", table.seat(0)), "403 not_your_turn")
        self.expect(table.move(1, "0,0", table.tokens["spectator"]), "403 not_your_turn")
        for position in (0, 2, -1):
            self.expect(table.move(position, "0,0"), "409 stale_position")
        self.expect(table.move("1", "0,0"), "400 bad_request")
        self.expect(table.move(1, None), "400 bad_request")
        french = table.post("/moves?lang=fr", {"position": 1, "move": "1,1"})
        self.assertEqual(json.loads(french.text)["error"]["message"], "Cette case est déjà prise")
        self.assertEqual((table.position(), table.moves_on_disk()), (1, ["1,1"]))

    def test_of_simultaneous_moves_only_one_is_played(self) -> None:
        table = self.server.table("battleship(players=1)", people(1))
        with ThreadPoolExecutor(8) as pool:
            for turn in range(10):
                cells = [f"{column}{turn}" for column in "ABCDEFGH"]
                replies = list(pool.map(table.move, [turn] * 8, cells))
                outcomes = [reply.refusal for reply in replies]
                self.assertEqual(sorted(outcomes), ["200"] + ["409 stale_position"] * 7)
                self.assertEqual(table.moves_on_disk()[turn:], [cells[outcomes.index("200")]])

    def test_nobody_moves_for_a_bot_which_keeps_to_the_pace(self) -> None:
        waiting = self.server.table("ttt", bots(1) + people(1), pace=10000)
        self.expect(waiting.move(0, "0,0"), "403 not_your_turn")
        start = time.monotonic()
        self.server.table("ttt", bots(2), pace=100).finish()
        self.assertGreater(time.monotonic() - start, 0.49)

    def test_placements_finish_the_fleet(self) -> None:
        table = self.server.table("battleship")
        table.play("place A0 h")
        self.expect(table.get("/placements", table.seat(1)), "403 not_your_turn")
        for position, count in ((1, 4), (5, 5)):
            found = table.get("/placements").json
            self.assertEqual((found["position"], len(found["moves"])), (position, count))
            table.play(*found["moves"])
        self.expect(table.get("/placements"), "422 not_now")
        self.expect(self.server.table().get("/placements"), "422 wrong_game")

    def test_a_rematch_keeps_the_tokens_and_happens_once(self) -> None:
        table = self.server.table()
        self.expect(table.post("/rematch", {}), "409 not_over")
        table.play(*X_WINS)
        self.expect(table.post("/rematch", {}, table.tokens["spectator"]), "403 not_a_player")
        with table.watch(5) as link, ThreadPoolExecutor(4) as pool:
            replies = pool.map(lambda n: table.post("/rematch", {}, table.seat(n)), [0, 1] * 2)
            (next_id,) = {reply.json["id"] for reply in replies}
            self.assertEqual(reply_on(link).json["rematch"], next_id)
        self.server.restart()
        self.assertEqual(table.post("/rematch", {}).json["id"], next_id)
        seen = Table(self.server, next_id, table.tokens).get().json
        self.assertEqual((seen["position"], seen["rematch"]), (0, None))
        self.assertEqual(seen["tokens"], table.tokens)

    def test_a_rematch_has_a_new_word(self) -> None:
        table = self.server.table("hangman(word=ZZZ)")
        table.play("Z")
        again = table.rematch()
        self.assertNotEqual(again.replayed()["word"], "ZZZ")

    def test_every_game_is_played_to_its_end_by_people_and_bots(self) -> None:
        for spec, count in GAMES.items():
            for seats in (people(count), people(1) + bots(count - 1, "normal"), bots(count)):
                with self.subTest(spec=spec, seats=seats):
                    table = self.server.table(spec, seats)
                    table.finish()
                    record = table.get("/record", table.tokens["spectator"])
                    self.assertEqual(record.text, table.record_file.read_text())
                    self.assertEqual(table.get().json["view"], table.replayed("--view=spectator"))
                    self.expect(table.move(table.position(), "A"), "422 game_over")
                    self.expect(table.get("/hint"), "422 game_over")
