"""Random positions, and every ending of a turn by the engine's own moves."""

import random

from kings_corner.engine import CORNERS, DECK, END, KING, SIDES, Round, Rules


def random_view(seed, cards, rules=Rules(), full_sides=0.9):  # noqa: B008
    """A hand of `cards` cards at piles of every shape. A narrow band of ranks makes more fit."""
    rng = random.Random(seed)
    deck = rng.sample(DECK, len(DECK))
    lowest = rng.choice([1, 1, 5, 7])
    deck.sort(key=lambda card: card.rank < lowest)
    piles = {}
    for place in (*CORNERS, *SIDES):
        bases = [card for card in deck if card.rank == KING or place in SIDES]
        if rng.random() < (full_sides if place in SIDES else 0.4) and len(deck) > cards + 1:
            pile = piles[place] = [bases[0]]
            deck.remove(pile[0])
            while rng.random() < 0.5 and len(deck) > cards + 1:
                fitting = [card for card in deck if card.fits(pile[-1])][:1]
                pile += fitting
                deck = [card for card in deck if card not in fitting]
    return Round.from_position([deck[:cards], deck[-1:]], piles, rules=rules).view(0)


def every_ending(view):
    """Each view that the turn can reach, up to the order of the places, with its fewest moves."""
    seen, layer, moves = set(), [view], 0
    while layer:
        following = []
        for now in layer:
            yield now, moves
            for move in now.legal_moves():
                if move is not END:
                    after = now.play(move)
                    shape = frozenset((at.is_corner, pile) for at, pile in after.piles.items())
                    if shape not in seen:
                        seen.add(shape)
                        following.append(after)
        layer, moves = following, moves + 1
