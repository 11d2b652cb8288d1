from kings_corner.cli.errors import CommandError


def arena() -> None:
    raise CommandError("Not built yet.")
