"""Plugs the village into the shared screens."""

from dataclasses import dataclass, replace
from types import MappingProxyType

from brawler.app import routes
from brawler.app.lobby.lobby import Lobby
from brawler.app.mode_screens import ModeScreens, ProfileSection
from brawler.app.navigation import Navigator, Route
from brawler.app.play.live_match import LiveMatch
from brawler.app.village.continue_screen import ContinueScreen
from brawler.app.village.help_page import help_entries
from brawler.app.village.play_screen import VillageScreen
from brawler.app.village.profile_section import VillageProfileSection
from brawler.app.village.saved_run import SaveSlot, keeps_a_save
from brawler.app.village.tips import VILLAGE_TIPS
from brawler.app.widgets.help_entry import HelpEntry
from brawler.app.widgets.menu import MenuItem
from brawler.match.source import RunningMatch
from brawler.modes.heroes.rules import VILLAGE
from brawler.modes.village.queries import AskRun
from brawler.modes.village.rules import village_rules
from brawler.protocol.setup import MatchSetup, Result
from brawler.storage.profiles.records import SavedRun


@dataclass(frozen=True)
class ContinueRun(Route):
    name = "village"
    slot: SaveSlot
    run: SavedRun


@dataclass(frozen=True)
class PlayRun(Route):
    name = "match"
    live: LiveMatch
    slot: SaveSlot


class VillageScreens(ModeScreens):
    kind = VILLAGE
    screens = MappingProxyType({ContinueRun: ContinueScreen, PlayRun: VillageScreen})
    tips = VILLAGE_TIPS
    offers_items = offers_retry = False

    def __init__(self, lobby: Lobby, navigator: Navigator) -> None:
        super().__init__(lobby, navigator)
        self._slot = SaveSlot(lobby)

    def main_menu_items(self) -> list[MenuItem]:
        return [MenuItem("Village", self._enter, self.about)]

    def help_chapters(self) -> dict[str, list[HelpEntry]]:
        return {"The village": list(help_entries(self.lobby.rules))}

    def profile_section(self) -> ProfileSection:
        return VillageProfileSection(self.lobby)

    def ready_note(self) -> str | None:
        if not keeps_a_save(self.lobby.rules.match.mode):
            return "A run of this variant is not saved"
        if not self._slot.is_saved:
            return "This run is another sofa's, and is not saved here"
        if run := self.lobby.profile_store.run:
            fate = "goes on from" if self._slot.resuming else "replaces the one saved at"
            return f"This run {fate} day {run.dawn.wave}"
        return None

    def erases(self) -> str:
        is_saved = self._slot.is_saved and self.lobby.profile_store.run
        return "the saved run" if is_saved and not self._slot.resuming else ""

    def complete_setup(self, setup: MatchSetup) -> MatchSetup:
        run = self._slot.run_to_resume
        return replace(setup, seed=run.seed, dawn=run.dawn) if run else setup

    def join(self, setup: MatchSetup) -> None:
        self._slot.join(setup)

    def play_route(self, live: LiveMatch) -> Route:
        return PlayRun(live, self._slot)

    def restart_label(self, match: RunningMatch) -> str:
        return "Back to dawn" if keeps_a_save(match.mode) else "New run"

    def headline(self, result: Result) -> str:
        held = result.waves or 0
        if result.defeat:
            return f"Fallen, on night {held + 1}"
        is_endless = keeps_a_save(self.lobby.rules.match.mode) and held > len(
            village_rules(self.lobby.rules).waves
        )
        return f"{held} nights, and still it stands!" if is_endless else "The village is saved!"

    def play_on_label(self, match: RunningMatch, result: Result) -> str:
        goes_on = keeps_a_save(match.mode) and not result.defeat
        return "Play on, without end" if goes_on else "New run"

    def figures(self, match: RunningMatch, seat: int) -> dict[str, int]:
        return {"Level": run.levels[seat]} if (run := match.ask(AskRun())) else {}

    def _enter(self) -> None:
        if run := self.lobby.profile_store.run:
            self.navigator.open(ContinueRun(self._slot, run))
        else:
            self._slot.start_afresh()
            self.navigator.go(routes.Select())
