"""What runs inside a worker process. It imports no web framework, to stay small."""

import multiprocessing
import os
import signal
import sys
import threading

from kings_corner.engine import Move, View
from kings_corner.strategy.levels import bot


def begin() -> None:
    # Ctrl-C reaches the whole process group, and is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)


def bot_turn(level: str, view: View) -> list[Move]:
    return bot(level).turn(view)
