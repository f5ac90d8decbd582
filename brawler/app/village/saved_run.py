"""The one saved run: whether the next match goes on from it, and who sits where if it does."""

from collections.abc import Mapping

from brawler.app.lobby.lobby import Lobby
from brawler.app.lobby.saved_seats import reseated, take_seats
from brawler.modes.heroes.rules import VILLAGE
from brawler.protocol.setup import MatchSetup
from brawler.storage.profiles.records import Earnings, SavedRun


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
        self._is_anothers = False
        """An online host's run. It is kept only in memory, in case this sofa must go on with it."""

    @property
    def resuming(self) -> bool:
        return self._run is not None

    @property
    def is_saved(self) -> bool:
        return keeps_a_save(self._lobby.rules.match.mode) and not self._is_anothers

    @property
    def run_to_resume(self) -> SavedRun | None:
        """With its heroes in today's seats."""
        if self._run and keeps_a_save(self._lobby.rules.match.mode):
            seed, dawn, sitters = self._run
            heroes, sitters = reseated(dawn.heroes, sitters, self._lobby.party)
            return SavedRun(seed, dawn._replace(heroes=heroes), sitters)
        return None

    def begin(self) -> None:
        """A run that came back when the last was lost has not been offered yet, so it stays."""
        offered = None if self._just_lost else self._lobby.profile_store.run
        self._replaces = self._run or offered

    def save(self, run: SavedRun | None, progress: Mapping[int, Earnings]) -> None:
        """With None, the run is lost."""
        store = self._lobby.profile_store
        if self._is_anothers:
            for profile, earned in progress.items():
                store.add_progress(profile, earned)
        else:
            store.save_run(run, progress, replaces=self._replaces)
        self._run = self._replaces = run
        self._just_lost = run is None

    def start_afresh(self) -> None:
        self._run, self._just_lost, self._is_anothers = None, False, False
        self._lobby.visit_mode(VILLAGE)

    def join(self, setup: MatchSetup) -> None:
        self._run, self._is_anothers = setup.dawn and SavedRun(setup.seed, setup.dawn, {}), True

    def resume(self, run: SavedRun) -> None:
        self._run, self._is_anothers = run, False
        self._lobby.visit_mode(VILLAGE)
        take_seats(self._lobby, run.dawn.heroes, run.sitters)
