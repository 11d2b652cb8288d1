import pickle
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kings_corner import END, IllegalMove, Round
from tests.games import EVERY_RULES, random_positions


@settings(max_examples=30)
@given(st.integers(2, 6), st.sampled_from(EVERY_RULES), st.integers(0, 10**6))
def test_a_view_holds_no_hidden_card_and_a_sample_gives_it_back(players, rules, seed):
    for now in random_positions(Round.deal(players, seed=seed, rules=rules), seed):
        for seat in (seed % players, None):
            view = now.view(seat)
            guess = Round.sample(view, seed)
            assert guess.view(seat) == view
            assert hash(guess.view(seat)) == hash(view)
            cards = [card for each in (*guess.hands, guess.stock) for card in each]
            assert len({*cards, *guess.piles.cards()}) == 52
            others = [] if now.outcome else [h for s, h in enumerate(now.hands) if s != seat]
            hidden = {card for cards in (*others, now.stock) for card in cards}
            assert not hidden & set(re.findall(r"(?:10|[2-9AJQK])[CDHS]", repr(view)))


def test_views_are_equal_when_only_hidden_cards_differ():
    now = Round.deal(seed=3, dealer=1)
    deck = list(now.start.deck)
    deck[1], deck[-1] = deck[-1], deck[1]
    other = Round.deal(deck=deck, dealer=1)
    assert other.view(0) == now.view(0)
    assert other.view(1) != now.view(1)


def test_samples_follow_their_seed():
    view = Round.deal(seed=3).view(0)
    assert Round.sample(view, 1) == Round.sample(view, 1) != Round.sample(view, 2)


def test_a_view_plans_a_turn_as_the_round_plays_it():
    planned = 0
    for now in random_positions(Round.deal(3, seed=5), 5):
        view = now.view(now.turn)
        assert view.legal_moves() == now.legal_moves()
        for move in now.legal_moves():
            if move is not END and not now.play(move).outcome:
                assert view.play(move) == now.play(move).view(now.turn)
                planned += 1
    assert planned > 50


def test_a_view_plays_neither_out_of_turn_nor_end():
    now = Round.from_position(["3C", "4C"], {})
    with pytest.raises(IllegalMove, match="not your turn"):
        now.view(1).play("4C-N")
    with pytest.raises(ValueError, match="next draw"):
        now.view(0).play("end")


def test_rounds_and_views_cross_between_processes():
    now = Round.deal(seed=1).play("end")
    assert pickle.loads(pickle.dumps(now)).play("end") == now.play("end")
    assert pickle.loads(pickle.dumps(now.view(0))) == now.view(0)


EXAMPLE = Round.from_position(["JH 10S", "2D"], {"N": "9C 8H", "W": "7S 6D 5C 4H"}, "KS")


def test_a_round_prints_as_the_cross():
    assert str(EXAMPLE).splitlines() == [
        "NW -               N 9♣ 8♥          NE -",
        " W 7♠ .. 4♥          [stock 1]       E -",
        "SW -               S -              SE -",
        "",
        "Seat 0 (to move): J♥ 10♠",
        "Seat 1: 2♦",
    ]
    assert str(EXAMPLE.view(0)).endswith("Seat 1: 1 hidden")


def test_a_notebook_draws_the_cards_in_sight():
    def drawn(position):
        return "".join(ElementTree.fromstring(position._repr_svg_()).itertext())

    assert "2♦" in drawn(EXAMPLE)
    assert "2♦" not in drawn(EXAMPLE.view(0))
    assert "7♠6♦5♣4♥" in drawn(EXAMPLE.view(0))
