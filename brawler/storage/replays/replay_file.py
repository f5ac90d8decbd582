"""The file of a match that is being recorded. It catches up whenever the disk allows."""

import os
from datetime import datetime
from pathlib import Path

from brawler.storage.replays.library import ReplayLibrary
from brawler.storage.saver import Saver


class ReplayFile:
    def __init__(self, library: ReplayLibrary, saver: Saver, played: datetime) -> None:
        self.is_kept = False
        self._library, self._saver, self._played = library, saver, played
        self._path: Path | None = None
        self._data, self._written, self._ended = bytearray(), 0, False

    def write(self, data: bytes) -> None:
        self._data += data
        self._saver.ask("replay", self._catch_up)

    def close(self) -> None:
        """Only now do older replays make way for it."""
        self._ended = True
        self._saver.ask("replay", self._catch_up)

    def switch_kept(self) -> None:
        self.is_kept = not self.is_kept
        self._saver.ask("replay", self._catch_up)

    def _catch_up(self) -> None:
        ended = self._ended
        path = self._path = self._path or self._library.create(self._played)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            # A failed write may have left part of a record, or somebody may have deleted the file.
            start = file.truncate(min(self._written, file.tell()))
            end = start + file.write(self._data[start:])
            file.flush()
            if ended:
                os.fsync(file.fileno())
        self._written = end
        if self.is_kept != self._library.is_kept(path):
            self._path = self._library.switch_kept(path)
        elif ended:
            self._library.remove_old()
