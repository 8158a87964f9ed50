"""What a token may see, and what another site may do."""

import random
import re
import stat

from harness import ServerTest, bots, people

ROUTES: list[tuple[str, object]] = [
    ("", None),
    ("/hint", None),
    ("/placements", None),
    ("/writing", {}),
    ("/record", None),
    ("/moves", {"position": 0, "move": "1,1"}),
    *((rest, None) for rest in ("/summary", "/review", "/chances", "/addresses")),
    *((rest, {}) for rest in ("/rematch", "/draft", "/seats/0", "/claim", "/ready", "/pace",
                              "/skip", "/qr")),
]


class Secrets(ServerTest):
    def test_every_route_needs_a_token_of_its_own_table(self) -> None:
        table, other = self.server.table("ttt", people(1) + bots(1)), self.server.table()
        host = table.tokens["host"]
        near = host[:-1] + ("0" if host[-1] != "0" else "1")
        for rest, body in ROUTES:
            for token in (other.tokens["host"], near, host[:-1], host + "0", "0" * 32, "null"):
                self.expect(table.post(rest, body, token), "401 bad_token")
            bare = self.server.ask("GET" if body is None else "POST",
                                   f"/api/tables/{table.id}{rest}", body)
            self.expect(bare, "401 bad_token")
        self.assertEqual(table.position(), 0)
        for table.id in ("0" * 16, "..", "", other.id + "0", other.id + ".json"):
            self.expect(table.get(), "404 no_such_table")

    def test_a_token_opens_its_own_seats_only(self) -> None:
        table = self.server.table("bang", people(3) + bots(1), pace=10000)
        spectator = table.tokens["spectator"]
        self.assertIsNone(table.tokens["seats"][3])
        for token, query, viewer, controls in (
            (None, "", None, [0, 1, 2]),
            (None, "?seat=2", 2, [0, 1, 2]),
            (table.seat(1), "", 1, [1]),
            (table.seat(1), "?seat=1", 1, [1]),
            (spectator, "", None, []),
        ):
            seen = table.get(query, token).json
            self.assertEqual((seen["viewer"], seen["controls"]), (viewer, controls))
            self.assertEqual("tokens" in seen, token is None)
            hands = [n for n, seat in enumerate(seen["view"]["seats"]) if seat["hand"] is not None]
            self.assertEqual(hands, [] if viewer is None else [viewer])
            dealt = {e["seat"] for e in seen["events"] if e["type"] == "deal" and e["card"]}
            self.assertEqual(list(dealt), hands)
        for token, seat in ((None, 3), (None, 4), (None, 2**32 - 2), (None, 2**32),
                            (table.seat(1), 0), (spectator, 0)):
            self.expect(table.get(f"?seat={seat}", token), "403 not_your_seat")
        self.expect(table.get("?seat=-2"), "400 bad_request")

    def test_a_seat_is_sent_its_own_view_and_never_the_seed(self) -> None:
        dice = random.Random(2)
        for spec in ("bang", "battleship", "hangman(word=JUKEBOXING,tries=20)"):
            table = self.server.table(spec)
            viewers = {"spectator": table.tokens["spectator"]}
            viewers.update((str(seat), token) for seat, token in enumerate(table.tokens["seats"]))
            record = table.record_file.read_text()
            secrets = [*re.findall(r"^(?:seed|word) (\w{6,})$", record, re.MULTILINE),
                       table.tokens["host"], *viewers.values()]
            for _ in range(7):
                for viewer, token in viewers.items():
                    reply = table.get("", token)
                    self.assertEqual(reply.json["view"], table.replayed("--view", viewer))
                    self.assertEqual([secret for secret in secrets if secret in reply.text], [])
                    self.expect(table.get("/record", token), "409 not_over")
                self.expect(table.get("/record"), "409 not_over")
                table.step(dice)

    def test_an_opponent_is_not_told_where_a_ship_went(self) -> None:
        table = self.server.table("battleship")
        table.play("place C4 h")
        self.assertIn("place C4 h", table.get("", table.seat(0)).text)
        for token in (table.seat(1), table.tokens["spectator"], None):
            self.assertNotIn("C4", table.get("", token).text)

    def test_a_refusal_says_nothing_of_another_hand(self) -> None:
        table = self.server.table("bang")
        mover = table.get().json["view"]["to_move"]
        legal = table.get("", table.seat(mover)).json["view"]["legal"]
        for token in (table.seat((mover + 1) % 4), table.tokens["spectator"]):
            replies = [table.move(0, name, token) for name in (*legal, "play beer:2C", "nonsense")]
            replies.append(table.get("/hint", token))
            self.assertEqual(len({reply.text for reply in replies}), 1)
            self.expect(replies[0], "403 not_your_turn")

    def test_no_id_token_or_seed_comes_twice_even_after_a_restart(self) -> None:
        secrets = []
        for _ in range(2):
            for table in [self.server.table("bang") for _ in range(5)]:
                secrets += [table.id, table.tokens["host"], table.tokens["spectator"],
                            *table.tokens["seats"], table.record_file.read_text().split("\n")[2]]
            self.server.restart()
        self.assertEqual(len(set(secrets)), 80)

    def test_the_files_are_for_their_owner_alone(self) -> None:
        self.server.table()
        paths = [self.server.data, *self.server.data.iterdir()]
        self.assertEqual([stat.S_IMODE(p.stat().st_mode) for p in paths], [0o700, 0o600, 0o600])


