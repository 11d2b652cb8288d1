"""Opening a PostgreSQL database, which other processes may be opening at the same moment."""

from functools import partial
from typing import Any, Final

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import create_engine, func, inspect, select
from sqlalchemy.exc import DBAPIError

from kings_corner.server.settings import StartError
from kings_corner.server.storage import migrations, schema
from kings_corner.server.storage.database import Database, cause_of

_MIGRATION_LOCK: Final = 0x4B43
# So that a database that has vanished is noticed in seconds. The URL can say otherwise.
_PATIENCE: Final = {
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}


def connect(url: str, *, autocommit: bool = False) -> psycopg.Connection[Any]:
    options: dict[str, Any] = _PATIENCE | conninfo_to_dict(url)
    return psycopg.connect(autocommit=autocommit, **options)


def open_postgres(url: str) -> Database:
    try:
        conninfo_to_dict(url)
    except psycopg.Error:
        # The driver's message would repeat the URL, password and all.
        raise StartError("Write the database as postgresql://USER:PASSWORD@HOST/NAME.") from None
    engine = partial(
        create_engine,
        "postgresql+psycopg://",
        creator=lambda: connect(url),
        pool_pre_ping=True,
        hide_parameters=True,
    )
    writing = engine()
    try:
        with writing.begin() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            revision = migrations.revision_of(connection, "The database")
            taken = schema.metadata.tables.keys() & inspect(connection).get_table_names()
            if revision is None and taken:
                raise StartError(f"The database has another program's table {min(taken)!r}.")
            if revision != migrations.REVISIONS[-1]:
                migrations.upgrade(connection)
    except DBAPIError as error:
        raise StartError(f"Cannot use the PostgreSQL database: {cause_of(error)}.") from None
    return Database(engine(isolation_level="AUTOCOMMIT"), writing)
