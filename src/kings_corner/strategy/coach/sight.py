"""What can be seen in a position, and the words for it."""

from collections.abc import Iterable

from kings_corner.engine import KING, Card, Hand, Move, Place, View, card_cost

FEW_CARDS = 2
"""A player with this many cards or fewer is about to go out."""


def joins(view: View) -> list[Move]:
    """The moves of a whole pile. Each leaves its side empty."""
    return [move for move in view.legal_moves() if move.source]


def lays(view: View) -> list[Move]:
    return [move for move in view.legal_moves() if move.card]


def run_from(card: Card, hand: Hand) -> list[Card]:
    """The card, and those of the hand that could follow it down."""
    follower = next((other for other in card.takes if other in hand), None)
    return [card, *run_from(follower, hand)] if follower else [card]


def stuck(view: View) -> list[Card]:
    """The cards that reach no pile or corner, not even behind other cards of the hand."""
    free = {
        card
        for move in lays(view)
        if move.card and move.target and not opens_side(view, move)
        for top in run_from(move.card, view.hand)
        for card in (move.card, *top.takes)
    }
    return [card for card in view.hand if card not in free]


def longest_stuck_run(view: View) -> list[Card]:
    """The most cards that an empty side would take, starting with one that needs it."""
    return max((run_from(card, view.hand) for card in stuck(view)), key=len, default=[])


def opens_side(view: View, move: Move) -> bool:
    """Whether the move lays a card on an empty side."""
    return bool(move.target and not move.target.is_corner and not view.piles[move.target])


def is_dear_king(card: Card | None, view: View) -> bool:
    """Whether this is a king, under rules that make a king cost more than the cheapest card."""
    return card is not None and card.rank == KING and card_cost(card, view.rules) > 1


def listed(cards: Iterable[Card]) -> str:
    """`9♣`, `9♣ and 8♥`, or `9♣, 8♥ and 7♠`."""
    *others, last = (card.symbol for card in cards)
    return f"{', '.join(others)} and {last}" if others else last


def counted(cards: int) -> str:
    return "1 card" if cards == 1 else f"{cards} cards"


def destination(view: View, place: Place) -> str:
    if pile := view.piles[place]:
        return f"on {pile[-1].symbol} at {place.label}"
    return f"in the {place.label} corner" if place.is_corner else f"on the empty {place.label} side"
