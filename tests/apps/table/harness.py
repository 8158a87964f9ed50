"""A games-table of the test's own on loopback, and a client for it."""

import http.client
import json
import os
import random
import signal
import socket
import subprocess
import tempfile
import time
import unittest
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Optional

LOOPBACK = "127.0.0.1"
PATIENCE = 60  # Seconds that only a fault can use up.
GAMES = {"ttt": 2, "hangman": 1, "battleship": 2, "bang": 4, "mnk": 2}


def program(name: str) -> Path:
    return Path(os.environ["PROGRAM_DIR"], name).resolve()


def people(count: int) -> list[dict[str, str]]:
    return [{"name": f"Person {seat}"} for seat in range(count)]


def bots(count: int, level: str = "random") -> list[dict[str, str]]:
    return [{"name": f"Bot {seat}", "bot": level} for seat in range(count)]


def wait_until(condition: Callable[[], object], pause: float = 0.02) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def json(self) -> Any:
        assert self.status < 400, f"{self.status} {self.text}"
        return json.loads(self.text)

    @property
    def refusal(self) -> str:
        """Such as "409 stale_position", or the status alone if nothing was refused."""
        if self.status < 400:
            return str(self.status)
        return f"{self.status} {json.loads(self.text)['error']['code']}"


def read_reply(response: http.client.HTTPResponse) -> Reply:
    return Reply(response.status, response.headers, response.read().decode())


def reply_on(link: socket.socket) -> Reply:
    with http.client.HTTPResponse(link) as response:
        response.begin()
        return read_reply(response)


class Server:
    def __init__(self, folder: Path, name: str = "games-table", *flags: str) -> None:
        self.program = program(name)
        self.data = folder / "tables"
        self.log = folder / "log"
        self.start(*flags)

    def start(self, *flags: str) -> None:
        command = [str(self.program), "--port", "0", "--data", str(self.data), *flags]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        assert self.process.stdout is not None
        with self.process.stdout as output:
            self.address = output.readline().strip()
        assert self.address, self.log.read_text()
        self.port = int(self.address.rstrip("/").rpartition(":")[2])

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        """A sanitizer's report shows here, as a status that is not 0."""
        self.process.send_signal(how)
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        expected = -how if how == signal.SIGKILL else 0
        assert status == expected, f"exit status {status}\n{self.log.read_text()}"

    def restart(self, *flags: str) -> None:
        self.stop()
        self.start(*flags)

    def connect(self, sent: str = "") -> socket.socket:
        link = socket.create_connection((LOOPBACK, self.port), PATIENCE)
        link.sendall(sent.encode())
        return link

    def ask(self, method: str, path: str, body: object = None, **headers: str) -> Reply:
        """Sends bytes as they are, and any other body as JSON."""
        if body is not None:
            headers.setdefault("Content_Type", "application/json")
        sent = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        with closing(http.client.HTTPConnection(LOOPBACK, self.port, PATIENCE)) as link:
            link.request(method, path, sent, named)
            return read_reply(link.getresponse())

    def create(self, spec: object = "ttt", seats: object = None, pace: object = 0,
               **fields: object) -> Reply:
        if seats is None:
            seats = people(GAMES[str(spec).partition("(")[0]])
        body = {"spec": spec, "seats": seats, "pace": pace, **fields}
        return self.ask("POST", "/api/tables", body)

    def table(self, spec: str = "ttt", seats: object = None, pace: int = 0,
              **fields: object) -> "Table":
        return Table(self, **self.create(spec, seats, pace, **fields).json)

    def seated(self, spec: str, *names: str) -> "Table":
        """A table with an invitation, which these people have used."""
        table = self.table(spec, invite=True)
        for name in names:
            table.claim(name)
        return table

    def set_table(self, spec: str, seats: object, lines: list[str], pace: int = 0,
                  **fields: object) -> "Table":
        """A table at a set position. It is read from disk when it is first asked for."""
        table = self.table(spec, seats, pace, **fields)
        table.record_file.write_text("\n".join(["libgames 2", f"game {spec}", *lines, "moves\n"]))
        return table


