from kings_corner.cli.errors import CommandError


def solve() -> None:
    raise CommandError("Not built yet.")
