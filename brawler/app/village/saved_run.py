"""The one saved run: whether the next match goes on from it, and who sits where if it does."""

from collections.abc import Mapping

from brawler.app.lobby.lobby import Lobby
from brawler.app.lobby.party import Party
from brawler.modes.heroes.rules import VILLAGE
from brawler.storage.profiles.records import Progress, SavedRun


def keeps_a_save(mode: str) -> bool:
    """A variant has other rules, so it must neither go on from the village's run nor replace it."""
    return mode == VILLAGE


class SaveSlot:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._run: SavedRun | None = None
        """The one that is being played. Another copy of the game may have saved its own since."""
        self._replaces: SavedRun | None = None
        self._just_lost = False

    @property
    def resuming(self) -> bool:
        return self._run is not None

    @property
    def run_to_resume(self) -> SavedRun | None:
        """With its heroes in today's seats."""
        if self._run and keeps_a_save(self._lobby.rules.match.mode):
            return _reseated(self._run, self._lobby.party)
        return None

    def begin(self) -> None:
        """A run that came back when the last was lost has not been offered yet, so it stays."""
        offered = None if self._just_lost else self._lobby.profile_store.run
        self._replaces = self._run or offered

    def save(self, run: SavedRun | None, progress: Mapping[int, Progress]) -> None:
        """With None, the run is lost."""
        self._lobby.profile_store.save_run(run, progress, replaces=self._replaces)
        self._run = self._replaces = run
        self._just_lost = run is None

    def start_afresh(self) -> None:
        self._run, self._just_lost = None, False
        self._lobby.visit_mode(VILLAGE)

    def resume(self, run: SavedRun) -> None:
        """People take up the saved classes and profiles of their seats, and the bots come back."""
        lobby, party = self._lobby, self._lobby.party
        self._run = run
        lobby.visit_mode(VILLAGE)
        for bot in party.bots:
            party.leave(bot)
        for hero in run.dawn.heroes:
            profile, skill = run.sitters[hero.seat]
            seat = party.numbered(hero.seat)
            if seat is None and skill:
                seat = lobby.add_bot(skill, hero.seat)
            if seat and hero.class_id in lobby.rules.classes:
                seat.class_id = hero.class_id
            if seat and seat.device and seat.profile is None:
                seat.profile = None if any(each.profile == profile for each in party) else profile


def _reseated(run: SavedRun, party: Party) -> SavedRun:
    """A hero follows its profile, whichever seat that has today."""
    places = {seat: seat for seat in run.sitters}
    for seat in party:
        old = next(
            (old for old, (who, _) in run.sitters.items() if who and who == seat.profile), None
        )
        if old is not None:
            places = {
                hero: seat.number if hero == old else places[old] if place == seat.number else place
                for hero, place in places.items()
            }
    heroes = tuple(hero._replace(seat=places[hero.seat]) for hero in run.dawn.heroes)
    seats = {places[seat]: saved for seat, saved in run.sitters.items()}
    return SavedRun(run.seed, run.dawn._replace(heroes=heroes), seats)
