"""Many groups at once, and the loads that they can put on a server."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from itertools import cycle, islice
from typing import TypeVar

from benchmarks.load.client import Group, Player

Result = TypeVar("Result")

AT_ONCE = 100
"""How many groups are busy together, while sitting down and at the peak."""
MOVES_IN_A_ROUND = 50


class Crowd:
    def __init__(self, ports: Sequence[int], sockets: int, players: int) -> None:
        """With several ports, the players at each table are spread over them."""
        self._rng, self._port = random.Random(1), ports[0]
        seats = list(islice(cycle(ports), players))
        self.groups = [Group(seats, self._rng) for _ in range(sockets // players)]

    async def each(self, job: Callable[[Group], Awaitable[Result]]) -> list[Result]:
        room = asyncio.Semaphore(AT_ONCE)

        async def run(group: Group) -> Result:
            async with room:
                return await job(group)

        return await asyncio.gather(*map(run, self.groups))

    async def gather(self) -> None:
        """Sit down, and play to a random point in the round, as views grow with the round."""

        async def start(group: Group) -> None:
            await group.sit_down()
            for _ in range(self._rng.randrange(MOVES_IN_A_ROUND)):
                await group.move()

        await self.each(start)

    async def steady(self, rate: float, seconds: float) -> list[float]:
        """Move at random moments, however the server is keeping up, and give the delays.

        A delay runs from when the move was due, not sent, so a stall cannot hide its own cost.
        """
        idle: asyncio.Queue[Group] = asyncio.Queue()
        for group in self.groups:
            idle.put_nowait(group)
        delays: list[float] = []

        async def move(due: float) -> None:
            group = await idle.get()
            delays.append(await group.move() - due)
            idle.put_nowait(group)

        due = time.perf_counter()
        async with asyncio.TaskGroup() as moves:
            for _ in range(round(rate * seconds)):
                due += self._rng.expovariate(rate)
                if (early := due - time.perf_counter()) > 0:
                    await asyncio.sleep(early)
                # The loop's clock counts whole milliseconds, so it can wake a little early.
                moves.create_task(move(min(due, time.perf_counter())))
        return delays

    async def flat_out(self, seconds: float) -> float:
        """Moves a second, when each is followed by another as soon as all have seen it."""
        idle, started, moves = deque(self.groups), time.perf_counter(), 0

        async def play() -> None:
            nonlocal moves
            while time.perf_counter() < started + seconds:
                group = idle.popleft()
                await group.move()
                idle.append(group)
                moves += 1

        await asyncio.gather(*(play() for _ in range(min(AT_ONCE, len(idle)))))
        return moves / (time.perf_counter() - started)

    async def keep_experts_thinking(self) -> None:
        """Until cancelled, have a table of expert bots play one quick game after another."""
        host = Player(self._port)
        while True:
            table = {"seats": ["expert", "expert"], "rules": {"preset": "quick"}}
            made = await host.request("/api/tables", table)
            await host.watch(f"/api/tables/{made['table']}")
            while host.view["status"] != "game-over":
                await host.has_seen(host.view["version"] + 1)
            host.hang_up()

    def leave(self) -> None:
        for group in self.groups:
            for player in group.players:
                player.hang_up()
