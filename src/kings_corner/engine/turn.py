"""What a player may do in a turn, and the reason for whatever they may not."""

from typing import TypeVar

from kings_corner.engine.board import Board, Hand
from kings_corner.engine.cards import ACE, KING, Card, rank_name
from kings_corner.engine.moves import END, Move, Step
from kings_corner.engine.rules import Rules

ROUND_OVER = "The round is over."

T = TypeVar("T")


def legal_moves(board: Board, hand: Hand, rules: Rules) -> list[Move]:
    moves = board.moves(hand)
    if rules.must_play == "nothing" or not _compulsory_move(moves, board, rules):
        moves.append(END)
    return moves


def without(hand: Hand, card: Card) -> Hand:
    at = hand.index(card)
    return hand[:at] + hand[at + 1 :]


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[seat] = value
    return tuple(changed)


def is_pass(stock: int, history: tuple[Step, ...]) -> bool:
    """Whether the turn, if it ended now, would have had no draw and no move."""
    return not stock and (not history or history[-1].action is END)


def _compulsory_move(moves: list[Move], board: Board, rules: Rules) -> Move | None:
    """A move that the house rules want made before `end`."""
    for move in moves:
        if rules.must_play == "cards" and move.card:
            return move
        # There are as many corners as kings, so each king outside one has a move to one.
        if rules.must_play == "kings" and _leading_card(move, board).rank == KING:
            return move
    return None


def _leading_card(move: Move, board: Board) -> Card:
    return move.card or board[move.source or ""][0]


def refusal(move: Move, board: Board, hand: Hand, rules: Rules) -> str:
    """Why a move is not among `legal_moves`. This only explains: it decides nothing."""
    source, target = move.source, move.target
    if target is None:
        return _why_not_end(board, hand, rules)
    if move.card and move.card not in hand:
        return f"{move.card.symbol} is not in your hand."
    if source and not board[source]:
        return f"There is no pile at {source.label} to move."
    card = _leading_card(move, board)
    subject = f"{card.symbol}, the base of that pile," if source else card.symbol
    if source and source.is_corner:
        return f"A corner pile never moves, so {card.symbol} stays at {source.label}."
    if source == target:
        return f"The pile on {card.symbol} is already at {target.label}."
    if board[target]:
        return _why_no_fit(subject, card, board[target][-1])
    if not target.is_corner:
        return f"An empty side takes a card from your hand, not the pile on {card.symbol}."
    if source:
        return f"Only a king can start a corner, and that pile starts with {card.symbol}."
    return "Only a king can start a corner."


def _why_no_fit(subject: str, card: Card, tip: Card) -> str:
    if tip.rank == ACE:
        return f"{subject} cannot go on {tip.symbol}, since nothing fits on an ace."
    if card.rank == KING:
        return f"{subject} cannot go on {tip.symbol}, since a king belongs in an empty corner."
    wanted = f"a {tip.takes[0].colour} {rank_name(tip.rank - 1)}"
    if card.is_red == tip.is_red:
        return f"{subject} is {card.colour}, like {tip.symbol}, which takes {wanted}."
    return f"{subject} is not one lower than {tip.symbol}, which takes {wanted}."


def _why_not_end(board: Board, hand: Hand, rules: Rules) -> str:
    move = _compulsory_move(board.moves(hand), board, rules)
    assert move is not None
    assert move.target is not None
    card = _leading_card(move, board).symbol
    if rules.must_play == "kings":
        return f"At this table kings must be played, so put {card} in a corner first."
    return f"At this table you must lay what you can, and {card} can go to {move.target.label}."
