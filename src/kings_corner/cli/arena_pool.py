"""A match shared out among the cores, with a progress bar."""

import multiprocessing
import os
import signal
import sys
from typing import Final

from rich.console import Console
from rich.progress import Progress

from kings_corner.cli.errors import CommandError
from kings_corner.strategy.arena import Match, Tally

_MOST_PARTS: Final = 500


def play_on_all_cores(match: Match, deals: int) -> Tally:
    count = min(deals, _MOST_PARTS)
    parts = [range(first, deals, count) for first in range(count)]
    console, tally = Console(stderr=True), match.play(())
    # A Pool, because an executor cannot stop a bot that never answers. Spawned, because forking
    # is not safe beside threads.
    spawn = multiprocessing.get_context("spawn")
    with (
        spawn.Pool(min(count, os.cpu_count() or 1), _prepare_worker) as pool,
        Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
    ):
        workers = multiprocessing.active_children()
        results = [pool.apply_async(match.play, [part]) for part in parts]
        for result in progress.track(results, description="Playing"):
            while not result.ready():
                if not all(worker.is_alive() for worker in workers):
                    raise CommandError("A process that was playing the bots died.")
                result.wait(timeout=0.2)
            tally.add(result.get())
    return tally


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a bot prints must not get mixed with the results, nor be lost when its process is ended.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
