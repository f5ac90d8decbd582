"""The profiles' file as it will be, once every change that waits has been written."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from brawler.storage import files
from brawler.storage.profiles.database import Change, Database, empty_tables
from brawler.storage.saver import Saver, StorageError, cause_of


class Mirror:
    """A change is made in memory at once, and made again on the file when that can be done.

    So it is added to whatever the file holds by then, and never written over it.
    """

    def __init__(self, path: Path, saver: Saver) -> None:
        self.revision = 0
        """It goes up whenever the tables may have changed."""
        self._path, self._saver, self._database = path, saver, Database(path, saver.notes)
        self._lock = RLock()
        self._tables: sqlite3.Connection | None = None
        self._waiting: list[Change] = []
        self._copy_wanted = ""

    @contextmanager
    def tables(self) -> Iterator[sqlite3.Connection]:
        """The file is read when it is first needed."""
        with self._lock:
            self._tables = self._tables or self._first_read()
            yield self._tables

    @property
    def exists(self) -> bool:
        return self._tables is not None or os.path.lexists(self._path)

    @property
    def is_written(self) -> bool:
        """Whether all that the tables hold is on the disk."""
        return not self._waiting

    def change(self, change: Change) -> None:
        with self.tables() as tables:
            change(tables)
            self._waiting.append(change)
            self.revision += 1
        self._saver.ask("profiles", self._write)

    def keep_copy(self, reason: str) -> None:
        """Of the file, before anything more is written to it."""
        self._copy_wanted = reason
        self._saver.ask("profiles", self._write)

    def _first_read(self) -> sqlite3.Connection:
        try:
            tables, fault, _ = self._database.read()
        except (OSError, sqlite3.Error, StorageError) as error:
            tables, fault = empty_tables(), cause_of(error)
            self._saver.notes.append(f"The profiles cannot be read yet: {fault}.")
        if fault:
            self._saver.ask("profiles", self._write)
        return tables

    def _write(self) -> None:
        with self._lock:
            changes = list(self._waiting)
        if self._copy_wanted and self._path.exists():
            copy = files.keep_copy(self._path, self._copy_wanted)
            self._saver.notes.append(
                f"The profiles and the run are kept as they were in {copy.name}."
            )
        self._copy_wanted = ""
        self._database.write(changes)
        with self._lock:
            del self._waiting[: len(changes)]
        tables = self._database.read().tables
        with self._lock:
            for change in self._waiting:
                change(tables)
            self._tables, self.revision = tables, self.revision + 1
