import numpy as np
import pytest

from kings_corner import DECK, Card, IllegalMove, NotationError, Round, Rules
from tests.games import stacked

HANDS = ["AC 2C 3C 4C 5C 6C 7C", "AS 2S 3S 4S 5S 6S 7S"]


def position(hand, stock="", other="2D", rules=None, **piles):
    return Round.from_position([hand, other], piles, stock, rules=rules or Rules())


def play(now, moves):
    for move in moves.split():
        now = now.play(move)
    return now


def test_the_deal_goes_one_at_a_time_from_the_dealers_left():
    now = Round.deal(3, deck=DECK, dealer=1)
    assert now.turn == 2
    assert now.hands[2] == (*DECK[0:21:3], DECK[25])
    assert now.hands[0] == DECK[1:21:3]
    assert now.hands[1] == DECK[2:21:3]
    assert [now.piles[side] for side in "NESW"] == [(card,) for card in DECK[21:25]]
    assert [now.piles[corner] for corner in ("NE", "SE", "SW", "NW")] == [()] * 4
    assert now.stock == DECK[26:]


def test_a_seed_always_gives_the_same_deal():
    now = Round.deal(players=2, seed=7)
    assert (now.dealer, " ".join(now.hands[0])) == (0, "6D 9H 3H 3S KS 7C 8C")


def test_numpys_whole_numbers_serve_as_pythons():
    now = Round.deal(np.int64(3), seed=np.int64(7), rules=Rules(limit=np.int8(9)))
    assert repr(now.view(np.int64(1))) == repr(Round.deal(3, seed=7, rules=Rules(limit=9)).view(1))


@pytest.mark.parametrize("argument", ["players", "seed", "dealer"])
@pytest.mark.parametrize("value", [np.array(2.5), np.array([2, 3]), 2.0, "2"], ids=repr)
def test_what_is_no_whole_number_is_refused_by_name_and_never_rounded(argument, value):
    with pytest.raises(ValueError, match=f"{argument} must be a whole number"):
        Round.deal(**{"players": 4, argument: value})


def test_every_seat_gets_to_deal_first():
    assert {Round.deal(6, seed=seed).dealer for seed in range(60)} == set(range(6))


def test_deals_without_a_seed_differ():
    assert Round.deal().start.deck != Round.deal().start.deck


@pytest.mark.parametrize(("card", "tip"), [("JH", "QC"), ("7S", "8D"), ("AD", "2S")])
def test_a_card_fits_one_higher_of_the_other_colour(card, tip):
    assert Card(card).fits(Card(tip))
    assert not Card(tip).fits(Card(card))


def test_a_king_opens_a_corner_and_a_run_follows():
    now = play(position("KH QC JD 10S 3C"), "KH-NE QC-NE JD-NE 10S-NE")
    assert now.piles["NE"] == ("KH", "QC", "JD", "10S")


def test_a_pile_joins_another_and_frees_its_side():
    before = position("JH", N="9C 8H", W="7S 6D 5C")
    now = before.play("W-N")
    assert (now.piles["N"], now.piles["W"]) == (("9C", "8H", "7S", "6D", "5C"), ())
    assert before == position("JH", N="9C 8H", W="7S 6D 5C")


def test_an_empty_side_takes_a_run_and_an_empty_corner_none_of_it():
    now = position("10H 9S 8D 3C")
    assert play(now, "10H-E 9S-E 8D-E").piles["E"] == ("10H", "9S", "8D")
    assert not [move for move in now.legal_moves() if move.endswith(("NE", "SE", "SW", "NW"))]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("10H-N", "10♥ is red, like 8♥, which takes a black 7."),
        ("3C-N", "3♣ is not one lower than 8♥, which takes a black 7."),
        ("3C-E", "3♣ cannot go on A♦, since nothing fits on an ace."),
        ("KS-N", "K♠ cannot go on 8♥, since a king belongs in an empty corner."),
        ("10H-NE", "Only a king can start a corner."),
        ("7C-N", "7♣ is not in your hand."),
        ("W-N", "5♠, the base of that pile, is not one lower than 8♥, which takes a black 7."),
        ("W-NE", "Only a king can start a corner, and that pile starts with 5♠."),
        ("W-S", "An empty side takes a card from your hand, not the pile on 5♠."),
        ("W-W", "The pile on 5♠ is already at West."),
        ("S-N", "There is no pile at South to move."),
        ("SW-NE", "A corner pile never moves, so K♥ stays at South-west."),
    ],
)
def test_a_refusal_says_why(move, reason):
    now = position("10H 3C KS", N="9C 8H", E="AD", W="5S", SW="KH")
    with pytest.raises(IllegalMove) as refused:
        now.play(move)
    assert str(refused.value) == reason == now.view(0).refusal(move)


def test_unreadable_notation_is_another_error_than_an_illegal_move():
    with pytest.raises(NotationError) as refused:
        position("3C").play("3C-X")
    assert not isinstance(refused.value, IllegalMove)


def test_a_king_turned_up_stays_takes_cards_and_moves_to_a_corner():
    now = Round.deal(deck=stacked(HANDS, "KH 9D 9H 9S", "QC"))
    assert play(now, "QC-N N-SE").piles["SE"] == ("KH", "QC")


