"""The `kings-corner` command."""

import io
import sys

import typer

from kings_corner.cli import arena, replay, serve, solve, terminal
from kings_corner.cli.errors import CommandError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve.open_game)
for command in (serve.serve, terminal.terminal, replay.replay, solve.solve, arena.arena):
    app.command()(command)


def main() -> None:
    # Suit symbols must survive a pipe whose own encoding lacks them, as on Windows.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.exit(app(standalone_mode=False))
    except CommandError as error:
        _fail(str(error), 1)
    except typer.TyperException as error:
        _fail(error.format_message(), 2)


def _fail(message: str, status: int) -> None:
    line = " ".join(message.split())
    print("".join(c if c.isprintable() else repr(c)[1:-1] for c in line), file=sys.stderr)
    sys.exit(status)
