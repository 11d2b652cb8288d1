import copy
import pickle

import pytest

from kings_corner import DECK, END, Card, Move, NotationError, Place
from kings_corner.engine import read_cards, read_name
from kings_corner.engine.moves import MOVES, split_moves


@pytest.mark.parametrize("typed", ["10H", "10h", "TH", "th", "10♥", "t♥\ufe0f", " 10 ♡ ", "10❤"])
def test_a_card_reads_as_people_type_it(typed):
    assert Card(typed) is Card("10H")


@pytest.mark.parametrize("typed", ["", "1H", "11S", "KX", "K", "KH QS", "1 0H", None, 7, ["KH"]])
def test_what_is_no_card_is_refused(typed):
    with pytest.raises(NotationError, match="is not a card"):
        Card(typed)


def test_a_list_of_cards_takes_any_separator():
    assert read_cards("kh,9c; t♠ |\n2 d,") == ("KH", "9C", "10S", "2D")


def test_a_card_names_itself():
    card = Card("JD")
    assert (str(card), card.symbol, card.name) == ("JD", "J♦", "jack of diamonds")
    assert (card.rank, card.suit, card.colour) == (11, "D", "red")


@pytest.mark.parametrize(
    "typed",
    [
        "10S-NE",
        "ts-ne",
        "10♠ - ne",
        "10s ne",
        "10 s\u2013NE",
        "ts->ne",
        "ts to northeast",
        "ts on North-east",
    ],
)
def test_a_move_reads_as_people_type_it(typed):
    assert Move(typed) is Move("10S-NE")


def test_every_move_reads_back_in_lower_case():
    assert len(MOVES) == (52 + 8) * 8 + 1
    assert all(Move(text.lower()) is move for text, move in MOVES.items())
    assert [Move(text) for text in split_moves(", ".join(MOVES).lower())] == list(MOVES)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("9C", "not a move"),
        ("9C-N-E", "not a move"),
        ("9C-X", "'X' is not a place"),
        ("9C-8H", "'8H' is not a place"),
        ("1C-N", "'1C' is neither a card nor a place"),
        (None, "not a move"),
    ],
)
def test_what_is_no_move_is_refused_with_its_cause(typed, cause):
    with pytest.raises(NotationError, match=cause):
        Move(typed)


def test_an_error_quotes_input_short_and_harmless():
    with pytest.raises(NotationError) as refused:
        Card("\x1b[2J" + "x" * 10_000)
    assert str(refused.value).isprintable()
    assert len(str(refused.value)) < 120


@pytest.mark.parametrize("value", [DECK[0], Place.NE, Move("W-N"), END])
def test_values_survive_copying_as_themselves(value):
    assert pickle.loads(pickle.dumps(value)) is value
    assert copy.deepcopy(value) is value


def test_a_name_is_tidied():
    assert read_name("  Zoë \t <b>👩\u200d👧 ") == "Zoë <b>👩\u200d👧"


@pytest.mark.parametrize(
    "typed", ["", " ", "\u200b", "a\x00", "\x1b[1m", "\ud800", "a\u202e", "x" * 41, 5]
)
def test_a_bad_name_is_refused(typed):
    with pytest.raises(ValueError, match="A name"):
        read_name(typed)
