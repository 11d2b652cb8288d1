"""What always holds, checked at every position of random rounds under every set of rules."""

from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kings_corner import DECK, IllegalMove, Round
from kings_corner.engine.moves import MOVES
from tests.games import EVERY_RULES, random_positions

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
SIDES = ["N", "E", "S", "W"]


def fits(card, tip):
    one_lower = RANKS.index(card[:-1]) + 1 == RANKS.index(tip[:-1])
    return one_lower and (card[-1] in "HD") != (tip[-1] in "HD")


def moves_by_the_book(now):
    """The legal moves, worked out the slow way and with nothing from the engine."""
    hand = now.hands[now.turn]
    bases = {side: now.piles[side][0] for side in SIDES if now.piles[side]}
    lays, shifts = set(), set()
    for place, pile in now.piles.items():
        for card in hand:
            if fits(card, pile[-1]) if pile else (place in SIDES or card[0] == "K"):
                lays.add(f"{card}-{place}")
        for side, base in bases.items():
            if fits(base, pile[-1]) if pile else (place not in SIDES and base[0] == "K"):
                shifts.add(f"{side}-{place}")
    kings = any(card[0] == "K" for card in [*hand, *bases.values()])
    held_up = {"nothing": False, "kings": kings, "cards": bool(lays)}[now.rules.must_play]
    return lays | shifts | (set() if held_up else {"end"})


@pytest.mark.parametrize("players", range(2, 7))
def test_every_position_is_sound(players):
    for seed, rules in enumerate(EVERY_RULES):
        for now in random_positions(Round.deal(players, seed=seed, rules=rules), seed):
            everywhere = [*now.hands, *now.piles.values(), now.stock]
            assert Counter(card for cards in everywhere for card in cards) == Counter(DECK)
            for place, pile in now.piles.items():
                assert all(fits(card, below) for below, card in pairwise(pile))
                assert place in SIDES or not pile or pile[0][0] == "K"
            if not now.outcome:
                assert sorted(now.legal_moves()) == sorted(moves_by_the_book(now))
                assert now.stock or any(now.piles.moves(hand) for hand in now.hands)
        assert now.outcome


@settings(max_examples=40)
@given(st.integers(2, 6), st.sampled_from(EVERY_RULES), st.integers(0, 10**6), st.integers(0, 200))
def test_play_takes_the_listed_moves_and_refuses_the_rest_unchanged(players, rules, seed, index):
    def reach():
        positions = list(random_positions(Round.deal(players, seed=seed, rules=rules), seed))
        return positions[index % len(positions)]

    now = reach()
    for move in MOVES:
        if move in now.legal_moves():
            assert now.play(move).moves == [*now.moves, move]
        else:
            with pytest.raises(IllegalMove, match=r"^\S.*\.$"):
                now.play(move)
    assert now == reach()


def test_changing_the_list_of_moves_changes_no_round():
    now = Round.deal(seed=1)
    now.legal_moves().clear()
    assert "end" in now.legal_moves()
