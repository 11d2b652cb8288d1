import json

import pytest

from kings_corner import DECK
from tests.commands import output, refusal

FULL_SIDES = "N=9C,8H E=2C S=2S W=7S,6D,5C"


def solve(hand, piles, *options):
    return output("solve", "--hand", hand, "--piles", piles, *options)


@pytest.mark.parametrize(
    ("hand", "piles"),
    [
        ("JH 10S 9D", FULL_SIDES),
        ("jh,ts, 9♦", "n=9c,8h,e=2c,s=2s,w=7s,6d,5c"),
        ("J♥️ 10 S 9d", " North: 9C 8H; east = 2♣; S=2S; W=7S 6D 5C; south-west=KD; north east="),
    ],
)
def test_cards_and_piles_are_read_as_people_type_them(hand, piles):
    out = solve(hand, piles, "--json")
    assert json.loads(out) == {"moves": ["W-N", "JH-W", "10S-W", "9D-W"], "left": [], "penalty": 0}


@pytest.mark.parametrize(
    ("hand", "piles", "options", "answer"),
    [
        ("KH", FULL_SIDES, [], "Play KH-NE\nThat goes out.\n"),
        ("QH", "N=7C E=7S S=7H W=7D", [], "Nothing can be laid.\nLeft: QH (penalty 1)\n"),
        ("QH 3C 2D", "N=7C E=7S S=7H", [], "Play 3C-W 2D-W\nLeft: QH (penalty 1)\n"),
        (
            "QH 3C 2D",
            "N=7C E=7S S=7H",
            ["--rule", "scoring=face"],
            "Play QH-W\nLeft: 3C 2D (penalty 5)\n",
        ),
    ],
)
def test_the_answer_in_words(hand, piles, options, answer):
    assert solve(hand, piles, *options) == answer


@pytest.mark.parametrize(
    ("hand", "piles", "cause"),
    [
        ("JH jh", "", "JH appears twice"),
        ("JH 9C", FULL_SIDES, "9C appears twice"),
        ("JH 1S", "", "'1S' is not a card"),
        ("JH", "N=9C,8S", "8S does not fit on 9C"),
        ("JH", "NE=9C", "9C cannot be the base of NE"),
        ("JH", "N=9C north=5D", "N is given twice"),
        ("JH", "X=9C", "'X' is not a place"),
        ("JH", "9C,8H", "'9C,8H' has no place"),
        (" ", "", "no cards"),
        (" ".join(DECK), "", "All 52 cards"),
    ],
)
def test_an_impossible_position_is_refused_in_one_line(hand, piles, cause):
    assert cause in refusal("solve", "--hand", hand, "--piles", piles)
