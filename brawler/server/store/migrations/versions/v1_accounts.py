"""Accounts, their tokens, sign-ins that wait, and counts of tries."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, String, Text

revision, down_revision = "1", None


def upgrade() -> None:
    def owner(*, nullable: bool) -> Column[str]:
        key = ForeignKey("accounts.id", ondelete="CASCADE")
        return Column("account", String(32), key, nullable=nullable, index=True)

    op.create_table(
        "accounts",
        Column("id", String(32), primary_key=True),
        Column("name", Text, nullable=False),
        Column("name_key", Text, nullable=False, unique=True),
        Column("password_hash", Text, nullable=False),
        Column("recovery_hash", String(64), nullable=False),
        Column("created", BigInteger, nullable=False),
        Column("progress", Text, nullable=False),
        Column("version", String(32), nullable=False),
    )
    op.create_table(
        "tokens",
        Column("hash", String(64), primary_key=True),
        Column("id", String(32), nullable=False, unique=True),
        owner(nullable=False),
        Column("kind", String(16), nullable=False),
        Column("machine", Text, nullable=False),
        *(Column(name, BigInteger, nullable=False) for name in ("created", "used", "expires")),
    )
    op.create_table(
        "grants",
        Column("device_hash", String(64), primary_key=True),
        Column("user_hash", String(64), nullable=False, unique=True),
        owner(nullable=True),
        *(Column(name, Text, nullable=False) for name in ("machine", "profile")),
        *(Column(name, Boolean, nullable=False) for name in ("remember", "denied")),
        *(Column(name, BigInteger, nullable=False) for name in ("polled", "expires")),
    )
    op.create_table(
        "attempts",
        Column("key", String(64), primary_key=True),
        Column("tries", Integer, nullable=False),
        Column("expires", BigInteger, nullable=False),
    )
