#!/usr/bin/env python3
"""Plays at 200 tables at once, as fast as this client can, and checks every move against the disk.

Each table has one connection that looks and moves for every seat, and a spectator who waits for
each move. A game that ends is followed by another.
"""

import asyncio
import json
import os
import random
import re
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from harness import GAMES, LOOPBACK, PATIENCE, Server, Table, people

TABLES = 200
SECONDS = 10


class Link:
    """One lasting connection. http.client would need a thread for each, and time those."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    def close(self) -> None:
        self.writer.close()

    async def ask(self, path: str, token: str = "", body: object = None) -> Any:
        method, text = ("GET", "") if body is None else ("POST", json.dumps(body))
        self.writer.write(
            f"{method} /api/tables{path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        answer = await self.reader.readexactly(int(re.findall(rb"Content-Length: (\d+)", head)[0]))
        assert head.startswith(b"HTTP/1.1 20"), answer
        return json.loads(answer)


class Run:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.deadline = time.monotonic() + SECONDS
        self.dice = random.Random(1)
        self.latencies: list[float] = []
        self.games: list[tuple[Table, list[str]]] = []

    async def connect(self) -> Link:
        return Link(*await asyncio.open_connection(LOOPBACK, self.server.port))

    async def watch(self, table: Table) -> None:
        seen: Any = {"revision": 0, "event_count": 0, "view": {"over": False}}
        with closing(await self.connect()) as link:
            while not seen["view"]["over"]:
                query = f"?after={seen['revision']}&events={seen['event_count']}"
                seen = await link.ask(f"/{table.id}{query}", table.tokens["spectator"])

    async def play(self, link: Link, table: Table, moves: list[str]) -> bool:
        """Whether the game ended in time."""
        seat, events = 0, 0
        while time.monotonic() < self.deadline:
            seen = await link.ask(f"/{table.id}?events={events}", table.seat(seat))
            view, events = seen["view"], seen["event_count"]
            if view["over"]:
                return True
            if view["to_move"] == seat:
                move = {"position": len(moves), "move": self.dice.choice(view["legal"])}
                start = time.monotonic()
                await link.ask(f"/{table.id}/moves", table.seat(seat), move)
                self.latencies.append(time.monotonic() - start)
                moves.append(move["move"])
            seat = view["to_move"]
        return False

    async def keep_playing(self, spec: str) -> None:
        with closing(await self.connect()) as link:
            while time.monotonic() < self.deadline:
                made = await link.ask("", body={"spec": spec, "seats": people(GAMES[spec])})
                table = Table(self.server, **made)
                self.games.append((table, []))
                spectator = asyncio.create_task(self.watch(table))
                if await self.play(link, *self.games[-1]) or not spectator.cancel():
                    await spectator

    async def everything(self) -> None:
        await asyncio.gather(*map(self.keep_playing, list(GAMES) * (TABLES // len(GAMES))))


def usage_of(server: Server) -> tuple[float, float]:
    """Its peak resident memory in MiB, and its processor time in seconds."""
    folder = Path("/proc", str(server.process.pid))
    peak = re.findall(r"VmHWM:\s*(\d+)", (folder / "status").read_text())[0]
    ticks = (folder / "stat").read_text().split()[13:15]
    return int(peak) / 1024, sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def main() -> None:
    # Not under /tmp, which may be in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=os.environ["PROGRAM_DIR"]) as folder:
        server = Server(Path(folder))
        try:
            run = Run(server)
            start = time.monotonic()
            asyncio.run(asyncio.wait_for(run.everything(), SECONDS + PATIENCE))
            seconds = time.monotonic() - start
            memory, processor = usage_of(server)
        finally:
            server.stop()
        for table, moves in run.games:
            assert table.moves_on_disk() == moves, f"table {table.id} lost a move"
    count = len(run.latencies)
    percentiles = statistics.quantiles(run.latencies, n=100)
    print(f"{TABLES} tables at once: {len(run.games)} games, {count} moves, no error, none lost")
    print(f"{count / seconds:.0f} moves a second")
    print(f"latency of a move: median {percentiles[49] * 1000:.0f} ms, "
          f"99th percentile {percentiles[98] * 1000:.0f} ms")
    print(f"server: {memory:.0f} MiB at its peak, "
          f"{processor / count * 1000:.2f} ms of processor time a move")


if __name__ == "__main__":
    main()