class OtherSites(ServerTest):
    """The names below only ever stand in headers, sent to the test's own server."""

    def test_it_listens_on_loopback(self) -> None:
        self.assertRegex(self.server.address, r"^http://127\.0\.0\.1:[1-9]\d*/$")

    def test_a_name_that_is_not_the_servers_is_refused(self) -> None:
        self.server.restart("--host", "table.test")
        for path in ("/", "/api/catalog"):
            for host in ("other.test", "localhost.other.test", "127.0.0.1.other.test:80", "",
                         "localhost:80@other.test", "[::1", "[::1]x", "a" * 300):
                self.expect(self.server.ask("GET", path, Host=host), "403 bad_host")
            for host in ("LocalHost:1", "127.0.0.1", "[::1]:8080", "table.test:443"):
                self.expect(self.server.ask("GET", path, Host=host), "200")

    def test_another_origin_cannot_move(self) -> None:
        table = self.server.table()
        own = self.server.address.rstrip("/")
        move = {"position": 0, "move": "1,1"}
        for origin in ("http://other.test", "null", "http://127.0.0.1:1", own + "0", ""):
            self.expect(table.post("/moves", move, Origin=origin), "403 cross_site")
        for site in ("cross-site", "same-site"):
            self.expect(table.post("/moves", move, Sec_Fetch_Site=site), "403 cross_site")
        self.expect(table.post("/moves", move, Origin=own, Sec_Fetch_Site="same-origin"), "200")

    def test_only_a_given_name_without_a_port_takes_any_port(self) -> None:
        self.server.restart("--host", "table.test")
        table = self.server.table()
        for host, origin, outcome in (
            ("table.test", "https://Table.test:8443", "200"),
            ("table.test:8080", "https://table.test:8443", "403 cross_site"),
            ("table.test", "https://table.test.other.test:8443", "403 cross_site"),
            ("table.test", "https://table.test:1@other.test", "403 cross_site"),
            ("localhost", "http://localhost:8443", "403 cross_site"),
        ):
            self.expect(table.post("/pace", {"pace": 1}, Host=host, Origin=origin), outcome)

    def test_a_link_from_another_site_opens_the_page(self) -> None:
        self.expect(self.server.ask("GET", "/", Sec_Fetch_Site="cross-site"), "200")

    def test_a_form_cannot_make_a_table(self) -> None:
        body = {"spec": "ttt", "seats": people(2)}
        for kind, outcome in (
            ("text/plain", "415 not_json"),
            ("text/plain; application/json", "415 not_json"),
            ("application/x-www-form-urlencoded", "415 not_json"),
            ("application/jsonp", "415 not_json"),
            ("Application/JSON; charset=utf-8", "201"),
        ):
            self.expect(self.server.ask("POST", "/api/tables", body, Content_Type=kind), outcome)
        self.expect(self.server.ask("POST", "/api/tables"), "415 not_json")

    def test_every_answer_has_the_safety_headers_and_no_cors(self) -> None:
        for reply in (
            self.server.ask("GET", "/"),
            self.server.ask("GET", "/nothing"),
            self.server.table().get(),
            self.server.ask("OPTIONS", "/api/tables", Origin="http://other.test",
                            Access_Control_Request_Method="POST"),
        ):
            policy = reply.headers["Content-Security-Policy"]
            rules = dict(rule.split(" ", 1) for rule in policy.split("; "))
            self.assertEqual(set(rules.values()), {"'self'", "'none'"})
            self.assertEqual((rules["default-src"], rules["frame-ancestors"]), ("'none'",) * 2)
            self.assertEqual(reply.headers["X-Content-Type-Options"], "nosniff")
            self.assertEqual(reply.headers["Referrer-Policy"], "no-referrer")
            self.assertEqual(reply.headers["Cache-Control"], "no-store")
            self.assertNotIn("access-control", str(reply.headers).lower())
