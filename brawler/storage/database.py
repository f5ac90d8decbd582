"""The SQLite file: opened, checked, migrated, and set aside if it is damaged."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import TypeVar

Answer = TypeVar("Answer")

MIGRATIONS = (
    """
    CREATE TABLE profiles (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL UNIQUE,
        experience INTEGER NOT NULL DEFAULT 0,
        best_wave INTEGER NOT NULL DEFAULT 0,
        matches INTEGER NOT NULL DEFAULT 0,
        wins INTEGER NOT NULL DEFAULT 0,
        kills INTEGER NOT NULL DEFAULT 0,
        deaths INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE slimes (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        colour INTEGER NOT NULL,
        UNIQUE (profile, colour)
    );
    CREATE TABLE run (seed TEXT NOT NULL, wave INTEGER NOT NULL);
    CREATE TABLE run_heroes (
        seat INTEGER PRIMARY KEY,
        class TEXT NOT NULL,
        gold INTEGER NOT NULL,
        experience INTEGER NOT NULL,
        power TEXT,
        profile INTEGER REFERENCES profiles ON DELETE SET NULL,
        bot TEXT
    );
    CREATE TABLE run_upgrades (
        seat INTEGER NOT NULL, upgrade TEXT NOT NULL, ranks INTEGER NOT NULL
    );
    CREATE TABLE run_skills (seat INTEGER NOT NULL, skill TEXT NOT NULL);
    CREATE TABLE run_works (
        thing TEXT NOT NULL, x INTEGER NOT NULL, y INTEGER NOT NULL, health INTEGER NOT NULL
    );
    """,
    """
    CREATE TABLE layouts (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        model TEXT NOT NULL,
        layout TEXT NOT NULL,
        PRIMARY KEY (profile, model)
    );
    """,
)
"""The schema's version is how many of these have run. Add to the end, and never edit one."""


class _NewerError(Exception):
    pass


class Database:
    """For one thread at a time. It never raises: what went wrong is put in `notes`."""

    def __init__(
        self, path: Path, notes: list[str], migrations: Sequence[str] = MIGRATIONS
    ) -> None:
        self._path, self._notes, self._migrations = path, notes, migrations
        self._connection: sqlite3.Connection | None = None

    def run(self, work: Callable[[sqlite3.Connection], Answer]) -> Answer | None:
        """All of it or none of it. `work` raises ValueError for rows that make no sense."""
        try:
            return self._attempt(work)
        except _NewerError:
            self._go_on_in_memory(f"{self._path.name} is from a newer Brawler.")
        except (sqlite3.OperationalError, OSError) as error:
            cause = f"Cannot use {self._path.name}: {getattr(error, 'strerror', error)}."
            if self._connection:  # Locked, or a full disk: the next try may work.
                self._notes.append(f"{cause} This was not saved.")
                return None
            self._go_on_in_memory(cause)
        except (sqlite3.DatabaseError, ValueError):
            self._set_aside()
        try:
            return self._attempt(work)
        except (sqlite3.Error, OSError):
            return None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _attempt(self, work: Callable[[sqlite3.Connection], Answer]) -> Answer:
        if self._connection is None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = self._open(self._path)
        with self._connection:
            return work(self._connection)

    def _open(self, path: Path | str) -> sqlite3.Connection:
        connection = sqlite3.connect(path, timeout=0.5, check_same_thread=False)
        try:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > len(self._migrations):
                raise _NewerError
            with closing(sqlite3.connect(":memory:")) as sound:
                sound.executescript("".join(self._migrations[: max(0, version)]))
                whole = connection.execute("PRAGMA quick_check").fetchall() == [("ok",)]
                if version < 0 or not whole or _columns(connection) != _columns(sound):
                    raise ValueError
            for number, script in enumerate(self._migrations[version:], version + 1):
                connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
            connection.execute("PRAGMA foreign_keys = ON")
        except BaseException:
            connection.close()
            raise
        return connection

    def _set_aside(self) -> None:
        self.close()
        path = self._path
        names = (path.with_suffix(f".damaged{number}{path.suffix}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            path.rename(aside)
            if (journal := Path(f"{path}-journal")).exists():
                journal.rename(f"{aside}-journal")
        except OSError:
            self._go_on_in_memory(f"{path.name} is damaged.")
        else:
            self._notes.append(f"The profiles were damaged. The old file is kept as {aside.name}.")

    def _go_on_in_memory(self, cause: str) -> None:
        self._connection = self._open(":memory:")
        self._notes.append(f"{cause} Profiles and runs will last until you quit.")


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    query = """SELECT tables.name, columns.name FROM sqlite_master AS tables,
        pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%'"""
    return set(connection.execute(query))
