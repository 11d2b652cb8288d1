"""Brings a database up to date. A migration's file is named `REVISION_what_it_does.py`."""

from pathlib import Path
from typing import Final

from sqlalchemy import Connection, inspect, text

from kings_corner.server.settings import StartError

FOLDER: Final = Path(__file__).parent
REVISIONS: Final = sorted(file.name.split("_")[0] for file in FOLDER.glob("versions/[0-9]*.py"))
# Not Alembic's usual name, so that another program's database is never taken for ours.
VERSION_TABLE: Final = "kings_corner_version"


def revision_of(connection: Connection, name: str) -> str | None:
    """The latest migration that the database has had; None if it has had none of ours."""
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    revision: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    if revision not in REVISIONS:
        raise StartError(f"{name} is from a later version of Kings Corner: update to open it.")
    return revision


def upgrade(connection: Connection) -> None:
    # Imported here, because most starts have nothing to migrate and Alembic is large.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")
