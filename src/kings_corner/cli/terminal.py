from kings_corner.cli.errors import CommandError


def terminal() -> None:
    raise CommandError("Not built yet.")
