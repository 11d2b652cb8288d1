"""A position drawn as text for a terminal, and as SVG for a notebook."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from kings_corner.engine.board import Board, Hand, Pile
from kings_corner.engine.cards import Card
from kings_corner.engine.moves import Place
from kings_corner.engine.scoring import Outcome

CROSS: Final = (
    (Place.NW, Place.N, Place.NE),
    (Place.W, None, Place.E),
    (Place.SW, Place.S, Place.SE),
)
"""The places as they lie on the table, with the stock in the middle."""

_CARD_WIDTH, _CARD_HEIGHT, _OVERLAP, _MARGIN = 44, 58, 30, 14
_ROW = _CARD_HEIGHT + 2 * _MARGIN


class Scene(NamedTuple):
    piles: Board
    stock: int
    hands: Sequence[Hand | int]
    """By seat: the cards, or only their number where they are hidden."""
    turn: int
    outcome: Outcome | None

    def caption(self, seat: int) -> str:
        if self.outcome:
            won = "won, " if seat in self.outcome.winners else ""
            return f"Seat {seat} ({won}{self.outcome.points[seat]} points)"
        return f"Seat {seat} (to move)" if seat == self.turn else f"Seat {seat}"


class Drawn:
    """Gives a position its `str` and its notebook picture."""

    __slots__ = ()

    def _scene(self) -> Scene:
        raise NotImplementedError

    def __str__(self) -> str:
        return _text(self._scene())

    def _repr_svg_(self) -> str:
        return _svg(self._scene())


def cross(piles: Board, stock: int) -> str:
    """The board on three lines. A long pile shows its base and its tip, which decide every move."""

    def cell(place: Place | None) -> str:
        if place is None:
            return f"   [stock {stock}]"
        pile = [card.symbol for card in piles[place]]
        shown = [pile[0], "..", pile[-1]] if pile[3:] else pile
        return f"{place:>2} {' '.join(shown) or '-'}"

    return "\n".join("".join(f"{cell(place):<18}" for place in row).rstrip() for row in CROSS)


def _text(scene: Scene) -> str:
    lines = [cross(scene.piles, scene.stock), ""]
    for seat, hand in enumerate(scene.hands):
        cards = f"{hand} hidden" if isinstance(hand, int) else " ".join(c.symbol for c in hand)
        lines.append(f"{scene.caption(seat)}: {cards or '-'}")
    return "\n".join(lines)


def _svg(scene: Scene) -> str:
    column = _width(max(2, *map(len, scene.piles.values()))) + _MARGIN
    rows = []
    for y, places in enumerate(CROSS):
        for x, place in enumerate(places):
            cards = scene.piles[place] if place else min(scene.stock, 1)
            rows.append(_svg_row(x * column, y, place or f"Stock {scene.stock}", cards))
    for seat, hand in enumerate(scene.hands):
        rows.append(_svg_row(0, len(CROSS) + seat, scene.caption(seat), hand))
    longest = max(hand if isinstance(hand, int) else len(hand) for hand in scene.hands)
    width = max(len(CROSS) * column, _width(longest) + _MARGIN) + _MARGIN
    height = (len(CROSS) + len(scene.hands)) * _ROW + _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="sans-serif"><rect width="100%" height="100%" rx="12" fill="#17603f"/>'
        f"{''.join(rows)}</svg>"
    )


def _width(cards: int) -> int:
    return _CARD_WIDTH + (cards - 1) * _OVERLAP


def _svg_row(x: int, row: int, label: str, cards: Pile | int) -> str:
    faces: Sequence[Card | None] = [None] * cards if isinstance(cards, int) else cards
    shapes = [_svg_card(at * _OVERLAP, card) for at, card in enumerate(faces)]
    return (
        f'<g transform="translate({x + _MARGIN} {row * _ROW + 2 * _MARGIN})">'
        f'<text y="-6" font-size="12" fill="#fff">{label}</text>'
        f"{''.join(shapes) or _svg_outline(0, 'none')}</g>"
    )


def _svg_outline(x: int, fill: str) -> str:
    return (
        f'<rect x="{x}" width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="5" '
        f'fill="{fill}" stroke="#9db8aa"/>'
    )


def _svg_card(x: int, card: Card | None) -> str:
    if card is None:
        return _svg_outline(x, "#27407a")
    ink = "#c4161c" if card.is_red else "#111"
    rank, suit = card.symbol[:-1], card.symbol[-1]
    return (
        f'{_svg_outline(x, "#fff")}<g fill="{ink}" font-size="18" font-weight="bold">'
        f'<text x="{x + 3}" y="20">{rank}</text><text x="{x + 3}" y="42">{suit}</text></g>'
    )
