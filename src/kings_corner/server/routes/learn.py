"""Lessons and puzzles. The client keeps the moves so far, and sends them all each time."""

from dataclasses import dataclass
from typing import Annotated, Final, Literal

from fastapi import APIRouter
from pydantic import Field

from kings_corner.server.refusals import Refusal
from kings_corner.server.schemas import Body, Hint
from kings_corner.server.thinking import think
from kings_corner.strategy import learning
from kings_corner.strategy.learning import LESSONS, PuzzleName
from kings_corner.table import Position, position_of

# Twice the longest turn that an exercise allows: ten cards, fourteen joins and the end.
MAX_MOVES: Final = 50
_NAMES: Final = ("You", "Opponent")

router = APIRouter()


class MovesSoFar(Body):
    moves: list[Annotated[str, Field(max_length=100)]] = Field([], max_length=MAX_MOVES)


@dataclass
class Lesson:
    name: str
    part: Literal["rules", "advice"]
    title: str
    summary: str


@dataclass
class Attempt:
    title: str
    position: Position
    verdict: learning.Verdict
    text: str
    hint: Hint | None


@router.get("/api/lessons")
async def list_lessons() -> list[Lesson]:
    return [Lesson(name, it.part, it.title, it.summary) for name, it in LESSONS.items()]


@router.post("/api/lessons/{name}")
async def try_lesson(name: str, body: MovesSoFar) -> Attempt:
    name = name.strip().lower()
    if name not in LESSONS:
        raise Refusal(404, "no-lesson", "There is no lesson of that name.")
    return _answer(LESSONS[name].title, await think(learning.try_lesson, name, body.moves), body)


@router.post("/api/puzzles/{name}")
async def try_puzzle(name: str, body: MovesSoFar) -> Attempt:
    try:
        puzzle = PuzzleName.read(name)
    except ValueError as error:
        raise Refusal(404, "no-puzzle", str(error)) from None
    return _answer(puzzle.title, await think(learning.try_puzzle, puzzle, body.moves), body)


def _answer(title: str, attempt: learning.Attempt, body: MovesSoFar) -> Attempt:
    view, verdict, text, hint = attempt
    actions: list[str] = [*view.legal_moves()] if verdict == "open" else []
    if body.moves and verdict != "solved":
        actions.append("undo")
    next_hint = Hint(move=hint.move, text=hint.text) if hint else None
    return Attempt(title, position_of(view, _NAMES, actions), verdict, text, next_hint)
