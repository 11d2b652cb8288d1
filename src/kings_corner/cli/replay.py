"""`kings-corner replay`: check a record and show it."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from kings_corner.cli.files import read_record
from kings_corner.cli.screen import Screen, in_order
from kings_corner.engine import Record, Round


def replay(
    file: Annotated[Path, typer.Argument(help="A record, as saved by the page or the terminal.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Check a record move by move, and show it."""
    record = read_record(file)
    if as_json:
        print(json.dumps(_summary(record)))
        return
    screen = Screen()
    screen.print("\n".join(record.rules.describe()))
    for number, played in enumerate(record.rounds, start=1):
        screen.print(f"\nRound {number}, dealt by {record.players[played.dealer]}", style="bold")
        _show_round(screen, played, record.players)
    if record.game:
        screen.totals(record.game, record.players)
    screen.print("Every move is legal." + ("" if record.winners else " The game is unfinished."))


def _show_round(screen: Screen, played: Round, names: tuple[str, ...]) -> None:
    dealt = played.as_dealt()
    if fingerprint := played.start.fingerprint:
        screen.print(f"The deck and the salt give the fingerprint {fingerprint}")
    screen.board(dealt.piles, len(dealt.stock))
    for name, hand in zip(names, dealt.hands, strict=True):
        screen.print(f"{name}: {in_order(hand)}")
    screen.print()
    screen.steps(played.history, names)
    screen.board(played.piles, len(played.stock))
    if played.outcome:
        screen.outcome(played, names)


def _summary(record: Record) -> dict[str, Any]:
    return {
        "players": record.players,
        "rules": record.rules.to_dict(),
        "totals": record.totals,
        "winners": record.winners,
        "rounds": [
            {
                "moves": len(played.moves),
                "points": played.outcome and played.outcome.points,
                "winners": played.outcome.winners if played.outcome else (),
                "blocked": bool(played.outcome and played.outcome.blocked),
                "fingerprint": played.start.fingerprint,
            }
            for played in record.rounds
        ],
    }
