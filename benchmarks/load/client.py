"""Players, each with a socket and an HTTP connection of their own, as a browser has."""

import asyncio
import json
import random
import re
import time
from collections.abc import Sequence
from typing import Any

from pydantic_core import from_json
from websockets import ConnectionClosed
from websockets.asyncio.client import ClientConnection, connect

HOST = "127.0.0.1"
View = dict[str, Any]

_LENGTH = re.compile(rb"content-length: (\d+)")


class Player:
    def __init__(self, port: int) -> None:
        self.port, self.token = port, ""
        self.view: View = {"version": -1}
        self.pushed_at = 0.0
        self._pushed = asyncio.Event()
        self._http: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._socket: ClientConnection | None = None

    async def request(self, path: str, body: object = None) -> Any:
        # Written out, because an HTTP library would cost this process more than the server's work.
        if not self._http or self._http[0].at_eof():
            self._http = await asyncio.open_connection(HOST, self.port)
        reader, writer = self._http
        method, content = ("GET", "") if body is None else ("POST", json.dumps(body))
        token = f"Authorization: Bearer {self.token}\r\n" if self.token else ""
        head = f"{method} {path} HTTP/1.1\r\nHost: {HOST}\r\nContent-Type: application/json\r\n"
        writer.write(f"{head}{token}Content-Length: {len(content)}\r\n\r\n{content}".encode())
        headers = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(_LENGTH.findall(headers)[0]))
        if not headers.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path} was refused: {answer.decode()}")
        return from_json(answer)

    async def watch(self, path: str) -> None:
        url = f"ws://{HOST}:{self.port}{path}/live"
        self._socket = await connect(url, proxy=None, ping_interval=None, open_timeout=60)
        await self._socket.send(json.dumps({"token": self.token or None}))
        self.view = from_json(await self._socket.recv())
        self._reading = asyncio.create_task(self._read(self._socket))

    async def has_seen(self, version: int) -> None:
        while self.view["version"] < version:
            if self._reading.done():
                raise ConnectionError
            self._pushed.clear()
            await self._pushed.wait()

    def hang_up(self) -> None:
        if self._socket:
            self._socket.transport.abort()
        if self._http:
            self._http[1].close()
        self._http = self._socket = None

    async def _read(self, socket: ClientConnection) -> None:
        try:
            while True:
                frame = await socket.recv(decode=False)
                self.pushed_at, self.view = time.perf_counter(), from_json(frame)
                self._pushed.set()
        except ConnectionClosed:
            self._pushed.set()


class Group:
    """People who play standard games at one table, and start another when a game ends."""

    def __init__(self, ports: Sequence[int], rng: random.Random) -> None:
        self.players, self._rng = [Player(port) for port in ports], rng
        self.answered = 0
        self._last: View | None = None
        """The answer to its latest move."""

    async def sit_down(self) -> None:
        host, *guests = self.players
        made = await host.request("/api/tables", {"seats": ["here"] + ["friend"] * len(guests)})
        self._path, host.token = f"/api/tables/{made['table']}", made["token"]
        for guest in guests:
            guest.token = (await guest.request(f"{self._path}/seats", {"name": "Guest"}))["token"]
        await self.connect()

    async def connect(self) -> None:
        for player in self.players:
            player.hang_up()
            await player.watch(self._path)

    async def move(self) -> float:
        """Play one action, and give the time by which every other player had been pushed it."""
        mover = next(player for player in self.players if player.view["actions"])
        actions = [action for action in mover.view["actions"] if action != "undo"]
        action = self._rng.choice([action for action in actions if action != "end"] or actions)
        body = {"action": action, "version": mover.view["version"]}
        answer = await mover.request(f"{self._path}/actions", body)
        self.answered, self._last = self.answered + 1, answer
        for player in self.players:
            await player.has_seen(answer["version"])
        pushed_at = max(player.pushed_at for player in self.players if player is not mover)
        await self._go_on()
        return pushed_at

    async def resume(self) -> int:
        """Connect to a restarted server, and count the answered moves that it does not have."""
        await self.connect()
        now, last = self.players[0].view, self._last
        lost = 0
        if last and last["table"] == now["table"]:
            same = now["round"] > last["round"] or now["log"][: len(last["log"])] == last["log"]
            lost = max(last["version"] - now["version"], not same)
        await self._go_on()
        return lost

    async def _go_on(self) -> None:
        if self.players[0].view["status"] == "game-over":
            again = await self.players[0].request(f"{self._path}/again", {})
            self._path = f"/api/tables/{again['table']}"
            await self.connect()
