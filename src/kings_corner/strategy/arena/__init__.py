"""Bots against each other. Every deal is played from every seat, which cancels much of its luck."""

from kings_corner.strategy.arena.match import BotFailure, Entrant, Match
from kings_corner.strategy.arena.tally import Tally

__all__ = ["BotFailure", "Entrant", "Match", "Tally"]
