"""Saves a run, and what it has earned its profiles, at each dawn."""

from collections.abc import Iterable

from brawler.app.lobby.lobby import Lobby
from brawler.app.village.saved_run import SaveSlot
from brawler.modes.village.events import Dawned, SlimeCaught
from brawler.modes.village.queries import RunStatus
from brawler.protocol.events import Defeated, Event
from brawler.storage.profiles import Progress, SavedRun, SavedSeat


class Autosave:
    def __init__(self, lobby: Lobby, slot: SaveSlot, seed: int) -> None:
        self._lobby, self._slot, self._seed = lobby, slot, seed
        self._slimes: list[str] = []
        self._saved_seats = run.sitters if (run := slot.run_to_resume) else {}
        """So that a hero whose player is away tonight stays theirs."""

    def note(self, events: Iterable[Event], status: RunStatus) -> None:
        for event in events:
            if isinstance(event, SlimeCaught):
                self._slimes.append(event.colour)
            elif isinstance(event, Dawned | Defeated):
                self._save(status, lost=isinstance(event, Defeated))

    def _save(self, status: RunStatus, *, lost: bool) -> None:
        party, waves = self._lobby.party, status.dawn.wave - 1
        seats = {seat.number: SavedSeat(seat.profile, seat.skill) for seat in party}
        progress = {
            seat.profile: Progress(status.experience[seat.number], waves, self._slimes)
            for seat in party
            if seat.profile
        }
        run = SavedRun(self._seed, status.dawn, self._saved_seats | seats)
        self._lobby.profile_store.save_run(None if lost else run, progress)
        self._slot.resuming, self._slimes = not lost, []
