"""Nothing is lost: to a kill, a full disk, a dead worker, or a restore."""

import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
import pytest

from tests.support.players import Player, bots_held_in_thought, ok, plain_action, refusal
from tests.support.postgres import binary
from tests.support.servers import wait_for


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_kill_in_a_bots_turn(start_server, database, deal):
    server = start_server(database=database)
    ann = Player.host(server, "here", "casual", deal=deal)
    with bots_held_in_thought(server) as workers:
        ann.act("8H-N")
        ended = ann.act("end")
        assert Player.host(server, "here", "here").act("end"), "A thinking bot holds up nobody."
        server.kill()
    wait_for(lambda: all(map(has_ended, workers)))
    server.start()
    view = ann.view_when(lambda view: view["actions"])
    assert view["version"] == ended["version"] + 1
    assert view["log"][: len(ended["log"])] == ended["log"]


def test_a_kill_among_moves_loses_none_that_was_answered(start_server, database):
    server = start_server(database=database)
    answers = {Player.host(server, "here", "here", rules={"limit": 1000}): None for _ in range(4)}

    def play(player):
        with suppress(httpx.TransportError):
            view = player.view()
            while True:
                view = answers[player] = ok(player.send(plain_action(view), view["version"]))

    with ThreadPoolExecutor(len(answers)) as threads:
        games = [threads.submit(play, player) for player in answers]
        try:
            wait_for(lambda: all(view and view["round"] > 1 for view in answers.values()))
        finally:
            server.kill()
    assert not any(game.exception() for game in games)
    server.start()
    for player, answered in answers.items():
        # One more move may have been saved without being answered.
        view = player.view()
        assert view == answered or view["version"] == answered["version"] + 1


def test_a_worker_that_dies_is_replaced(start_server, deal):
    server = start_server()
    ann = Player.host(server, "here", "casual", deal=deal)
    with bots_held_in_thought(server) as workers:
        ann.act("end")
        for worker in workers:
            worker.kill()
    assert ann.view_when(lambda view: view["actions"])["version"] == 2


def test_a_full_disk_is_told_and_play_goes_on_when_there_is_room(start_server, deal):
    server = start_server()
    process = psutil.Process(server.process.pid)
    ann, bo = (Player.host(server, "here", "casual", deal=deal) for _ in range(2))
    with ann.live() as hers, bo.live() as his:
        with bots_held_in_thought(server):
            bo.act("end")
            size = Path(f"{server.database}-wal").stat().st_size
            process.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))
        assert refusal(ann.send("8H-N")) == (503, "disk-full")
        assert ann.view() == hers.view
        assert "disk is full" in his.until(lambda view: view["trouble"])["trouble"]
        assert his.view["version"] == 1
        process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
        assert ann.act("KH-NE") == hers.next()
        assert his.until(lambda view: view["actions"])["trouble"] is None
    assert ann.view()["version"] == 1


@pytest.fixture
def run_from_manual(database, tmp_path):
    manual = (Path(__file__).parents[2] / "docs/hosting.md").read_text()
    kind = "PostgreSQL" if "://" in database else "SQLite"
    path = os.pathsep.join([str(Path(binary("pg_dump")).parent), os.environ["PATH"]])
    env = os.environ | {"KINGS_CORNER_DATABASE": database, "PATH": path}

    def run(what):
        command = re.search(f"# {what} {kind}.*\n(.+)", manual)[1]
        subprocess.run(command, shell=True, check=True, cwd=tmp_path, env=env)

    return run


def test_backup_and_restore(start_server, database, deal, run_from_manual):
    server = start_server(database=database)
    ann = Player.host(server, "here", "here", deal=deal)
    kept = ann.act("8H-N")
    run_from_manual("Back up")
    ann.act("7S-N")
    server.kill()
    run_from_manual("Restore")
    server.start()
    assert ann.view() == kept
    assert ann.act("KH-NE")
