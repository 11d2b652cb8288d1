"""Work for the processor, done in other processes so that it holds up no table.

A thread would not do: it shares the interpreter's lock with the event loop.
"""

import asyncio
import os
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context
from typing import Final, TypeVar, TypeVarTuple

from kings_corner.server import worker
from kings_corner.server.refusals import Refusal

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

MAX_WORKERS: Final = 8
MAX_WAITING: Final = 500
IDLE_SECONDS: Final = 30


class Workers:
    """Processes that start when there is work for them, and go when there has been none."""

    def __init__(self) -> None:
        self.jobs = 0
        self._pool: ProcessPoolExecutor | None = None
        self._used_at = 0.0

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        self.jobs += 1
        try:
            return await self._submit(job, *arguments)
        except BrokenExecutor:
            return await self._submit(job, *arguments)
        finally:
            self.jobs -= 1
            self._used_at = time.monotonic()

    async def run_unless_busy(
        self, job: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        if self.jobs >= MAX_WAITING:
            raise Refusal(429, "busy", "The server is busy, so try again.", {"Retry-After": "1"})
        return await self.run(job, *arguments)

    def release_if_idle(self) -> None:
        if not self.jobs and time.monotonic() - self._used_at > IDLE_SECONDS:
            self.release()

    def release(self, *, wait: bool = False) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(wait=wait, cancel_futures=True)

    async def _submit(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        # A forked worker would hold the server's port, and copies of its threads' locks.
        pool = self._pool = self._pool or ProcessPoolExecutor(
            min(max(os.cpu_count() or 1, 2), MAX_WORKERS), get_context("spawn"), worker.begin
        )
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
        except BrokenExecutor:
            if pool is self._pool:
                self.release()
            raise


# Apart, so that no bot or hint waits behind somebody's long record.
FOR_BOTS: Final = Workers()
FOR_REQUESTS: Final = Workers()


async def think(job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """`job(*arguments)` in a worker, which imports the job's module: best a light one."""
    return await FOR_REQUESTS.run_unless_busy(job, *arguments)
