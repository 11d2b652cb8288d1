"""The bot levels, and `bot`, which makes one."""

import random
from typing import Final, Protocol

from kings_corner.engine import END, Move, View
from kings_corner.engine.errors import quoted

LEVELS: Final = {
    "casual": "Lays what it sensibly can, and keeps the game moving.",
}
"""Weakest first, each with the line that describes it at set-up."""


class Bot(Protocol):
    def turn(self, view: View) -> list[Move]:
        """A whole turn's moves. The last is `end`, unless the turn goes out."""


class Greedy:
    """Lays a random card while it can, else makes a random pile move, else ends the turn."""

    def __init__(self, seed: int | None) -> None:
        self._rng = random.Random(seed)

    def turn(self, view: View) -> list[Move]:
        line: list[Move] = []
        while view.hand:
            moves = view.piles.moves(view.hand)
            if not moves:
                return [*line, END]
            line.append(self._rng.choice([move for move in moves if move.card] or moves))
            view = view.play(line[-1])
        return line


def bot(level: str, seed: int | None = None) -> Bot:
    if level not in LEVELS:
        raise ValueError(f"{quoted(level)} is not a bot level: there are {', '.join(LEVELS)}.")
    return Greedy(seed)
