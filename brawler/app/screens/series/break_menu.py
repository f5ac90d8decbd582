"""A series is held between two rounds."""

from collections.abc import Sequence

from brawler.app import routes
from brawler.app.screens.dialog import Dialog
from brawler.app.screens.screen import BACKWARD, FORWARD
from brawler.app.session import Session
from brawler.app.widgets.holds import Holds
from brawler.app.widgets.menu import Menu, MenuItem
from brawler.app.widgets.shortcuts import Shortcut
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH


class BreakScreen(Dialog):
    patience = 10.0

    def __init__(self, session: Session, shortcuts: Sequence[Shortcut]) -> None:
        super().__init__(session)
        self._holds = Holds()
        self._menu = self._choices = Menu(
            [
                MenuItem("Play on", self.navigator.close),
                *(MenuItem(each.label, each.act) for each in shortcuts),
                MenuItem("Character select", lambda: self.navigator.go(routes.Select())),
                MenuItem("Online", lambda: self.navigator.open(routes.OnlineRoom()))
                if session.online.is_guest
                else MenuItem("End the series", self._ask)
                if session.evening.unfinished
                else MenuItem("Main menu", self._end),
            ]
        )

    def press(self, press: Press) -> None:
        if press.button in (*BACKWARD, Button.START):
            (self.navigator.close if self._menu is self._choices else self._stay)()
        elif press.button in FORWARD and self._needs_a_hold and not press.by_mouse:
            self._holds.press(press)
        else:
            self._holds = Holds()
            self._menu.press(press.button)

    def tick(self) -> None:
        if self._holds.take(Button.SOUTH):
            self._end()

    def draw(self, blend: float) -> None:
        is_asking = self._menu is not self._choices
        self.draw_dialog("End the series? Its points go" if is_asking else "A break", 0.74)
        self._menu.draw(self.renderer, complex(WIDTH / 2, 220), self.age)
        if self.session.evening.unfinished and not is_asking:
            words = "The points are kept, in character select too."
            self.renderer.text(words, complex(WIDTH / 2, 140), 20, colours.SOFT)
        choose = "Hold to confirm" if self._needs_a_hold else "Choose"
        self.draw_prompts((Button.SOUTH, choose), (Button.EAST, "Back"))

    @property
    def _needs_a_hold(self) -> bool:
        """In company, because someone who mashes would come upon any number of presses."""
        on_yes = self._menu is not self._choices and self._menu.index == 1
        return on_yes and len(self.party.people) > 1

    def _ask(self) -> None:
        self._menu = Menu([MenuItem("No, play on", self._stay), MenuItem("Yes, end it", self._end)])

    def _stay(self) -> None:
        self._menu, self._holds = self._choices, Holds()

    def _end(self) -> None:
        self.session.evening.end_series()
        self.navigator.go(routes.MainMenu())
