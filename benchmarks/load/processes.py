"""Starting the servers that are measured, and reading what they use."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.support.servers import Server


class Echo(Server):
    program = ("-m", "benchmarks.load.echo")


@contextmanager
def serving(kind: type[Server] = Server, database: str | None = None) -> Iterator[Server]:
    # Not in /tmp, which may be memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=".", prefix=".load-") as folder:
        server = kind(Path(folder), database=database).start()
        try:
            yield server
        finally:
            server.kill()


def processes(*servers: Server) -> list[psutil.Process]:
    parents = [psutil.Process(server.process.pid) for server in servers]
    return [each for parent in parents for each in (parent, *parent.children(recursive=True))]


def megabytes(*servers: Server) -> float:
    return sum(process.memory_info().rss for process in processes(*servers)) / 1e6


def cpu_seconds(*servers: Server) -> float:
    return sum(sum(psutil.Process(server.process.pid).cpu_times()[:2]) for server in servers)
