"""The table's processor time for a request, beside a bare server's for an answer as long."""

import functools
import json
import socket
import subprocess
import time
from typing import Callable

from bench import POSITIONS, Bench, Position, Round, Rows, processor_time


class Link:
    """One connection to a server that this benchmark has started."""

    def __init__(self, bench: Bench, *command: object) -> None:
        self.process: subprocess.Popen[bytes] = bench.start(*command)
        assert self.process.stdout is not None
        port = int(self.process.stdout.readline().strip(b"/\n").rpartition(b":")[2])
        self.socket = bench.stack.enter_context(socket.create_connection(("127.0.0.1", port), 60))
        self.reader = bench.stack.enter_context(self.socket.makefile("rb"))

    def ask(self, path: str, token: str = "", body: object = None) -> bytes:
        method, text = ("GET", "") if body is None else ("POST", json.dumps(body))
        self.socket.sendall(f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n"
                            f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
                            f"Content-Length: {len(text)}\r\n\r\n{text}".encode())
        status = self.reader.readline()
        head = dict(line.split(b": ", 1) for line in iter(self.reader.readline, b"\r\n"))
        answer = self.reader.read(int(head[b"Content-Length"]))
        assert status.startswith(b"HTTP/1.1 20"), answer
        return answer


Request = tuple[str, str, object]


class Server:
    def __init__(self, bench: Bench) -> None:
        self.bench, self.data = bench, bench.folder / "tables"
        examples = bench.build / "examples"
        self.table = Link(bench, examples / "games-table", "--listen", "127.0.0.1", "--port", 0,
                          "--data", self.data, "--game", examples / "liars_dice.so")
        self.bare = Link(bench, bench.build / "tests/bench/wide/bare_http", bench.folder)

    def new(self, **player: str) -> Request:
        players = self.bench.positions[0].state.players
        seats = [{"name": f"P{seat}", **player} for seat in range(players)]
        return "/api/tables", "", {"spec": self.bench.spec, "seats": seats, "pace": 0}

    def at(self, record: object, seat: int, rest: str = "", body: object = None) -> Request:
        """A request to a new table that holds this record, and is in memory."""
        table = json.loads(self.table.ask(*self.new()))
        (self.data / f"{table['id']}.record").write_text(str(record), encoding="utf-8")
        path, token = f"/api/tables/{table['id']}", table["tokens"]["seats"][seat]
        self.table.ask(f"{path}/summary", token)
        return path + rest, token, body

    def news(self, at: Position) -> Request:
        seen = len(at.record.events()) - len(at.record.events(since=max(at.record.moves - 1, 0)))
        return self.at(at.text, at.seat, f"?events={seen}")

    def move(self, at: Position) -> Request:
        return self.at(at.text, at.seat, "/moves", {"position": at.record.moves, "move": at.move})

    def ended(self, rest: str) -> list[Request]:
        return [self.at(game, 0, rest) for game in self.bench.games if game.state.over]

    def compare(self, requests: list[Request], lines: int, files: int) -> tuple[float, float]:
        start = processor_time(self.table.process)
        sizes = [len(self.table.ask(*request)) for request in requests]
        spent = processor_time(self.table.process) - start
        start = processor_time(self.bare.process)
        for size, (_, token, body) in zip(sizes, requests):
            self.bare.ask(f"/{size}/{lines}/{files}", token, body)
        return spent / len(sizes), (processor_time(self.bare.process) - start) / len(sizes)

    def bots(self) -> tuple[float, float]:
        """For each move of a game between `random` bots."""
        table = json.loads(self.table.ask(*self.new(bot="random")))
        path, token = f"/api/tables/{table['id']}", table["tokens"]["spectator"]
        start = processor_time(self.table.process)
        size = len(self.table.ask(path, token))
        while (seen := json.loads(self.table.ask(f"{path}/summary", token)))["to_move"] is not None:
            assert seen["stalled"] is None and seen["position"] < seen["max_moves"], seen
            time.sleep(0.02)
        spent, moves = processor_time(self.table.process) - start, seen["position"]
        start = processor_time(self.bare.process)
        self.bare.ask(f"/{size}/{moves}/0", token)
        return spent / moves, (processor_time(self.bare.process) - start) / moves


@functools.cache
def server(bench: Bench) -> Server:
    return Server(bench)


def row(family: str, requests: Callable[[Server, list[Position]], list[Request]], lines: int = 0,
        files: int = 0, in_c: str = "") -> tuple[str, str, Round]:
    def compare(bench: Bench) -> tuple[float, float]:
        spent, bare = server(bench).compare(requests(server(bench), bench.positions), lines, files)
        return spent, bare + sum(map(bench.c, in_c.split()))

    terms = {"a bare answer": 1, "a synced line": lines, "synced files": files, "C's": in_c}
    return family, ", ".join(term for term, used in terms.items() if used), compare


MIDDLE = POSITIONS // 2
ROWS: Rows = {
    "new": row("start", lambda s, spots: [s.new() for _ in spots], files=2),
    "move": row("moves", lambda s, spots: [s.move(at) for at in spots], lines=1),
    "news": row("views", lambda s, spots: [s.news(at) for at in spots]),
    "story": row("words", lambda s, spots: [s.at(at.text, at.seat) for at in spots]),
    "record": row("records", lambda s, _: s.ended("/record")),
    "random": ("bots", "a synced line", lambda bench: server(bench).bots()),
    "hint": row("evaluation", lambda s, spots: [s.at(spots[MIDDLE].text, spots[MIDDLE].seat,
                                                     "/hint")], files=1, in_c="hint"),
}
