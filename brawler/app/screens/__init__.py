"""A new screen is a `Route`, a module and a line here."""

from collections.abc import Callable

from brawler.app.screens.menus.config_errors import ConfigErrorsScreen
from brawler.app.screens.menus.how_to_play import HowToPlayScreen
from brawler.app.screens.menus.main_menu import MainMenuScreen
from brawler.app.screens.menus.match_rules import ItemsScreen, RulesScreen
from brawler.app.screens.menus.name_entry import NameEntryScreen
from brawler.app.screens.menus.profiles import ProfilesScreen
from brawler.app.screens.menus.select import SelectScreen
from brawler.app.screens.menus.title import TitleScreen
from brawler.app.screens.play.dojo import DojoScreen
from brawler.app.screens.play.dojo_menu import DojoMenuScreen
from brawler.app.screens.play.fight import FightScreen
from brawler.app.screens.play.kill_cam import KillCamScreen
from brawler.app.screens.play.pause import PauseScreen
from brawler.app.screens.play.results import ResultsScreen
from brawler.app.screens.play.retry import RetryScreen
from brawler.app.screens.replays.browser import ReplayBrowserScreen
from brawler.app.screens.replays.viewer import ReplayScreen
from brawler.app.screens.screen import Screen
from brawler.app.screens.settings.controls import ControlsScreen
from brawler.app.screens.settings.options import OptionsScreen
from brawler.app.screens.settings.pad_setup import PadSetupScreen
from brawler.app.screens.settings.rebind import RebindScreen
from brawler.app.session import Route, Session
from brawler.app.village.continue_screen import ContinueScreen
from brawler.app.village.play_screen import VillageScreen
from brawler.modes.village.rules import VILLAGE


def _match_screen(session: Session) -> Screen:
    return VillageScreen(session) if session.rules.match.mode == VILLAGE else FightScreen(session)


SCREENS: dict[Route, Callable[[Session], Screen]] = {
    Route.TITLE: TitleScreen,
    Route.MENU: MainMenuScreen,
    Route.SELECT: SelectScreen,
    Route.RULES: RulesScreen,
    Route.ITEMS: ItemsScreen,
    Route.MATCH: _match_screen,
    Route.VILLAGE: ContinueScreen,
    Route.PROFILES: ProfilesScreen,
    Route.NAMING: NameEntryScreen,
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
    Route.REPLAYS: ReplayBrowserScreen,
    Route.REPLAY: ReplayScreen,
    Route.DOJO_MENU: DojoMenuScreen,
    Route.PROBLEMS: ConfigErrorsScreen,
}
