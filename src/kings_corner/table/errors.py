"""Why a table refuses someone. What the rules refuse is the engine's `IllegalMove`."""


class TableError(ValueError):
    """A refusal with a stable code, and a message that is one sentence for the player."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class UnknownToken(TableError):
    """The table does not know who is asking."""


class Forbidden(TableError):
    """This is not the asker's to do."""


class Conflict(TableError):
    """The table is not as the asker supposed."""
