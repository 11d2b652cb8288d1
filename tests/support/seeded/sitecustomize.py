"""Gives the servers and commands under test, and their workers, the same deals on every run.

Python loads this at start-up wherever its folder is on PYTHONPATH. The product has no such
setting, because a served deal must not be foreseeable.
"""

import os
import random
import secrets  # noqa: F401  (It keeps the real generator, for tokens and salts.)
from functools import partial

from kings_corner import Game

SEED = int(os.environ.get("TEST_SEED", "0"))

_next_round = Game.next_round


def next_round(game, *, seed=None, deck=None, salt=None):
    if seed is None and deck is None:
        seed = SEED + len(game.rounds)
    return _next_round(game, seed=seed, deck=deck, salt=salt)


random.SystemRandom = partial(random.Random, SEED)
Game.next_round = next_round
