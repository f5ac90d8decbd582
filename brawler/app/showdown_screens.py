"""Puts the showdown on the main menu."""

from brawler.app import routes
from brawler.app.mode_screens import ModeScreens
from brawler.app.widgets.menu import MenuItem


class ShowdownScreens(ModeScreens):
    kind = "showdown"

    def main_menu_items(self) -> list[MenuItem]:
        return [MenuItem("Showdown", self._enter, self.about)]

    def _enter(self) -> None:
        self.lobby.visit_mode(self.kind)
        self.navigator.go(routes.Select())
