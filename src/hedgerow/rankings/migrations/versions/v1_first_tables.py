"""The first tables. Moments are milliseconds since 1970, UTC. Secrets are stored as SHA-256."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    # SQLite counts up only a column of exactly the type INTEGER, which there has 64 bits.
    serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

    def owner() -> sa.Column[int]:
        return sa.Column("player", serial, sa.ForeignKey("players.id"), nullable=False)

    op.create_table(
        "players",
        sa.Column("id", serial, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False, unique=True),
        sa.Column("recovery_hash", sa.Text, nullable=False, unique=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "devices",
        sa.Column("id", serial, primary_key=True),
        owner(),
        sa.Column("token_hash", sa.Text, nullable=False, unique=True),
        sa.Index("devices_of_player", "player"),
    )
    op.create_table(
        "races",
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("board", sa.Text, nullable=False),
        sa.Column("par", sa.Integer, nullable=False),
    )
    op.create_table(
        "attempts",
        sa.Column("id", serial, primary_key=True),
        owner(),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("race_day", sa.Text),
        sa.Column("board", sa.Text, nullable=False),
        sa.Column("par", sa.Integer, nullable=False),
        sa.Column("started", sa.BigInteger, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        # The rest is filled in when the attempt is finished, and is the answer to every retry.
        sa.Column("millis", sa.Integer),
        sa.Column("turns", sa.Integer),
        sa.Column("turns_hash", sa.Text),
        sa.Column("place", sa.Integer),
        sa.Column("rating", sa.Integer),
        sa.Index("attempts_of_player", "player", "id"),
        sa.Index("one_race_a_day", "player", "race_day", unique=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "standings",
        owner(),
        sa.Column("ranking", sa.Text, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("attempt", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("player", "ranking"),
        sa.Index("standings_in_order", "ranking", "score", "attempt", "player"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tallies",
        sa.Column("ranking", sa.Text, primary_key=True),
        sa.Column("band", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("players", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
