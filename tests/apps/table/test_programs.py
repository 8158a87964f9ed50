"""Programs as players: only those of the command line, and whatever they do."""

import os
import shlex
import signal
import sys
from typing import Any

from harness import ServerTest, Table, bots, people, wait_until

FIRST_MOVE = """
import json, sys
for line in sys.stdin:
    view = json.loads(line)
    print(view["viewer"], view["over"], file=sys.stderr, flush=True)
    if not view["over"]:
        print(view["legal"][0], flush=True)
print("quit", file=sys.stderr)
"""


def ending(table: Table, query: str = "") -> Any:
    wait_until(lambda: table.get().json["view"]["over"])
    return table.get(query).json


def is_running(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


class Programs(ServerTest):
    flags = ("--program", "Mine=" + shlex.join([sys.executable, "-c", FIRST_MOVE]),
             "--program", "wrong=read view; echo secret; cat",
             "--program", "slow=echo pid $$ >&2; sleep 600", "--move-time", "600000")

    def log(self) -> str:
        return self.server.log.read_text()

    def test_a_program_plays_reads_the_last_view_and_quits(self) -> None:
        table = self.server.table("ttt", people(1) + bots(1, "Mine"))
        for position, move in (0, "2,0"), (2, "2,1"), (4, "2,2"):
            wait_until(lambda: table.position() == position)
            table.play(move)
        self.assertEqual(table.moves_on_disk()[1::2], ["0,0", "0,1"])
        wait_until(lambda: "quit" in self.log())
        self.assertEqual(self.log(), "1 False\n1 False\n1 True\nquit\n")
        self.assertIsNone(table.get().json["seats"][1]["program_failure"])

    def test_the_catalogue_has_names_and_a_request_can_give_no_command(self) -> None:
        catalog = self.server.ask("GET", "/api/catalog")
        programs = catalog.json["catalog"]["bots"][5:]
        self.assertEqual([bot["name"] for bot in programs], ["Mine", "wrong", "slow"])
        self.assertEqual(programs[0]["title"], "Mine")
        self.assertNotIn("sleep", catalog.text)
        table = self.server.table()
        for bot in "true", "mine=true", "mine; true":
            self.assertEqual(self.server.create("ttt", bots(2, bot)).status, 422)
            self.assertEqual(table.hand_over(0, bot, table.seat(0)).status, 422)

    def test_an_unknown_bot_is_refused_with_the_programs_among_the_known(self) -> None:
        table = self.server.table()
        known = ': random, normal, hard, search, perfect, Mine, wrong, slow"'
        self.assertIn("known" + known, self.server.create("ttt", bots(2, "nime")).text)
        french = table.post("/seats/0?lang=fr", {"bot": "nime"}, table.seat(0))
        self.expect(french, "422 unknown_name")
        self.assertRegex(french.text, r"au choix\s" + known)

    def test_normal_plays_for_a_program_that_fails_until_the_rematch(self) -> None:
        table = self.server.table("ttt", bots(1, "wrong") + [{"name": "Other", "bot": "normal"}])
        failure = ending(table)["seats"][0]["program_failure"]
        self.assertEqual(failure, {"cause": "illegal_move", "message": "The program wrong answered "
                                   "an illegal move, so the normal bot plays for Bot 0."})
        self.assertIn('wrong answered "secret"', self.log())
        self.server.restart(*self.flags)
        failure = table.get("?lang=fr").json["seats"][0]["program_failure"]
        self.assertIn("coup interdit", failure["message"])
        ending(table.rematch())
        self.assertEqual(self.log().count("wrong answered"), 2)

    def test_a_table_opens_on_a_server_that_lacks_its_program(self) -> None:
        table = self.server.table("ttt", bots(2, "Mine"))
        self.server.restart()
        self.assertEqual(ending(table)["seats"][0]["program_failure"]["cause"], "not_run")

    def test_slow_programs_hold_up_no_other_table_are_limited_and_end_with_the_server(self) -> None:
        for how in signal.SIGTERM, signal.SIGKILL:
            count = 64 if how == signal.SIGTERM else 1
            self.server.log.write_text("")
            for _ in range(count):
                self.server.table("ttt", bots(2, "slow")).get()
            wait_until(lambda: self.log().count("\n") == count)
            pids = [int(word) for word in self.log().split()[1::2]]
            ending(self.server.table("ttt", bots(2, "hard")))
            seat = ending(self.server.table("ttt", bots(2, "Mine")))["seats"][0]
            failure = seat["program_failure"]
            self.assertEqual(failure and failure["cause"], "not_run" if count == 64 else None)
            self.server.stop(how)
            wait_until(lambda: not any(map(is_running, pids)))
            self.server.start(*self.flags)
