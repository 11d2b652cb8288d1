"""The next move for a player who asks, and why. `docs/coach.md` lists what is said when."""

from dataclasses import dataclass
from itertools import takewhile

from kings_corner.engine import END, SIDES, Card, Move, Place, View, card_cost, penalty
from kings_corner.engine.cards import rank_name
from kings_corner.strategy.coach import advice, sight
from kings_corner.strategy.coach.advice import Advice
from kings_corner.strategy.coach.plan import plan
from kings_corner.strategy.coach.sight import counted, destination, listed

Reason = tuple[Advice | None, str]


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    text: str
    advice: Advice | None = None
    """The piece of advice that the text teaches, if one applies."""


def hint(view: View) -> Hint:
    """The move to make now. Following one hint after another plays a whole turn."""
    if not view.legal_moves():
        raise ValueError(view.refusal(END))
    move, *rest = line = plan(view)
    if move.source and move.target:
        teaches, text = _why_move_pile(view, move.source, move.target, rest)
    elif move.card and move.target:
        teaches, text = _why_lay(view, move.card, move.target, rest)
    else:
        teaches, text = None, _why_end(view)
    if teaches:
        text = f"{teaches.title}. {text}"
    if END not in line:
        text = f"You can go out! {text}"
    return Hint(move, text, teaches)


def _why_move_pile(view: View, side: Place, target: Place, rest: list[Move]) -> Reason:
    base, onto = view.piles[side][0], view.piles[target]
    text = f"Move the {side.label} pile, and put its {base.symbol} {destination(view, target)}."
    rivals = [card for card in view.hand if onto and card.fits(onto[-1])]
    if rivals and sum(join.source == side for join in sight.joins(view)) == 1:
        return advice.ORDER, f"{text} Laying {rivals[0].symbol} there first would block it."
    filling = _cards_to(side, rest)
    freed = f"That frees a side for {filling[0].symbol}." if filling else "That frees a side."
    return advice.JOIN, f"{text} {freed}"


def _why_lay(view: View, card: Card, target: Place, rest: list[Move]) -> Reason:
    move = Move(f"{card}-{target}")
    text = f"Lay {card.symbol} {destination(view, target)}."
    followers = _cards_to(target, rest)
    if not rest:
        return None, f"{text} It is your last card."
    if END in rest and sight.is_dear_king(card, view):
        cost, fewest = card_cost(card, view.rules), view.fewest_cards_elsewhere
        if fewest <= sight.FEW_CARDS:
            danger = f"Someone has only {counted(fewest)}, and a king left over costs {cost}."
            return advice.KINGS, f"{text} {danger}"
    if sight.opens_side(view, move) and followers:
        return advice.RUN, f"{text} Then {listed(followers)} can follow it."
    if side := _pile_to_follow(target, rest):
        carrier = [card, *followers][-1]
        way = f"Then {listed(followers)} can follow, and the" if followers else "Then the"
        return None, f"{text} {way} {side.label} pile fits on {carrier.symbol}, which frees a side."
    if followers:
        return None, f"{text} Then {listed(followers)} can follow it."
    return None, f"{text} {_plain_gain(view, move, card, rest)}"


def _plain_gain(view: View, move: Move, card: Card, rest: list[Move]) -> str:
    if END not in rest:
        return f"That leaves {counted(len(view.hand) - 1)} to lay."
    if sight.is_dear_king(card, view):
        return f"A king left in your hand costs {card_cost(card, view.rules)}."
    if sight.opens_side(view, move):
        if card in sight.stuck(view):
            return "It fits nowhere else."
        return "A side left empty could help the next player."
    if not any(taker in view.unseen for taker in card.takes):
        return "Nobody else has a card that fits on it."
    return "That is one card fewer to get rid of."


def _cards_to(place: Place, line: list[Move]) -> list[Card]:
    """The cards that the line lays at a place, until a pile moves to it or from it."""
    here = (move for move in line if place in (move.source, move.target))
    return [move.card for move in takewhile(lambda move: move.card, here) if move.card]


def _pile_to_follow(place: Place, line: list[Move]) -> Place | None:
    """The side whose pile the line moves to a place, while the pile there stays put."""
    join = next((move for move in line if move.source and place in (move.source, move.target)), END)
    return join.source if join.target == place else None


def _why_end(view: View) -> str:
    if view.end_would_block:
        ending = "End your turn. Everyone else has passed, so that ends the round"
        if view.rules.scoring == "chips":
            return f"{ending}, and nobody wins the pot."
        return f"{ending}, and your hand costs {penalty(view.hand, view.rules)}."
    if not (lays := sight.lays(view)):
        if sight.joins(view):
            return "End your turn. None of your cards fits, and an open side could help others too."
        return "End your turn. None of your cards fits, and no pile can move."
    cards = [move.card for move in lays if move.card and not sight.opens_side(view, move)]
    if not cards:
        return "End your turn. Your cards fit only on an empty side, and can wait."
    return f"End your turn. {_why_hold(view, cards)}"


def _why_hold(view: View, cards: list[Card]) -> str:
    bases = [(side, view.piles[side][0]) for side in SIDES if view.piles[side]]
    for card in cards:
        for side, base in bases:
            if base.fits(card):
                return (
                    f"Keep {card.symbol} for later: the {side.label} pile fits on it, "
                    "so it can free a side when you need one."
                )
    for card in cards:
        if any(taker in view.unseen for taker in card.takes):
            wanted = f"{card.takes[0].colour} {rank_name(card.rank - 1)}"
            return f"Keep {card.symbol} for now: on the table it could let someone lay a {wanted}."
    return f"{cards[0].symbol} fits, but you do not have to lay it yet."
