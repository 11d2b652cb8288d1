from kings_corner.cli.errors import CommandError


def serve() -> None:
    raise CommandError("Not built yet.")


def open_game() -> None:
    """Play Kings Corner."""
