"""The net is trained in C and plays in Python, so the two must be the same game."""

import random

import numpy as np
import pytest

from kings_corner.engine import DECK, END, Round, Rules
from kings_corner.engine.rules import CHOICES
from kings_corner.strategy.expert import Expert, weights_file
from kings_corner.strategy.expert.features import Features
from kings_corner.strategy.expert.net import NARROW, ONE, WIDE
from kings_corner.strategy.locker import LOCKER, SHEDDING_LOCKER
from kings_corner.strategy.position import Position
from training.learning import random_weights
from training.simulator import FIRST_ROWS, Player, Simulator, Table

WEIGHTS = (np.frombuffer(weights_file().read_bytes(), "<i2") / ONE).astype(np.float32)
BOTS = {
    Player.LEARNER: Expert(budget=60),
    Player.LOCKER: LOCKER,
    Player.SHEDDING_LOCKER: SHEDDING_LOCKER,
}


@pytest.fixture(scope="module")
def simulator(tmp_path_factory):
    return Simulator(tmp_path_factory.mktemp("build"))


def rows_of(view, ending):
    features = Features(view)
    values = features.of_turn() + features.of_ending(Position.of(ending.hand, ending.piles))
    assert min(values) >= 0
    return np.minimum(np.add(FIRST_ROWS[:-1], values), np.subtract(FIRST_ROWS[1:], 1)).tolist()


@pytest.mark.parametrize("seed", range(40))
def test_a_deal_gives_the_same_features_choices_and_points_as_the_package(simulator, seed):
    rng = random.Random(seed)
    options = {option: rng.choice(list(values)) for option, values in CHOICES.items()}
    rules = Rules(**options, king_penalty=rng.randint(1, 20), limit=rng.randint(20, 100))
    seats = (Player.LEARNER, *rng.choices(list(BOTS), k=1 + seed % 5))
    totals = tuple(rng.randrange(rules.limit) for _ in seats)
    deck, dealer = rng.sample(DECK, len(DECK)), rng.randrange(len(seats))

    points, samples = simulator.play_round(Table(rules, seats), WEIGHTS, deck, dealer, totals)

    now, rows = Round.deal(len(seats), deck=deck, dealer=dealer, rules=rules), []
    while not now.outcome:
        view = now.view(now.turn, totals)
        for move in BOTS[seats[now.turn]].turn(view):
            if move is END and seats[now.turn] == Player.LEARNER:
                rows.append(rows_of(view, now.view(now.turn)))
            now = now.play(move)
    assert samples["rows"].tolist() == rows
    assert points == now.outcome.points


def test_the_gradient_is_the_slope_of_the_loss(simulator):
    table = Table(Rules(), (Player.LEARNER, Player.GREEDY))
    samples, _, _ = simulator.play_games(table, WEIGHTS, seed=1, rounds=2)
    weights = random_weights(np.random.default_rng(1))

    def loss(weights):
        rows, second, bias, output = np.split(
            weights.astype(float), np.cumsum([FIRST_ROWS[-1] * WIDE, WIDE * NARROW, NARROW])
        )
        wide = rows.reshape(-1, WIDE)[samples["rows"]].sum(axis=1).clip(0)
        odds = (wide @ second.reshape(WIDE, NARROW) + bias).clip(0) @ output
        return (np.logaddexp(0, odds) - samples["target"] * odds).sum()

    gradient = simulator.gradient(weights, samples)
    nudge = 1e-6 * np.random.default_rng(2).standard_normal(len(weights))
    slope = (loss(weights + nudge) - loss(weights - nudge)) / 2
    assert gradient @ nudge == pytest.approx(slope, rel=0.01)
