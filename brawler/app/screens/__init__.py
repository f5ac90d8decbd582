"""A new screen is a `Route`, a module and a line here."""

from collections.abc import Callable

from brawler.app.screens.controls import ControlsScreen
from brawler.app.screens.dojo import DojoScreen
from brawler.app.screens.dojo_menu import DojoMenuScreen
from brawler.app.screens.fight import FightScreen
from brawler.app.screens.how_to_play import HowToPlayScreen
from brawler.app.screens.kill_cam import KillCamScreen
from brawler.app.screens.main_menu import MainMenuScreen
from brawler.app.screens.match_rules import ItemsScreen, RulesScreen
from brawler.app.screens.naming import NamingScreen
from brawler.app.screens.options import OptionsScreen
from brawler.app.screens.pad_setup import PadSetupScreen
from brawler.app.screens.pause import PauseScreen
from brawler.app.screens.problems import ProblemsScreen
from brawler.app.screens.profiles import ProfilesScreen
from brawler.app.screens.rebind import RebindScreen
from brawler.app.screens.replay import ReplayScreen
from brawler.app.screens.replays import ReplaysScreen
from brawler.app.screens.results import ResultsScreen
from brawler.app.screens.retry import RetryScreen
from brawler.app.screens.screen import Screen
from brawler.app.screens.select import SelectScreen
from brawler.app.screens.title import TitleScreen
from brawler.app.screens.village import VillageScreen
from brawler.app.screens.village_gate import VillageGateScreen
from brawler.app.session import Route, Session
from brawler.rules.modes import VILLAGE


def _match_screen(session: Session) -> Screen:
    return VillageScreen(session) if session.rules.match.mode == VILLAGE else FightScreen(session)


SCREENS: dict[Route, Callable[[Session], Screen]] = {
    Route.TITLE: TitleScreen,
    Route.MENU: MainMenuScreen,
    Route.SELECT: SelectScreen,
    Route.RULES: RulesScreen,
    Route.ITEMS: ItemsScreen,
    Route.MATCH: _match_screen,
    Route.VILLAGE: VillageGateScreen,
    Route.PROFILES: ProfilesScreen,
    Route.NAMING: NamingScreen,
    Route.PAUSE: PauseScreen,
    Route.RESULTS: ResultsScreen,
    Route.HOW_TO_PLAY: HowToPlayScreen,
    Route.OPTIONS: OptionsScreen,
    Route.CONTROLS: ControlsScreen,
    Route.REBIND: RebindScreen,
    Route.PAD_SETUP: PadSetupScreen,
    Route.DOJO: DojoScreen,
    Route.KILL_CAM: KillCamScreen,
    Route.RETRY: RetryScreen,
    Route.REPLAYS: ReplaysScreen,
    Route.REPLAY: ReplayScreen,
    Route.DOJO_MENU: DojoMenuScreen,
    Route.PROBLEMS: ProblemsScreen,
}
