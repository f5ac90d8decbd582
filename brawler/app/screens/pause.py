"""The match is held, by choice or because a pad has gone."""

from brawler.app.screens.screen import BACKWARD, Screen
from brawler.app.session import Route, Session
from brawler.app.widgets.menu import Item, Menu
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.view import colours
from brawler.view.stage import WIDTH, ease_out

_DEAF_FOR = 0.2
"""So that two people who press Start together do not pause and at once resume."""


class PauseScreen(Screen):
    is_overlay = True
    fades_in = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._menu = Menu(
            [
                Item("Resume", self._resume),
                Item("Rematch", lambda: session.go(Route.MATCH)),
                Item("Character select", lambda: session.go(Route.SELECT)),
                Item("Main menu", lambda: session.go(Route.MENU)),
            ]
        )

    def press(self, press: Press) -> None:
        if self.age < _DEAF_FOR:
            return
        if press.button in (*BACKWARD, Button.START):
            self._resume()
        else:
            self._menu.press(press.button)

    def tick(self) -> None:
        """Nothing moves."""

    def draw(self, blend: float) -> None:
        painter, middle = self.painter, WIDTH / 2
        painter.dim(0.7 * ease_out(self.age * 6))
        painter.text("Paused", complex(middle, 150), 64)
        if lost := [f"P{seat.number + 1}" for seat in self.party.lost]:
            painter.text(f"No pad for {', '.join(lost)}", complex(middle, 212), 26, colours.GOLD)
            advice = "Press the bottom button on any free pad, or resume with a bot in that seat."
            painter.text(advice, complex(middle, 244), 18)
        self._menu.draw(painter, complex(middle, 305), self.age)
        self.draw_prompts((Button.SOUTH, "Choose"), (Button.START, "Resume"))

    def _resume(self) -> None:
        for seat in self.party.lost:
            seat.skill = self.session.skill_or_first("normal")
        self.session.close()
