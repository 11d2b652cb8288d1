"""People at a game: seats, tokens, undo, versions, and what each may see. No I/O."""

from kings_corner.table.errors import Conflict, Forbidden, TableError, UnknownToken
from kings_corner.table.position import Player, Position, position_of
from kings_corner.table.seats import FRIEND, HERE, Seat
from kings_corner.table.table import LOCAL, NEXT, UNDO, Table
from kings_corner.table.view import TableView, view_of

__all__ = [
    "FRIEND",
    "HERE",
    "LOCAL",
    "NEXT",
    "UNDO",
    "Conflict",
    "Forbidden",
    "Player",
    "Position",
    "Seat",
    "Table",
    "TableError",
    "TableView",
    "UnknownToken",
    "position_of",
    "view_of",
]
