"""Run by Alembic, inside the transaction that `upgrade` is given."""

from alembic import context

from kings_corner.server.storage.migrations import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
