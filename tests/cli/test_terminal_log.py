"""What the terminal game tells of the turns that were played."""

from kings_corner import Record, Round
from tests.commands import output
from tests.games import stacked


def test_no_step_goes_untold_after_undoing_moves_of_a_resumed_turn(tmp_path):
    deck = stacked(["9C 8H 7S 6D 5C 4H 3S", "AC AD AH AS 2C 2H KS"], "10H QC QS JH", "2D 6H")
    now = Round.deal(deck=deck, dealer=1).play("9C-N").play("8H-N").play("7S-N")
    path = tmp_path / "game.json"
    path.write_text(Record.of(now, ["Ann", "Bo"]).dumps())
    shown = output("terminal", "--record", path, typed="undo\nundo\nundo\nend\n")
    assert "\nAnn: end\nBo: draw, " in shown
