"""A new screen is a `Route`, a module and a line here."""

from collections.abc import Callable

from brawler.app.screens.fight import FightScreen
from brawler.app.screens.main_menu import MainMenuScreen
from brawler.app.screens.pause import PauseScreen
from brawler.app.screens.results import ResultsScreen
from brawler.app.screens.screen import Screen
from brawler.app.screens.select import SelectScreen
from brawler.app.screens.title import TitleScreen
from brawler.app.session import Route, Session

SCREENS: dict[Route, Callable[[Session], Screen]] = {
    Route.TITLE: TitleScreen,
    Route.MENU: MainMenuScreen,
    Route.SELECT: SelectScreen,
    Route.MATCH: FightScreen,
    Route.PAUSE: PauseScreen,
    Route.RESULTS: ResultsScreen,
}
