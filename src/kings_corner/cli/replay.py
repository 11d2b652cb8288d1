from kings_corner.cli.errors import CommandError


def replay() -> None:
    raise CommandError("Not built yet.")
