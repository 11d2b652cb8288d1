import pytest

from kings_corner import Game, IllegalMove, NotationError, Round, Rules
from kings_corner.engine import game_winners
from tests.games import EVERY_RULES, random_game, stacked


@pytest.mark.parametrize(
    ("totals", "rules", "winners"),
    [
        ((3, 24), Rules(), ()),
        ((3, 25), Rules(), (0,)),
        ((9, 30, 9), Rules(), (0, 2)),
        ((26, 25), Rules(), (1,)),
        ((2, 0), Rules(scoring="none"), (1,)),
        ((99, 0), Rules.preset("chips"), ()),
        ((100, 0), Rules.preset("chips"), (0,)),
    ],
)
def test_who_wins_a_game(totals, rules, winners):
    assert game_winners(totals, rules) == winners


@pytest.mark.parametrize("players", [2, 6])
def test_every_combination_of_rules_plays_to_a_winner(players):
    for seed, rules in enumerate(EVERY_RULES):
        game = random_game(players, rules, seed)
        points = [each.outcome.points for each in game.rounds]
        assert game.totals == tuple(map(sum, zip(*points, strict=True)))
        first = game.rounds[0].dealer
        assert [each.dealer for each in game.rounds] == [
            (first + n) % players for n in range(len(points))
        ]
        if rules.scoring == "none":
            assert (len(points), game.winners) == (1, game.round.outcome.winners)
        else:
            assert max(game.view(0).totals) < rules.limit <= max(game.totals)


def test_the_next_round_waits_for_this_one_and_stops_with_the_game():
    with pytest.raises(IllegalMove, match="Round 1 is not finished"):
        Game.deal().next_round()
    with pytest.raises(IllegalMove, match="The game is over"):
        random_game().next_round()


def test_a_whole_turn_ends_or_goes_out_and_goes_no_further():
    hands = ["9C 8H 7S 6D 5C 4H 3S", "AC AD AH AS 2C 2H 2S"]
    game = Game.deal(deck=stacked(hands, "10H QC QS JH", "2D"), dealer=1)
    out = "9C-N 8H-N 7S-N 6D-N 5C-N 4H-N 3S-N 2D-N"
    assert game.play_turn(["9C-N", "end"]) == game.play("9C-N").play("end")
    assert game.play_turn(out).totals == (0, 7)
    for moves, error, cause in [
        ("9C-N", IllegalMove, "neither goes out nor ends"),
        ("end end", IllegalMove, "Move 2 .* already over"),
        (f"{out} end", IllegalMove, "Move 9 .* already over"),
        (["9C-N", "pass"], NotationError, "Move 2 .* not a move"),
    ]:
        with pytest.raises(error, match=cause):
            game.play_turn(moves)


def test_a_round_gives_back_its_positions():
    played = random_game().round
    positions = played.positions()
    assert (len(positions), positions[-1]) == (len(played.moves) + 1, played)
    with pytest.raises(ValueError, match="not dealt from a deck"):
        Round.from_position(["3C", "4C"], {}).positions()
