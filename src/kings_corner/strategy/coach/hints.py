"""The next move for a player who asks, and why."""

from dataclasses import dataclass

from kings_corner.engine import Move, View
from kings_corner.strategy.levels import bot


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    text: str


def hint(view: View) -> Hint:
    move = bot("casual", seed=0).turn(view)[0]
    return Hint(move, f"Try {move}.")
