"""Plugs the journey into the shared screens."""

from types import MappingProxyType

from brawler.app.journey import routes
from brawler.app.journey.campaign import Campaign
from brawler.app.journey.defence_screen import DefenceScreen
from brawler.app.journey.ending_screen import EndingScreen
from brawler.app.journey.help_page import help_chapters
from brawler.app.journey.journal_screen import JournalScreen
from brawler.app.journey.road_screen import RoadScreen
from brawler.app.journey.slots_screen import SlotsScreen
from brawler.app.lobby.lobby import Lobby
from brawler.app.mode_screens import ModeScreens
from brawler.app.navigation import Navigator, Route
from brawler.app.play.live_match import LiveMatch
from brawler.app.village.tips import VILLAGE_TIPS
from brawler.app.widgets.help_entry import HelpEntry
from brawler.app.widgets.menu import MenuItem
from brawler.match.source import RunningMatch
from brawler.modes.journey.rules import JOURNEY
from brawler.protocol.journey import JourneySave
from brawler.protocol.setup import MatchSetup
from brawler.series.journey import leg_setup


class JourneyScreens(ModeScreens):
    kind = JOURNEY
    screens = MappingProxyType(
        {
            routes.Slots: SlotsScreen,
            routes.Road: RoadScreen,
            routes.Defence: DefenceScreen,
            routes.Journal: JournalScreen,
            routes.Ending: EndingScreen,
        }
    )
    tips = VILLAGE_TIPS
    offers_items = offers_retry = keeps_replays = False

    def __init__(self, lobby: Lobby, navigator: Navigator) -> None:
        super().__init__(lobby, navigator)
        self._campaign = Campaign(lobby)

    def main_menu_items(self) -> list[MenuItem]:
        slots = routes.Slots(self._campaign)
        return [MenuItem("Journey", lambda: self.navigator.open(slots), self.about)]

    def help_chapters(self) -> dict[str, list[HelpEntry]]:
        return help_chapters(self.lobby.rules)

    def claims(self, setup: MatchSetup) -> bool:
        return setup.journey is not None

    def ready_note(self) -> str:
        save, slot = self._campaign.next_leg(), self._campaign.slot
        if slot is None:
            return "Every slot is in use, so this journey is not saved"
        if not save.shrine:
            return f"A new journey, in slot {slot}"
        return f"It goes on from {self.lobby.rules.regions[save.region].shrines[save.shrine].name}"

    def erases(self) -> str:
        return f"the journey in slot {self._campaign.slot}" * self._campaign.replaces

    def complete_setup(self, setup: MatchSetup) -> MatchSetup:
        return leg_setup(setup, self._campaign.next_leg())

    def join(self, setup: MatchSetup) -> None:
        self._campaign.join(setup.journey or JourneySave())

    def play_route(self, live: LiveMatch) -> Route:
        leg = routes.Defence if _is_a_defence(live.source) else routes.Road
        return leg(live, self._campaign)

    def restart_label(self, match: RunningMatch) -> str:
        return "Defend it afresh" if _is_a_defence(match) else "Back to the shrine"

    def pause_items(self, live: LiveMatch) -> list[MenuItem]:
        journal = routes.Journal(live, self._campaign)
        item = MenuItem("Map and journal", lambda: self.navigator.open(journal))
        return [] if _is_a_defence(live.source) else [item]

    def cost_of_leaving(self, match: RunningMatch) -> str:
        if _is_a_defence(match):
            return "This defence will be lost"
        return "All is saved" if self._campaign.slot else "You go on from the shrine"


def _is_a_defence(match: RunningMatch) -> bool:
    return match.mode_rules.kind != JOURNEY
