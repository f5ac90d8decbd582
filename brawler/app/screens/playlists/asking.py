"""A form that can put a question over itself."""

from collections.abc import Callable, Mapping
from functools import partial

from brawler.app.screens.dialog import FormDialog
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.widgets.menu import Menu, MenuItem
from brawler.datafile.problem import DataError
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.view.gfx.layout import Box


class AskingForm(FormDialog):
    box = Box(48, 104, 630, 520)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._question: tuple[str, Menu] | None = None

    def ask(self, question: str, answers: Mapping[str, Callable[[], object]]) -> None:
        items = [MenuItem(label, partial(self._answer, act)) for label, act in answers.items()]
        self._question = question, Menu(items)

    def press(self, press: Press) -> None:
        if press.button not in BACKWARD:
            (self._question[1] if self._question else self.form).press(press.button)
        elif self._question:
            self._question = None
        else:
            self.go_back()

    def go_back(self) -> None:
        self.navigator.close()

    def attempt(self, change: Callable[[], object]) -> bool:
        """If the rules refuse it, this says why."""
        try:
            change()
        except DataError as error:
            self.session.toasts.say(f"That cannot be done: {error.problems[0]}", 8)
            return False
        return True

    def draw_aside(self) -> None:
        """What stands beside the form."""

    def draw(self, blend: float) -> None:
        super().draw(blend)
        self.draw_aside()
        if self._question:
            self._question[1].draw_popup(self.renderer, self._question[0])
            self.draw_prompts((Button.SOUTH, "Choose"), (Button.EAST, "Back"))

    def _answer(self, act: Callable[[], object]) -> None:
        self._question = None
        act()
