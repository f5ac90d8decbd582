"""Saves a run, and what it has earned its profiles, at each dawn."""

from collections.abc import Iterable

from brawler.app.village.hero_seats import HeroSeats
from brawler.app.village.saved_run import SaveSlot
from brawler.modes.village.events import Dawned
from brawler.modes.village.queries import RunStatus
from brawler.protocol.events.base import Event
from brawler.protocol.events.match import Defeated
from brawler.storage.profiles.records import SavedRun


class Autosave:
    def __init__(self, seats: HeroSeats, slot: SaveSlot, seed: int) -> None:
        self._seats, self._slot, self._seed = seats, slot, seed
        self._saved_seats = run.sitters if (run := slot.run_to_resume) else {}
        """So that a hero whose player is away tonight stays theirs."""
        slot.begin()

    def note(self, events: Iterable[Event], status: RunStatus) -> None:
        for event in events:
            if isinstance(event, Dawned | Defeated):
                progress = self._seats.take_progress(status.experience, status.dawn.wave - 1)
                run = SavedRun(self._seed, status.dawn, self._saved_seats | self._seats.sitters)
                self._slot.save(None if isinstance(event, Defeated) else run, progress)
