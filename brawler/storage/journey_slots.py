"""Journeys, each a JSON file. One that is replaced, or cannot be read, is kept as a copy."""

import math
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import msgspec

from brawler.datafile.problem import DataError
from brawler.datafile.text import read_text
from brawler.protocol.journey import JourneySave
from brawler.protocol.limits import FARTHEST_TILE, LARGEST_NUMBER
from brawler.protocol.units import MOST_SEATS
from brawler.storage import files
from brawler.storage.saver import Saver, StorageError

FORMAT, SLOTS = 1, range(1, 4)
"""Those are the sofa's own. Any after them have come with an account."""
_MOST_RANKS = 1000


class Traveller(msgspec.Struct, frozen=True):
    """Who plays a hero: the profile of this name, a bot of some skill, or with neither, a guest."""

    profile: str | None = None
    bot: str | None = None


class _Stamp(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT


class SavedJourney(_Stamp, frozen=True, kw_only=True):
    mode: str
    journey: JourneySave
    travellers: dict[int, Traveller]
    finished: bool = False
    """Whether it has ever come to its ending."""
    id: str = ""
    line: dict[str, int] = {}
    """How often it was saved in each sitting, which tells whether it follows another save."""


class _Write(NamedTuple):
    saved: SavedJourney
    keeps_old: bool


class JourneySlots:
    def __init__(self, folder: Path, saver: Saver) -> None:
        self._folder, self._saver, self._lock = folder, saver, Lock()
        self.revision = 0
        """It goes up with each save."""
        self._waiting: dict[int, _Write] = {}
        self._known: dict[int, str] = {}
        """What each file held when it was last read or written here."""

    def load(self, slot: int) -> SavedJourney | None:
        """None if it is empty. Raises StorageError if it cannot be read."""
        with self._lock:
            if waiting := self._waiting.get(slot):
                return waiting.saved
        try:
            if not self._path(slot).exists():
                return None
            text = read_text(self._path(slot))
        except (OSError, DataError):
            raise StorageError("the file cannot be opened") from None
        saved, self._known[slot] = parse_journey(text), text
        return saved

    def slots(self) -> list[int]:
        """The sofa's own, even if they are empty, and then any others."""
        names = (path.stem.removeprefix("slot") for path in self._folder.glob("slot*.json"))
        stored = {int(name) for name in names if name.isascii() and name.isdigit()}
        with self._lock:
            return sorted({*SLOTS, *stored, *self._waiting} - {0})

    def remove(self, slot: int) -> None:
        """For one that an account holds."""
        with self._lock, suppress(OSError):
            self._waiting.pop(slot, None)
            self._path(slot).unlink()

    def save(self, slot: int, saved: SavedJourney, *, keeps_old: bool = False) -> None:
        """What the file holds is kept too if another copy of the game has written it since."""
        with self._lock:
            earlier, self.revision = self._waiting.get(slot), self.revision + 1
            self._waiting[slot] = _Write(saved, keeps_old or bool(earlier and earlier.keeps_old))
        self._saver.ask("journey", self._write)

    def _path(self, slot: int) -> Path:
        return self._folder / f"slot{slot}.json"

    def _write(self) -> None:
        with self._lock:
            waiting = dict(self._waiting)
        for slot, write in waiting.items():
            path, data = self._path(slot), msgspec.json.encode(write.saved)
            with files.sole_writer(path):
                is_ours = path.exists() and path.read_bytes() == self._known.get(slot, "").encode()
                if path.exists() and (write.keeps_old or not is_ours):
                    files.keep_copy(path, "old")
                files.write_whole(path, data)
            with self._lock:
                self._known[slot] = data.decode()
                if self._waiting.get(slot) is write:
                    del self._waiting[slot]


def parse_journey(text: str) -> SavedJourney:
    """Raises StorageError. One without an id gets the same each time."""
    try:
        if msgspec.json.decode(text, type=_Stamp).format > FORMAT:
            raise StorageError("it is from a newer Brawler")
        saved = msgspec.json.decode(text, type=SavedJourney)
    except (msgspec.DecodeError, RecursionError):
        raise StorageError("the file is damaged") from None
    if not _is_in_range(saved.journey):
        raise StorageError("it holds a number that is out of range")
    return msgspec.structs.replace(saved, id=saved.id or sha256(text.encode()).hexdigest()[:16])


def _is_in_range(save: JourneySave) -> bool:
    heroes, regions = save.heroes, save.regions.values()
    counts = [save.ticks, *(number for hero in heroes for number in (hero.gold, hero.experience))]
    counts += [camp.wave for region in regions for camp in region.camps.values()]
    places: list[float] = [part for region in regions for square in region.seen for part in square]
    places += [math.fabs(part) for region in regions for it in region.placed for part in it[1:]]
    seats = [hero.seat for hero in heroes]
    return (
        all(0 <= number <= LARGEST_NUMBER for number in counts)
        and all(0 <= number <= FARTHEST_TILE for number in places)
        and all(0 <= rank <= _MOST_RANKS for hero in heroes for _, rank in hero.upgrades)
        and len(set(seats) & set(range(MOST_SEATS))) == len(seats)
    )
