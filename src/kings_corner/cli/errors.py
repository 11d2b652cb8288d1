"""How a command refuses wrong input."""


class CommandError(Exception):
    """Ends a command with its message as one line on standard error, and no traceback."""
