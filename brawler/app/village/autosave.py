"""Saves a run, and what it has earned its profiles, at each dawn."""

from collections.abc import Iterable

from brawler.app.lobby.lobby import Lobby
from brawler.app.lobby.party import Seat
from brawler.app.village.saved_run import SaveSlot
from brawler.modes.heroes.events import SlimeCaught
from brawler.modes.village.events import Dawned
from brawler.modes.village.queries import RunStatus
from brawler.protocol.events import Defeated, Event
from brawler.protocol.setup import MatchSetup
from brawler.storage.profiles.records import Progress, SavedRun, SavedSeat


class Autosave:
    def __init__(self, lobby: Lobby, slot: SaveSlot, setup: MatchSetup) -> None:
        self._lobby, self._slot, self._seed = lobby, slot, setup.seed
        self._slimes: list[str] = []
        self._saved_seats = run.sitters if (run := slot.run_to_resume) else {}
        """So that a hero whose player is away tonight stays theirs."""
        self._credited = {it.seat: it.experience for it in setup.seats if it.experience is not None}
        """The experience of each seat's hero that its profile already has."""
        self._seats = {seat.number: seat for seat in lobby.party}
        """With those who have left, whose heroes bots are playing."""
        slot.begin()

    def admit(self, seat: Seat, experience: int | None) -> None:
        self._seats[seat.number] = seat
        if experience is not None:
            self._credited[seat.number] = experience

    def note(self, events: Iterable[Event], status: RunStatus) -> None:
        for event in events:
            if isinstance(event, SlimeCaught):
                self._slimes.append(event.colour)
            elif isinstance(event, Dawned | Defeated):
                self._save(status, lost=isinstance(event, Defeated))

    def _save(self, status: RunStatus, *, lost: bool) -> None:
        self._seats |= {seat.number: seat for seat in self._lobby.party}
        party, waves, earned = self._seats.values(), status.dawn.wave - 1, status.experience
        seats = {seat.number: SavedSeat(seat.profile, seat.skill) for seat in party}
        gains = {seat: earned[seat] - credited for seat, credited in self._credited.items()}
        progress = {
            seat.profile: Progress(gains.get(seat.number, 0), waves, self._slimes)
            for seat in party
            if seat.profile
        }
        run = SavedRun(self._seed, status.dawn, self._saved_seats | seats)
        self._slot.save(None if lost else run, progress)
        self._credited, self._slimes = {seat: earned[seat] for seat in self._credited}, []
