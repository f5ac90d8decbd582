"""`settings.json`. Only what this copy of the game changed is laid over what the file holds."""

from pathlib import Path
from threading import Lock

from brawler.datafile.problem import DataError, printable
from brawler.datafile.text import MOST_BYTES
from brawler.storage import files
from brawler.storage.saver import Saver, StorageError
from brawler.storage.settings_entries import Entries, Reading, entries_of, read_entries, settings_of

_RESET = object()
"""A change back to the default."""


class SettingsFile:
    """Never raises. `settings` stays the same object, to be changed in place and then saved."""

    def __init__(self, path: Path, saver: Saver) -> None:
        self.notes = saver.notes
        self._path, self._saver = path, saver
        self._lock = Lock()
        self._waiting: Entries = {}
        self._stored: Entries = {}
        """What the file last held, which stands in for it if it is spoilt while the game runs."""
        self._unread = self._arrived = False
        try:
            self._stored, fault = self._read()
            if fault or files.drafts_of(path):
                saver.ask("settings", self._write)
        except (OSError, DataError, StorageError):  # The saver tries again, and says why.
            self._unread = True
        self.settings = settings_of(self._stored)
        self._saved = entries_of(self.settings)
        if self._unread:
            saver.ask("settings", self._write)

    def save(self) -> None:
        self._note_changes()
        self._saver.ask("settings", self._write)

    def take_late_read(self) -> bool:
        """True once, when a file that could not be read at launch has come into `settings`."""
        if not self._arrived:
            return False
        self._note_changes()
        with self._lock:
            self._arrived = False
            merged = settings_of(_changed(self._stored, self._waiting))
        for name, value in merged:
            setattr(self.settings, name, value)
        self._saved = entries_of(self.settings)
        return True

    def _note_changes(self) -> None:
        before, now = self._saved, entries_of(self.settings)
        with self._lock:
            self._waiting |= dict.fromkeys(before.keys() - now.keys(), _RESET)
            self._waiting |= {key: it for key, it in now.items() if before.get(key, _RESET) != it}
        self._saved = now

    def _read(self) -> Reading:
        path = self._path
        if not path.exists():
            return Reading(self._stored)
        if not path.is_file():
            raise StorageError(f"{path.name} is not a file")
        if path.stat().st_size > MOST_BYTES:
            return Reading({}, f"was over the limit of {MOST_BYTES // 1_000_000} MB")
        return read_entries(path)

    def _write(self) -> None:
        with self._lock:
            changes = dict(self._waiting)
        with files.sole_writer(self._path):
            stored, fault = self._read()
            merged = _changed(self._stored | stored if fault else stored, changes)
            copy = self._set_aside() if fault else None
            if changes or fault:
                files.write_whole(
                    self._path, settings_of(merged).model_dump_json(indent=2).encode()
                )
        if copy:
            self.notes.append(printable(f"{self._path.name} {fault}. It is kept as {copy.name}."))
        with self._lock:
            self._waiting = {
                key: value
                for key, value in self._waiting.items()
                if key not in changes or changes[key] is not value
            }
            self._stored = merged
            self._arrived, self._unread = self._arrived or self._unread, False

    def _set_aside(self) -> Path:
        if self._path.stat().st_size > MOST_BYTES:
            return self._path.rename(files.spare_name(self._path))
        return files.keep_copy(self._path)


def _changed(entries: Entries, changes: Entries) -> Entries:
    return {key: value for key, value in (entries | changes).items() if value is not _RESET}
