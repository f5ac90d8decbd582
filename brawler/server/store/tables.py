"""The tables as they are today. A change needs a migration too. Times are seconds since 1970."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()


def _owner(*, nullable: bool = False) -> Column[str]:
    key = ForeignKey("accounts.id", ondelete="CASCADE")
    return Column("account", String(32), key, nullable=nullable, index=True)


accounts = Table(
    "accounts",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("password_hash", Text, nullable=False),
    Column("recovery_hash", String(64), nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("progress", Text, nullable=False),
    Column("version", String(32), nullable=False),
)
tokens = Table(
    "tokens",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("id", String(32), nullable=False, unique=True),
    _owner(),
    Column("kind", String(16), nullable=False),
    Column("machine", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("used", BigInteger, nullable=False),
    Column("expires", BigInteger, nullable=False),
)
grants = Table(
    "grants",
    metadata,
    Column("device_hash", String(64), primary_key=True),
    Column("user_hash", String(64), nullable=False, unique=True),
    _owner(nullable=True),
    Column("machine", Text, nullable=False),
    Column("profile", Text, nullable=False),
    Column("remember", Boolean, nullable=False),
    Column("denied", Boolean, nullable=False),
    Column("polled", BigInteger, nullable=False),
    Column("expires", BigInteger, nullable=False),
)
attempts = Table(
    "attempts",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("tries", Integer, nullable=False),
    Column("expires", BigInteger, nullable=False),
)
