"""The `kings-corner` command."""

import sys

import typer

from kings_corner.cli import arena, replay, serve, solve, terminal
from kings_corner.cli.errors import CommandError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve.open_game)
for command in (serve.serve, terminal.terminal, replay.replay, solve.solve, arena.arena):
    app.command()(command)


def main() -> None:
    try:
        sys.exit(app(standalone_mode=False))
    except CommandError as error:
        _fail(str(error), 1)
    except typer.TyperException as error:
        _fail(error.format_message(), 2)


def _fail(message: str, status: int) -> None:
    print(" ".join(message.split()), file=sys.stderr)
    sys.exit(status)
