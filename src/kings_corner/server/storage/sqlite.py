"""Opening a SQLite file, without touching one that is not ours to change."""

import sqlite3
from functools import partial
from pathlib import Path
from typing import Final

from sqlalchemy import Engine, NullPool, QueuePool, create_engine, event, inspect
from sqlalchemy.exc import DBAPIError

from kings_corner.server.settings import StartError
from kings_corner.server.storage import migrations
from kings_corner.server.storage.database import Database, cause_of

# Checking reads every page, which on a larger file would hold up the start.
CHECKED_BYTES: Final = 50_000_000
# Without fullfsync, macOS leaves a commit in the drive's cache. Other systems ignore it.
_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON")


def open_sqlite(path: Path) -> Database:
    try:
        revision = _examine(path) if path.exists() else None
        if not path.exists():
            path.touch(0o600)  # It holds the decks in play.
        writing = _engine(path)
        # Left to itself, the driver would run a migration's statements outside the transaction.
        event.listen(writing, "begin", lambda begun: begun.exec_driver_sql("BEGIN IMMEDIATE"))
        with writing.begin() as connection:
            if revision != migrations.REVISIONS[-1]:
                migrations.upgrade(connection)
    except DBAPIError as error:
        raise StartError(f"Cannot use the database {path}: {cause_of(error)}.") from None
    except OSError as error:
        raise StartError(f"Cannot use the database {path}: {error.strerror}.") from None
    return Database(_engine(path), writing)


def _examine(path: Path) -> str | None:
    read_only = partial(sqlite3.connect, f"{path.resolve().as_uri()}?mode=ro", uri=True)
    with create_engine("sqlite://", creator=read_only, poolclass=NullPool).connect() as connection:
        revision = migrations.revision_of(connection, str(path))
        if revision is None and inspect(connection).get_table_names():
            raise StartError(f"{path} is another program's database, so it was left alone.")
        small = path.stat().st_size < CHECKED_BYTES
        if small and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise StartError(f"The database {path} is damaged, so it was left alone.")
        return revision


def _engine(path: Path) -> Engine:
    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    return create_engine("sqlite://", creator=connect, poolclass=QueuePool, hide_parameters=True)
