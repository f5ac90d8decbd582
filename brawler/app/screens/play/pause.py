"""The match is held, by choice or because a pad has gone."""

from brawler.app import routes
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.dialog import Dialog
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.widgets.menu import Menu, MenuItem
from brawler.app.widgets.prompts import all_hints, draw_hints
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box

_DEAF_FOR = 0.2
"""So that two people who press Start together do not pause and at once resume."""


class PauseScreen(Dialog):
    def __init__(self, session: Session, live: LiveMatch) -> None:
        super().__init__(session)
        restart = session.modes.of(live.source.mode_rules).restart_label(live.source) or "Rematch"
        self._menu = self._choices = Menu(
            [
                MenuItem("Resume", self._resume),
                MenuItem("Controls", lambda: self.navigator.open(routes.Controls())),
                MenuItem("Options", lambda: self.navigator.open(routes.Options())),
                MenuItem("How to play", lambda: self.navigator.open(routes.HowToPlay())),
                MenuItem(restart, lambda: self.navigator.go(session.starter.rematch_route())),
                MenuItem("Character select", lambda: self.navigator.go(routes.Select())),
                MenuItem("Quit", self._ask),
            ]
        )

    def press(self, press: Press) -> None:
        if self.age < _DEAF_FOR:
            return
        if press.button not in (*BACKWARD, Button.START):
            self._menu.press(press.button)
        elif self._menu is self._choices:
            self._resume()
        else:
            self._stay()

    def draw(self, blend: float) -> None:
        renderer, middle = self.renderer, WIDTH / 2
        self.draw_dialog("Paused" if self._menu is self._choices else "Quit this match?", 0.74)
        if lost := [seat.name for seat in self.party.lost]:
            renderer.text(f"No pad for {', '.join(lost)}", complex(middle, 126), 26, colours.GOLD)
            advice = "Press the bottom button on any free pad, or resume with a bot in that seat."
            renderer.text(advice, complex(middle, 156), 18)
        elif twins := self.party.twins(self.controllers.duplicate_pads):
            advice = (
                f"{twins[0].name} and {twins[1].name} move as one. Character select can remove one."
            )
            renderer.text(advice, complex(middle, 140), 20, colours.GOLD)
        self._menu.draw(renderer, complex(middle, 208), self.age)
        renderer.panel(Box.around(complex(middle, 620), 1040, 46), colours.NIGHT, colours.PANEL, 23)
        draw_hints(renderer, all_hints(self.controllers.last_device), complex(middle, 620))
        self.draw_prompts((Button.SOUTH, "Choose"), (Button.EAST, "Back"))

    def _resume(self) -> None:
        for seat in self.party.lost:
            seat.skill = self.lobby.skill_or_first("normal")
        self.navigator.close()

    def _ask(self) -> None:
        self._menu = Menu(
            [
                MenuItem("No, stay", self._stay),
                MenuItem("Yes, quit", lambda: self.navigator.go(routes.MainMenu())),
            ]
        )

    def _stay(self) -> None:
        self._menu = self._choices
