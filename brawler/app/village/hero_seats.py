"""Who plays the heroes of one match: it lets latecomers in, and counts what profiles are owed."""

from collections.abc import Iterable, Mapping

from brawler.app.lobby.lobby import Lobby
from brawler.app.lobby.personas import experience_of
from brawler.app.play.live_match import LiveMatch
from brawler.modes.heroes.events import SlimeCaught
from brawler.protocol.command import AddSeat, ChangeClass
from brawler.protocol.events.base import Event
from brawler.storage.profiles.records import Earnings, SavedSeat


class HeroSeats:
    def __init__(self, lobby: Lobby, live: LiveMatch) -> None:
        self._lobby, self._live, self._match = lobby, live, live.source
        self._slimes: list[str] = []
        self._dressed = {card.seat for card in self._match.frame().cards}
        seats = self._match.setup.seats
        self._credited = {it.seat: it.experience for it in seats if it.experience is not None}
        """The experience of each seat's hero that its profile already has."""
        self._seats = {seat.number: seat for seat in lobby.party}
        """With those who have left, whose heroes bots are playing."""

    @property
    def sitters(self) -> dict[int, SavedSeat]:
        self._seats |= {seat.number: seat for seat in self._lobby.party}
        return {number: SavedSeat(it.profile, it.skill) for number, it in self._seats.items()}

    def admit_latecomers(self) -> None:
        match, classes = self._match, self._match.rules.classes
        playing = {card.seat for card in match.frame().cards}
        if playing != self._dressed:
            self._dressed = playing
            self._seats |= {seat.number: seat for seat in self._lobby.party}
            self._live.dress({**self._live.personas, **self._lobby.personas()})
        for seat in self._lobby.party.people if match.result is None else ():
            if seat.number not in playing:
                experience = experience_of(seat, self._lobby.profile_store)
                class_id = seat.class_id if seat.class_id in classes else None
                match.send(AddSeat(seat.number, class_id or next(iter(classes)), experience))
                self._live.dress({**self._live.personas, **self._lobby.personas()})
                self._seats[seat.number] = seat
                if experience is not None:
                    self._credited[seat.number] = experience

    def change_classes(self) -> None:
        """To those that people have chosen in the pause menu."""
        match = self._match
        for card in match.frame().cards:
            seat = self._lobby.party.numbered(card.seat)
            wanted = seat.class_id if seat and seat.device else None
            if wanted and wanted in match.rules.classes and wanted != match.class_of(card.seat):
                match.send(ChangeClass(card.seat, wanted))

    def hear(self, events: Iterable[Event]) -> None:
        self._slimes += [event.colour for event in events if isinstance(event, SlimeCaught)]

    def take_progress(self, experience: Mapping[int, int], waves: int = 0) -> dict[int, Earnings]:
        """By profile, since it was last taken. `experience` is each seat's in all."""
        earned = {seat: experience.get(seat, old) for seat, old in self._credited.items()}
        progress = {
            profile: Earnings(
                earned.get(seat, 0) - self._credited.get(seat, 0), waves, self._slimes
            )
            for seat, (profile, _) in self.sitters.items()
            if profile
        }
        self._credited, self._slimes = earned, []
        return progress
