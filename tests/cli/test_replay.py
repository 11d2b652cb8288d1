import json

import pytest

from kings_corner import Record, Round
from tests.commands import output, refusal
from tests.games import random_game

GAME = random_game(seed=4, salt="0f" * 16)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(Record.of(GAME, ["[red]Ann[/x]", ":smile:"]).dumps(), encoding="utf-16")
    return path


def test_json_has_the_totals_and_the_winners(file):
    result = json.loads(output("replay", file, "--json"))
    assert (result["totals"], result["winners"]) == (list(GAME.totals), list(GAME.winners))


def test_it_shows_every_round_with_names_as_they_are(file):
    shown = output("replay", file, PYTHONIOENCODING="ascii")
    assert all(played.start.fingerprint in shown for played in GAME.rounds)
    assert "Round  [red]Ann[/x]  :smile:" in shown
    assert "won the game" in shown
    assert "♠" in shown
    assert "\x1b" not in shown


def test_an_unfinished_game_has_no_winners(file):
    file.write_text(Record.of(Round.deal(seed=1)).dumps())
    assert json.loads(output("replay", file, "--json"))["winners"] == []
    assert "unfinished" in output("replay", file)


def test_a_wrong_record_is_refused_in_one_line(file):
    document = Record.of(GAME).to_dict()
    document["rounds"][0]["moves"] = "end NE-N"
    file.write_text(json.dumps(document))
    assert "Round 1, move 2 (NE-N): There is no pile" in refusal("replay", file)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["replay", "no\x1b[2Jsuch.json"], "no\\x1b[2Jsuch.json: No such file"),
        (["replay", "."], "Is a directory"),
        (["replay", "/dev/zero"], "at most 2 MB"),
        (["replay"], "Missing argument"),
        (["shuffle"], "No such command"),
    ],
)
def test_wrong_input_is_refused_in_one_line(arguments, cause):
    assert cause in refusal(*arguments)