@dataclass
class Table:
    """Every call goes as the host, unless it is given another token."""

    server: Server
    id: str
    tokens: dict[str, Any]

    @property
    def record_file(self) -> Path:
        return self.server.data / f"{self.id}.record"

    def moves_on_disk(self) -> list[str]:
        return self.record_file.read_text().partition("\nmoves\n")[2].splitlines()

    def seat(self, number: int) -> str:
        return str(self.tokens["seats"][number])

    def get(self, rest: str = "", token: Optional[str] = None) -> Reply:
        return self.post(rest, None, token)

    def post(self, rest: str, body: object, token: Optional[str] = None, **headers: str) -> Reply:
        headers["Authorization"] = f"Bearer {token or self.tokens['host']}"
        method = "GET" if body is None else "POST"
        return self.server.ask(method, f"/api/tables/{self.id}{rest}", body, **headers)

    def watch(self, revision: int, token: Optional[str] = None, query: str = "") -> socket.socket:
        """Leaves a request waiting, as a spectator by default; reply_on() reads its answer."""
        return self.server.connect(
            f"GET /api/tables/{self.id}?after={revision}{query} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {token or self.tokens['spectator']}\r\n\r\n"
        )

    def claim(self, name: object) -> Reply:
        """Notes the token that it gets, for seat()."""
        reply = self.post("/claim", {"name": name}, self.tokens["invitation"])
        if reply.status == 200:
            self.tokens["seats"][reply.json["seat"]] = reply.json["token"]
        return reply

    def ask_for(self, seat: int, key: str, **fields: object) -> Reply:
        body = {"seat": seat, "key": key, **fields}
        return self.post("/request", body, self.tokens["invitation"])

    def ask_once_away(self, seat: int, key: str) -> int:
        """Gives the request's number."""
        wait_until(lambda: self.ask_for(seat, key).status == 200)
        return int(self.ask_for(seat, key).json["number"])

    def agree(self, seat: int, number: int, token: str, agree: bool = True) -> Reply:
        return self.post("/agreement", {"seat": seat, "number": number, "agree": agree}, token)

    def hand_over(self, seat: object, bot: object, token: Optional[str] = None) -> Reply:
        return self.post(f"/seats/{seat}", {"bot": bot}, token)

    def rematch(self, **body: object) -> "Table":
        return Table(self.server, self.post("/rematch", body).json["id"], self.tokens)

    def position(self) -> int:
        return int(self.get("?events=999999").json["position"])

    def move(self, position: object, name: object, token: Optional[str] = None) -> Reply:
        return self.post("/moves", {"position": position, "move": name}, token)

    def play(self, *names: str) -> None:
        for position, name in enumerate(names, self.position()):
            assert self.move(position, name).json == {"position": position + 1}

    def step(self, dice: random.Random) -> Optional[tuple[int, str]]:
        """Plays the next move that falls to a person, and gives it. None at the end."""
        seen = self.get("?events=999999").json
        while not seen["view"]["over"] and seen["seats"][seen["view"]["to_move"]]["bot"]:
            seen = self.get(f"?events=999999&after={seen['revision']}").json
        if seen["view"]["over"]:
            return None
        token = self.seat(seen["view"]["to_move"])
        name = dice.choice(self.get("?events=999999", token).json["view"]["legal"])
        assert self.move(seen["position"], name, token).json["position"] == seen["position"] + 1
        return seen["position"], name

    def finish(self) -> None:
        dice = random.Random(1)
        while self.step(dice):
            pass

    def replayed(self, *flags: str) -> Any:
        """The view that games-replay finds in the file."""
        command = [str(program("games-replay")), "--json", *flags, str(self.record_file)]
        return json.loads(subprocess.check_output(command))


class ServerTest(unittest.TestCase):
    program_name = "games-table"
    flags: tuple[str, ...] = ()

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.server = Server(self.folder, self.program_name, *self.flags)
        self.addCleanup(self.server.stop)

    def expect(self, reply: Reply, refusal: str) -> None:
        self.assertEqual(reply.refusal, refusal, reply.text[:200])
