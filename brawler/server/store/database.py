"""Opens SQLite or PostgreSQL, brings it up to date, and runs transactions off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

Given = ParamSpec("Given")
Result = TypeVar("Result")
_POSTGRES_CONNECTIONS, _MIGRATION_LOCK, _PATIENCE = 8, 8430, 20
_KINDS = "A database is sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."


class DatabaseError(Exception):
    """Its text never holds the password."""


class Database:
    """Raises DatabaseError."""

    def __init__(self, url: str) -> None:
        self.engine = _engine_for(url)
        try:
            self.now(_migrate)
        except (DBAPIError, CommandError) as error:
            self.engine.dispose()
            cause = str(getattr(error, "orig", "it is from a newer Brawler")).partition("\n")[0]
            where = self.engine.url.set(query={}).render_as_string(hide_password=True)
            raise DatabaseError(f"Cannot use {where}: {cause}.") from None
        is_sqlite = self.engine.dialect.name == "sqlite"
        self._threads = ThreadPoolExecutor(1 if is_sqlite else _POSTGRES_CONNECTIONS, "database")

    def now(
        self,
        work: Callable[Concatenate[Connection, Given], Result],
        /,
        *args: Given.args,
        **kwargs: Given.kwargs,
    ) -> Result:
        """In one transaction, which is on the disk when this returns."""
        with self.engine.begin() as connection:
            return work(connection, *args, **kwargs)

    async def run(
        self,
        work: Callable[Concatenate[Connection, Given], Result],
        /,
        *args: Given.args,
        **kwargs: Given.kwargs,
    ) -> Result:
        return await asyncio.wrap_future(self._threads.submit(self.now, work, *args, **kwargs))

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self.engine.dispose()


def _engine_for(text: str) -> Engine:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise DatabaseError(_KINDS) from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        try:
            return create_engine(
                url.set(drivername="postgresql+psycopg"),
                hide_parameters=True,
                pool_size=_POSTGRES_CONNECTIONS,
                pool_pre_ping=True,
                connect_args={"connect_timeout": _PATIENCE},
            )
        except ImportError:
            raise DatabaseError('PostgreSQL needs its driver: pip install ".[postgres]"') from None
    if url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise DatabaseError(_KINDS)
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": _PATIENCE})
    event.listen(engine, "connect", _set_up_sqlite)
    # SQLite has no FOR UPDATE, so each transaction takes the one lock at once.
    event.listen(engine, "begin", lambda it: it.exec_driver_sql("BEGIN IMMEDIATE"))
    return engine


def _set_up_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None
    for setting in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {setting}")


def _migrate(connection: Connection) -> None:
    """Processes that start together take turns."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config, folder = Config(attributes={"connection": connection}), Path(__file__).parent
    config.set_main_option("script_location", str(folder / "migrations").replace("%", "%%"))
    command.upgrade(config, "head")
