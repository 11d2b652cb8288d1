"""Tables, their earlier rounds, and who is connected to which process."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, unique=True),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("bot_due", sa.Boolean, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
    )
    op.create_index(
        "tables_due",
        "tables",
        ["id"],
        sqlite_where=sa.text("bot_due = 1"),
        postgresql_where=sa.text("bot_due"),
    )
    op.create_table(
        "earlier_rounds",
        _key_to("table_id", "tables.id"),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("data", sa.JSON, nullable=False),
    )
    op.create_table(
        "processes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "presence",
        sa.Column("table_id", sa.Text, primary_key=True),
        _key_to("process", "processes.id"),
        sa.Column("holder", sa.Text, primary_key=True),
    )


def _key_to(name: str, other: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, sa.ForeignKey(other, ondelete="CASCADE"), primary_key=True)
