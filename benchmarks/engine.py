"""Moves a CPU-second in random legal play, deals included, beside other card game libraries.

.venv/bin/pip install -e ".[rl,peers]" && .venv/bin/python benchmarks/engine.py
"""

import json
import random
import statistics
import time
from collections.abc import Callable

import pyspiel
import rlcard
from rlcard.games.uno.game import UnoGame

from kings_corner import Record, Round, Rules
from kings_corner.env import raw_env

REPEATS = 7
SECONDS = 1.0

rng = random.Random(0)
Episode = Callable[[], int]
"""Plays one game from the deal, and returns its number of moves."""


def our_round() -> Episode:
    def episode() -> int:
        now, moves = Round.deal(2, seed=rng.getrandbits(32)), 0
        while legal := now.legal_moves():
            now = now.play(rng.choice(legal))
            moves += 1
        return moves

    return episode


def uno_game() -> Episode:
    game = UnoGame(num_players=2)

    def episode() -> int:
        game.init_game()
        moves = 0
        while not game.is_over():
            game.step(rng.choice(game.get_legal_actions()))
            moves += 1
        return moves

    return episode


def crazy_eights() -> Episode:
    game = pyspiel.load_game("crazy_eights", {"players": 2})

    def episode() -> int:
        """Deals and draws are chance actions here, and are counted, which favours the peer."""
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
        return moves

    return episode


def our_environment() -> Episode:
    table = raw_env(players=2)

    def episode() -> int:
        table.reset(seed=rng.getrandbits(32))
        moves = 0
        while not table.terminations[table.agent_selection]:
            mask = table.observe(table.agent_selection)["action_mask"]
            table.step(rng.choice(mask.nonzero()[0].tolist()))
            moves += 1
        return moves

    return episode


def uno_environment() -> Episode:
    table = rlcard.make("uno", config={"seed": 0})

    def episode() -> int:
        state, _ = table.reset()
        moves = 0
        while not table.is_over():
            state, _ = table.step(rng.choice(list(state["legal_actions"])))
            moves += 1
        return moves

    return episode


def rate(episode: Episode) -> float:
    moves, began = 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        moves += episode()
    return moves / spent


def seconds_to_read(rounds: int) -> float:
    """A record of blocked rounds under `chips`, which can be as long as one likes."""
    played = Round.deal(seed=0, rules=Rules(scoring="chips"))
    while not played.outcome:
        played = played.play("end")
    document = Record.of(played).to_dict()
    document["rounds"] = [document["rounds"][0] | {"dealer": n % 2} for n in range(rounds)]
    text, timings = json.dumps(document), []
    for _ in range(REPEATS):
        began = time.process_time()
        Record.loads(text)
        timings.append(time.process_time() - began)
    return statistics.median(timings)


def main() -> None:
    episodes = {
        "Kings Corner, Round": our_round(),
        "RLCard UNO, game object": uno_game(),
        "OpenSpiel Crazy Eights": crazy_eights(),
        "Kings Corner, environment": our_environment(),
        "RLCard UNO, environment": uno_environment(),
    }
    # In turns, so that a busy moment of the machine falls on all alike.
    runs = [[rate(episode) for episode in episodes.values()] for _ in range(REPEATS)]
    medians = [statistics.median(column) for column in zip(*runs, strict=True)]
    for name, median in zip(episodes, medians, strict=True):
        print(f"{name:<28}{median:>10,.0f} moves a CPU-second")
    ours, uno, eights, our_env, uno_env = medians
    print(f"Round / UNO game: {ours / uno:.2f}; Round / Crazy Eights: {ours / eights:.2f}")
    print(f"environment / UNO environment: {our_env / uno_env:.2f}")
    short, long = seconds_to_read(400), seconds_to_read(4000)
    print(f"Reading 400 rounds: {short:.3f} s; 4,000: {long:.3f} s; ratio {long / short:.1f}")


if __name__ == "__main__":
    main()
