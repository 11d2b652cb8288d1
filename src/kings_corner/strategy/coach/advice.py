"""The four pieces of advice that the lessons, the hints and the review all teach."""

from typing import Final, NamedTuple


class Advice(NamedTuple):
    title: str
    sentence: str


JOIN: Final = Advice(
    "Look for a join first",
    "When one pile fits on another, moving it opens a side, and any card can go there.",
)
RUN: Final = Advice(
    "Give a side to a run",
    "Start an empty side with the highest card of a run, and the rest follow it down.",
)
ORDER: Final = Advice(
    "Mind the order",
    "A card that you lay covers a tip, so first move any pile that needs that tip.",
)
KINGS: Final = Advice(
    "Watch the other hands",
    "A player with one or two cards may go out at any moment, so do not be caught with a king.",
)

ADVICE: Final = (JOIN, RUN, ORDER, KINGS)
