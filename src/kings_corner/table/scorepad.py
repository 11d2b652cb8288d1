"""The score of a game that is played with real cards, from what was left after each round."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import add
from typing import Final

from kings_corner.engine import DECK, KING, Rules, game_winners, penalty
from kings_corner.engine.cards import KINGS
from kings_corner.engine.deal import left_of
from kings_corner.engine.errors import whole_number

_OTHERS: Final = tuple(card for card in DECK if card.rank != KING)
MAX_POINTS: Final = 999

Leftover = tuple[int, int]
"""A hand at the end of a round: its number of kings, and of other cards."""
Entry = Sequence[Leftover | int]
"""One round, by seat: the hands or, under `face` and `chips`, the points."""


@dataclass(frozen=True, slots=True)
class Sheet:
    points: list[list[int]]
    """By round, then by seat."""
    counted: int
    """The rounds up to the game's end. A correction can leave later ones, which count nothing."""
    totals: list[int]
    winners: tuple[int, ...]
    dealer: int
    """Who deals the round after those counted."""


def add_up(players: int, first_dealer: int, rules: Rules, rounds: Sequence[Entry]) -> Sheet:
    """The sheet, or a ValueError that names a round which cannot have happened."""
    whole_number("first_dealer", first_dealer, 0, players - 1)
    points = []
    for number, entry in enumerate(rounds, start=1):
        try:
            points.append(_points(entry, players, rules))
        except ValueError as error:
            raise ValueError(f"Round {number}: {error}") from None
    totals, dealer, counted = [0] * players, first_dealer, 0
    winners: tuple[int, ...] = ()
    while counted < len(points) and not winners:
        totals = list(map(add, totals, points[counted]))
        winners = game_winners(totals, rules)
        dealer, counted = left_of(dealer, players), counted + 1
    return Sheet(points, counted, totals, winners, dealer)


def _points(entry: Entry, players: int, rules: Rules) -> list[int]:
    if len(entry) != players:
        raise ValueError(f"there are {players} players, but {len(entry)} scores.")
    hands = [hand for hand in entry if not isinstance(hand, int)]
    points = [whole_number("points", n, 0, MAX_POINTS) for n in entry if isinstance(n, int)]
    if rules.scoring in ("penalty", "none"):
        if points:
            raise ValueError("this scoring takes kings and other cards, not points.")
        points = _penalties(hands, rules)
    elif hands:
        raise ValueError("this scoring takes points, not kings and other cards.")
    if rules.scoring == "chips":
        if points.count(0) < players - 1:
            raise ValueError("only the player who went out takes the pot.")
    elif points.count(0) > 1:
        raise ValueError("only one player can go out, so everyone else has cards left.")
    return points


def _penalties(hands: Sequence[Leftover], rules: Rules) -> list[int]:
    _check_against_deck("kings", [kings for kings, _ in hands], len(KINGS))
    _check_against_deck("other cards", [others for _, others in hands], len(_OTHERS))
    return [penalty(KINGS[:kings] + _OTHERS[:others], rules) for kings, others in hands]


def _check_against_deck(what: str, counts: Sequence[int], most: int) -> None:
    if sum(whole_number(what, count, 0, most) for count in counts) > most:
        raise ValueError(f"that makes {sum(counts)} {what}, and the deck has {most}.")
