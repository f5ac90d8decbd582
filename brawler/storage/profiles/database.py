"""The SQLite file. It is open only while it is read or written, so others can use it too."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from brawler.storage import files
from brawler.storage.profiles import repair, schema
from brawler.storage.saver import StorageError

MOST_BYTES, MOST_ROWS = 64_000_000, 10_000
"""The rows are those of one table, and only the slimes may be more."""
_LOCK_WAIT = 0.1

Change = Callable[[Connection], object]


class Reading(NamedTuple):
    tables: Connection
    """In memory, sound, and of today's version."""
    fault: str = ""
    """What had to be left out, in words for a player."""
    is_whole: bool = True


class Database:
    """For one thread at a time. Its methods raise OSError, sqlite3.Error and StorageError."""

    def __init__(self, path: Path, notes: list[str]) -> None:
        self._path, self._notes = path, notes
        self._last: Connection | None = None
        """What the file last held, which stands in for it if it is spoilt while the game runs."""

    def read(self) -> Reading:
        """It changes nothing on the disk."""
        path = self._path
        if not (path.exists() and path.stat().st_size):
            return Reading(_copy_of(self._last), is_whole=self._last is None)
        if not path.is_file():
            raise StorageError(f"{path.name} is not a file")
        if path.stat().st_size > MOST_BYTES:
            raise StorageError(f"{path.name} is over the limit of {MOST_BYTES // 1_000_000} MB")
        with closing(_connect(path)) as file:
            file.execute("BEGIN")
            whole = repair.is_whole(file)
            tables = _copy_of(file if whole else self._last)
            if not (whole or self._last):
                repair.salvage(file, tables)
        for table in schema.tables_at().keys() - {"slimes"}:
            if tables.execute(f"SELECT count(*) FROM {table}").fetchone()[0] > MOST_ROWS:
                raise StorageError(f"{path.name} has over {MOST_ROWS:,} rows of {table}")
        bad = repair.mend_values(tables)
        self._last = _copy_of(tables)
        if not whole:
            return Reading(tables, "was damaged, and all that could be read stands", is_whole=False)
        return Reading(tables, f"had a bad value in {bad[0]}. The rest stands" if bad else "")

    def write(self, changes: Sequence[Change]) -> None:
        """All of them or none, on top of whatever the file holds by now."""
        path = self._path
        with files.sole_writer(path):
            tables, fault, whole = self.read()
            with closing(tables):
                if not (changes or fault):
                    return
                copy = files.keep_copy(path) if fault else None
                if not whole:
                    self._replace_with(tables)
            with closing(_connect(path)) as file:
                file.execute("BEGIN IMMEDIATE")
                schema.migrate(file)
                repair.mend_values(file)
                for change in changes:
                    change(file)
                file.execute("COMMIT")
        if copy:
            self._notes.append(f"{path.name} {fault}. It is kept as {copy.name}.")

    def _replace_with(self, tables: Connection) -> None:
        path = self._path.resolve()
        with closing(_connect(draft := files.draft_of(path))) as file:
            tables.backup(file)
        for journal in ("-journal", "-wal"):  # It would be played into the new file.
            Path(f"{path}{journal}").unlink(missing_ok=True)
        draft.replace(path)


def empty_tables() -> Connection:
    return _copy_of(None)


def _copy_of(source: Connection | None) -> Connection:
    tables = _connect(":memory:")
    if source:
        source.backup(tables)
    schema.migrate(tables)
    return tables


def _connect(path: Path | str) -> Connection:
    file = sqlite3.connect(path, _LOCK_WAIT, isolation_level=None, check_same_thread=False)
    file.text_factory = lambda raw: raw.decode(errors="replace")
    return file
