import sys
from functools import partial

import pytest

from kings_corner import Record, Rules, bot
from kings_corner.strategy.arena import BotFailure, Entrant, Match
from kings_corner.strategy.arena.match import MAX_SCORELESS_ROUNDS
from kings_corner.strategy.arena.tally import Standing, wilson_interval

QUICK = Rules(scoring="none")


class Scripted:
    def __init__(self, turn):
        self.turn = turn


def level(name):
    return Entrant(name, partial(bot, name))


def scripted(turn):
    return Entrant("mine", lambda _: Scripted(turn))


def results(tally):
    return tally.games, tally.rounds, [(each.wins, each.penalty) for each in tally.standings]


def test_each_deal_is_played_from_every_seat():
    first_views = []

    def watch(view):
        if len(view.history) < 2:
            first_views.append(view)
        return bot("casual").turn(view)

    tally = Match((scripted(watch),) * 3, QUICK, whole_games=False, seed=1).play(range(4))
    assert len(first_views) == tally.games == 12
    assert len(set(first_views)) == 4
    assert [standing.wins for standing in tally.standings] == [4, 4, 4]


def test_results_follow_a_bot_from_seat_to_seat():
    idle = scripted(lambda _: ["end"])
    tally = Match((idle, level("casual"), idle), QUICK, whole_games=False, seed=1).play(range(5))
    report = tally.report("abc")
    assert [each["win_rate"] for each in report["bots"]] == [0, 1, 0]
    assert report["bots"][1]["mean_penalty"] * 2 < report["bots"][0]["mean_penalty"]


def test_parts_add_up_to_the_whole_and_another_seed_plays_other_games():
    match = partial(Match, (level("greedy"), level("beginner")), Rules(), True)
    parts = match(seed=1).play([0, 2])
    parts.add(match(seed=1).play([1]))
    assert results(parts) == results(match(seed=1).play(range(3)))
    assert results(parts) != results(match(seed=2).play(range(3)))
    assert parts.rounds > parts.games == 6


def test_a_game_of_chips_that_nobody_tries_to_win_is_given_up():
    idle = scripted(lambda _: ["end"])
    tally = Match((idle, idle), Rules(scoring="chips"), whole_games=True, seed=1).play([0])
    assert tally.blocked == tally.rounds == 2 * MAX_SCORELESS_ROUNDS
    assert [standing.wins for standing in tally.standings] == [0, 0]


@pytest.mark.parametrize(
    ("turn", "cause"),
    [
        (
            lambda _: ["NE-N", "end"],
            "illegal turn. Move 1 ('NE-N'): There is no pile at North-east",
        ),
        (lambda _: ["pass"], "Move 1 ('pass'): 'pass' is not a move"),
        (lambda _: [None], "Move 1 (None): None is not a move"),
        (lambda _: ["end", "end"], "Move 2 ('end'): The turn was already over"),
        (lambda _: [], "[] neither goes out nor ends with 'end'"),
        (lambda _: "end", "returned 'end', not a list of moves"),
        (lambda _: 1 / 0, "raised ZeroDivisionError: division by zero (test_arena.py, line"),
        (lambda view: view.play("NE-N"), "at North-east to move. (test_arena.py, line"),
        (lambda _: sys.exit(), "raised SystemExit"),
    ],
)
def test_a_failure_is_named(turn, cause):
    with pytest.raises(BotFailure) as caught:
        Match((scripted(turn), scripted(turn)), QUICK, whole_games=False, seed=1).play([0])
    assert caught.value.message.startswith("mine, at seat ")
    assert cause in caught.value.message


def test_the_record_of_a_failure_gives_the_very_view_that_the_bot_had():
    failed_on = []

    def fragile(view):
        if sum(view.totals) and len(view.history) > 5:
            failed_on.append(view)
            return [*bot("casual").turn(view), "end"]
        return bot("casual").turn(view)

    with pytest.raises(BotFailure) as caught:
        Match((level("greedy"), scripted(fragile)), Rules(), whole_games=True, seed=1).play([0])
    game = Record.loads(caught.value.record.dumps()).game
    assert [game.view(game.round.turn)] == failed_on


def test_the_interval_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx([0.2553, 0.3662], abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx([0, 0.1611], abs=1e-4)
    assert wilson_interval(20, 20) == pytest.approx([0.8389, 1], abs=1e-4)


def test_turn_times():
    standing = Standing()
    assert standing.turn_times() == {"mean": 0, "p99": 0, "max": 0}
    for seconds in [0.001] * 197 + [0.003, 0.1, 0.2]:
        standing.count_turn(seconds)
    assert standing.turn_times() == {"mean": 2.5, "p99": 3, "max": 200}
