"""Running `kings-corner` as a user does."""

import os
import subprocess
import sys

from tests.support.servers import SEEDED

COMMAND = [sys.executable, "-m", "kings_corner"]


def run(*arguments, typed="", **env):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        env=os.environ | SEEDED | env,
        timeout=120,
    )


def output(*arguments, **more):
    done = run(*arguments, **more)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def refusal(*arguments):
    """The one line that wrong input gets."""
    done = run(*arguments)
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    return line
