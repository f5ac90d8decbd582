"""The match is held, by choice or because a pad has gone."""

from brawler.app.lobby.rounds import play_again
from brawler.app.screens.dialog import Dialog
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Route, Session
from brawler.app.widgets.menu import Menu, MenuItem
from brawler.app.widgets.prompts import all_hints, draw_hints
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.modes.village.queries import AskRun
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box

_DEAF_FOR = 0.2
"""So that two people who press Start together do not pause and at once resume."""


class PauseScreen(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._menu = self._choices = Menu(
            [
                MenuItem("Resume", self._resume),
                MenuItem("Controls", lambda: session.open(Route.CONTROLS)),
                MenuItem("Options", lambda: session.open(Route.OPTIONS)),
                MenuItem("How to play", lambda: session.open(Route.HOW_TO_PLAY)),
                MenuItem(
                    "Back to dawn"
                    if session.live and session.live.match.ask(AskRun())
                    else "Rematch",
                    lambda: play_again(session),
                ),
                MenuItem("Character select", lambda: session.go(Route.SELECT)),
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
        elif twins := self.session.twins():
            advice = (
                f"{twins[0].name} and {twins[1].name} move as one. Character select can remove one."
            )
            renderer.text(advice, complex(middle, 140), 20, colours.GOLD)
        self._menu.draw(renderer, complex(middle, 208), self.age)
        renderer.panel(Box.around(complex(middle, 620), 1040, 46), colours.NIGHT, colours.PANEL, 23)
        draw_hints(renderer, all_hints(self.session.last_device), complex(middle, 620))
        self.draw_prompts((Button.SOUTH, "Choose"), (Button.EAST, "Back"))

    def _resume(self) -> None:
        for seat in self.party.lost:
            seat.skill = self.session.skill_or_first("normal")
        self.session.close()

    def _ask(self) -> None:
        self._menu = Menu(
            [
                MenuItem("No, stay", self._stay),
                MenuItem("Yes, quit", lambda: self.session.go(Route.MENU)),
            ]
        )

    def _stay(self) -> None:
        self._menu = self._choices