def test_kings_turned_up_can_go_to_the_corners_in_order():
    deck = stacked(HANDS, "KH KS 9D 9H KC 9S 9C", "QC")
    now = Round.deal(deck=deck, rules=Rules(setup_kings="corner"))
    assert [" ".join(pile) for pile in now.piles.values()] == [
        *("9D", "9H", "9S", "9C"),
        *("KH", "KS", "KC", ""),
    ]
    assert now.hands[1][-1] == "QC"


def test_the_last_card_ends_the_round_at_once():
    now = position("7S", other="KS QH 6D AC", N="8H").play("7S-N")
    assert (now.outcome.points, now.outcome.winners, now.outcome.blocked) == ((0, 13), (0,), False)
    assert now.legal_moves() == []
    with pytest.raises(IllegalMove, match="The round is over"):
        now.play("end")


def test_a_pass_by_everyone_blocks_the_round():
    now = position("KS", other="2D 3D").play("end")
    assert now.outcome is None
    assert now.view(1).end_would_block
    outcome = now.play("end").outcome
    assert (outcome.points, outcome.winners, outcome.blocked) == ((10, 2), (1,), True)


def test_a_blocked_round_can_be_shared():
    assert play(position("3C"), "end end").outcome.winners == (0, 1)


@pytest.mark.parametrize(("draw", "turns"), [("first", 4), ("last", 3)])
def test_drawing_the_last_card_is_no_pass(draw, turns):
    now = play(position("3C", stock="9S", rules=Rules(draw=draw)), "end " * (turns - 1))
    assert now.outcome is None
    assert now.play("end").outcome.blocked


def test_moving_a_pile_is_no_pass():
    now = play(position("3C", N="8H", W="7S"), "end W-N")
    assert not now.view(1).end_would_block
    now = play(now, "end end")
    assert now.outcome is None
    assert now.play("end").outcome.blocked


def test_drawing_last_happens_at_end_and_not_on_going_out():
    now = position("7S", stock="9S 9C", N="8H", rules=Rules(draw="last"))
    assert now.play("end").hands == (("7S", "9S"), ("2D",))
    assert now.play("end").view(0).drawn == "9S"
    assert now.play("7S-N").stock == ("9S", "9C")
    assert [len(hand) for hand in Round.deal(seed=1, rules=Rules(draw="last")).hands] == [7, 7]


@pytest.mark.parametrize(
    ("must_play", "hand", "north", "card", "remedy"),
    [
        ("kings", "KS 3C", "9H", "K♠", "KS-NE"),
        ("kings", "3C", "KH", "K♥", "N-NE"),
        ("cards", "8S 3C", "9H", "8♠", "8S-N"),
    ],
)
def test_end_is_refused_by_naming_what_must_be_played(must_play, hand, north, card, remedy):
    now = position(hand, rules=Rules(must_play=must_play), N=north, E="AD", S="AH", W="AS")
    with pytest.raises(IllegalMove, match=card):
        now.play("end")
    assert "end" in now.play(remedy).legal_moves()


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        (Rules(scoring="none"), 13),
        (Rules(king_penalty=25), 28),
        (Rules(scoring="face"), 27),
        (Rules(scoring="face", king_penalty=13), 30),
    ],
)
def test_what_a_hand_costs(rules, points):
    now = position("7S", other="KS QH 6D AC", rules=rules).play("7S-N")
    assert now.outcome.points == (0, points)


def test_the_pot_has_antes_idle_turns_and_cards_left():
    now = position("3C 4H", "9S 9C", "KS QH", Rules(scoring="chips"), N="8H", W="7S")
    now = play(now, "W-N end QH-W end 4H-E 3C-E")
    assert now.view(None).pot == 2 + 1
    now = now.play("9C-S")
    assert now.outcome.points == (2 + 1 + 2, 0)
    assert now.view(None).pot == 5


def test_a_blocked_round_wins_no_chips():
    outcome = play(position("3C", rules=Rules(scoring="chips")), "end end").outcome
    assert (outcome.points, outcome.winners, outcome.blocked) == ((0, 0), (), True)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Round.deal(players=7), "players must be a whole number from 2 to 6, not 7"),
        (lambda: Round.deal(players="2"), "players must be"),
        (lambda: Round.deal(dealer=2), "dealer must be"),
        (lambda: Round.deal(seed="x"), "seed must be"),
        (lambda: Round.deal(seed=1, deck=DECK), "not both"),
        (lambda: Round.deal(deck=DECK[1:]), "51 cards, not 52: AC is missing"),
        (lambda: Round.deal(deck=[*DECK[1:], "KS"]), "KS appears twice"),
        (lambda: Round.deal(rules={"draw": "last"}), "rules must be a Rules"),
        (lambda: Round.deal(salt="pepper"), "salt must be"),
        (lambda: Round.deal().view(-1), "seat must be"),
        (lambda: Round.sample(Round.deal()), "takes a View"),
        (lambda: Round.from_position(["3C"], {}), "number of hands"),
        (lambda: Round.from_position(["3C", "4C"], {}, turn=2), "turn must be"),
        (lambda: position(""), "Seat 0 has no cards"),
        (lambda: position("3C", N="3C"), "3C appears twice"),
        (lambda: position("3C", N="9C 8S"), "8S does not fit on 9C"),
        (lambda: position("3C", NE="9C"), "9C cannot be the base of NE"),
        (lambda: position("3C", N="9C", n="9S"), "N is given twice"),
        (lambda: position("3C", X="9C"), "'X' is not a place"),
    ],
)
def test_wrong_arguments_name_their_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
