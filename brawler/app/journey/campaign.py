"""The journey that the party is on, from one leg to the next, and the slot that it is saved in."""

import secrets
from contextlib import suppress
from dataclasses import replace
from typing import cast

from brawler.app.lobby.lobby import Lobby
from brawler.app.lobby.saved_seats import Sitters, reseated, take_seats
from brawler.app.village.hero_seats import HeroSeats
from brawler.modes.journey.rules import JOURNEY, JourneyRules
from brawler.modes.journey.save_game import fitted_save
from brawler.protocol.journey import JourneySave
from brawler.storage.journey_slots import SLOTS, SavedJourney, Traveller
from brawler.storage.profiles.records import SavedSeat
from brawler.storage.saver import StorageError


class Campaign:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self.slot: int | None = None
        """Without one, it is not saved."""
        self.shows_history = False
        self._mode, self._save, self._sitters = "", JourneySave(), Sitters()
        self._finished = self._keeps_old = self._is_anothers = False
        self._id, self._line, self._sitting = "", dict[str, int](), ""
        self.replaces = False
        """Whether its first save will take the place of another journey."""

    def start(self, slot: int | None, mode: str = JOURNEY, *, replaces: bool = False) -> None:
        self.slot, self._mode, self._save, self._sitters = slot, mode, JourneySave(), {}
        self._finished, self._keeps_old, self.replaces = False, replaces, replaces
        self._is_anothers = False
        self._id, self._line, self._sitting = secrets.token_hex(8), {}, secrets.token_hex(4)

    def resume(self, slot: int, saved: SavedJourney) -> None:
        lobby, mode = self._lobby, self._lobby.rules.modes.get(saved.mode)
        self.start(slot, saved.mode if mode and mode.kind == JOURNEY else JOURNEY)
        self._save, self._finished = saved.journey, saved.finished
        self._id, self._line = saved.id, saved.line
        for seat, traveller in saved.travellers.items():
            profile = lobby.profile_store.named(traveller.profile or "")
            self._sitters[seat] = SavedSeat(profile.id if profile else None, traveller.bot)
        lobby.visit_mode(self._mode)
        take_seats(lobby, saved.journey.heroes, self._sitters)

    def join(self, save: JourneySave) -> None:
        """An online host's. It is saved here only if this sofa becomes the host."""
        self.start(None, self._lobby.rules.match.mode)
        self._save, self._is_anothers = save, True

    def next_leg(self) -> JourneySave:
        """With its heroes in today's seats. A mode that the rules screen chose begins afresh."""
        rules = self._lobby.rules
        if self._mode != rules.match.mode:
            self.start(self._free_slot(), rules.match.mode)
        save, unknown = fitted_save(rules, cast(JourneyRules, rules.mode), self._save)
        self._keeps_old |= bool(unknown)
        return replace(save, heroes=reseated(save.heroes, self._sitters, self._lobby.party)[0])

    def store(self, save: JourneySave, seats: HeroSeats) -> None:
        """The file holds neither a defence nor the ending, so both are chosen again by a talk."""
        store = self._lobby.profile_store
        experience = {hero.seat: hero.experience for hero in save.heroes}
        for profile, earned in seats.take_progress(experience).items():
            store.add_progress(profile, earned)
        self._sitters = reseated((), self._sitters, self._lobby.party)[1] | seats.sitters
        self._save, self._finished = replace(save, ending=False), self._finished or save.ending
        if (
            self._is_anothers
            and not self._lobby.party.is_visiting
            and self._lobby.has_borrowed_rules
        ):
            self.slot, self._is_anothers = self._free_slot(), False
        if self.slot is None:
            return
        names = {number: profile.name for number, profile in store.profiles.items()}
        self._line = self._line | {self._sitting: self._line.get(self._sitting, 0) + 1}
        saved = SavedJourney(
            id=self._id,
            line=self._line,
            mode=self._mode,
            journey=replace(self._save, defending=""),
            travellers={
                seat: Traveller(names.get(who or 0), bot)
                for seat, (who, bot) in self._sitters.items()
            },
            finished=self._finished,
        )
        self._lobby.journeys.save(self.slot, saved, keeps_old=self._keeps_old)
        self._keeps_old = self.replaces = False

    def _free_slot(self) -> int | None:
        for slot in SLOTS:
            with suppress(StorageError):
                if self._lobby.journeys.load(slot) is None:
                    return slot
        return None
