"""Types a line, on a keyboard or on the screen."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

import pygame

from brawler.app.screens.dialog import Dialog
from brawler.app.session import Session
from brawler.app.widgets.prompts import draw_hints
from brawler.input.bindings import STEPS, WAYS, Button, Control
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.gfx.spots import Spot

SPACE, ERASE, PASTE, DONE = "Space", "Erase", "Paste", "Done"
_BOARD = Box(WIDTH / 2 - 350, 270, 700, 350)
_HOLD_TO_CLEAR = 0.6


class TextEntryScreen(Dialog):
    """A keyboard's letters are letters here, and never its buttons."""

    patience = 10.0
    title, hint = "", ""
    keys: Sequence[Sequence[str]]
    width = 560

    def __init__(self, session: Session, device: Device) -> None:
        super().__init__(session)
        self.device, self._pointed = device, False
        self._by_keyboard = device.kind == "keyboard"
        self.text, self._column, self._row = "", 0, 0
        self._eraser: Device | None = None
        """The pad that last pressed East. It need not be the one that opened this."""
        pygame.key.start_text_input()

    @abstractmethod
    def finish(self) -> object: ...

    @property
    def shown(self) -> str:
        return self.text

    def letter_for(self, key: str) -> str:
        return key

    def tick(self) -> None:
        if self._eraser and self._eraser.held_for(Button.EAST) > _HOLD_TO_CLEAR:
            self.text = ""

    def leave(self) -> None:
        pygame.key.stop_text_input()

    def receive(self, press: Press) -> None:
        if press.button is Button.ESCAPE:
            self.navigator.close()
        elif press.device.kind != "keyboard" or press.by_mouse:
            super().receive(press)

    @property
    def addressed(self) -> Device:
        return self.device

    def key(self, source: str) -> None:
        if source in ("backspace", "return", "kp_enter"):
            self._use(ERASE if source == "backspace" else DONE)
        elif source == "v" and pygame.key.get_mods() & pygame.KMOD_CTRL:
            self._use(PASTE)

    def press(self, press: Press) -> None:
        if (button := press.button) in STEPS:
            way, before = WAYS[Control(button.value)], len(self.keys[self._row])
            self._row = (self._row + int(way.imag)) % len(self.keys)
            keys = len(self.keys[self._row])
            self._column = (int((self._column + 0.5) * keys / before) + int(way.real)) % keys
        elif button is Button.SOUTH:
            self._use(self.keys[self._row][self._column])
        elif button is Button.EAST and not self.text:
            self.navigator.close()
        elif button is Button.EAST:
            self._eraser = None if press.by_mouse else press.device
            self._use(ERASE)
        elif button is Button.START:
            self._use(DONE)

    def draw(self, blend: float) -> None:
        renderer, middle = self.renderer, WIDTH / 2
        self.draw_dialog(self.title)
        renderer.panel(
            Box.around(complex(middle, 180), self.width, 76), colours.INK, colours.GOLD, 16
        )
        renderer.text(self.shown, complex(middle, 180), 44, width=self.width - 40)
        renderer.text(self.hint, complex(middle, 243), 19, colours.SOFT)
        if self.age % 1 < 0.6 or renderer.accessibility.reduced_flashing:
            right = middle + min(self.width - 40, renderer.text_width(self.shown, 44)) / 2
            renderer.fill(Box(right + 5, 158, 4, 44), colours.GOLD)
        for row, keys in enumerate(self.keys):
            for column, key in enumerate(keys):
                width, lit = _BOARD.width / len(keys), (column, row) == (self._column, self._row)
                box = Box(_BOARD.left + column * width + 4, _BOARD.top + row * 70, width - 8, 62)
                lit = lit and (self._pointed or not self._by_keyboard)
                renderer.mark(Spot(box, Button.SOUTH, partial(self._point_at, column, row)))
                renderer.panel(box, colours.GOLD if lit else colours.NIGHT, colours.PANEL, 12)
                renderer.text(key, box.centre, 28, colours.INK if lit else colours.SOFT)
        if self._by_keyboard:
            self.draw_prompts()
            hints = [([], "Type it."), (["return"], DONE), (["escape"], "Cancel")]
            draw_hints(renderer, hints, complex(middle, 698))
        else:
            back = "Erase, or hold to clear" if self.text else "Cancel"
            self.draw_prompts((Button.SOUTH, "Type"), (Button.EAST, back), (Button.START, DONE))

    def _point_at(self, column: int, row: int) -> None:
        self._column, self._row, self._pointed = column, row, True

    def _use(self, key: str) -> None:
        if key == ERASE:
            self.text = self.text[:-1]
        elif key == DONE:
            self.finish()
        elif key == PASTE:
            self.type_text(pygame.scrap.get_text()[:200])
        else:
            self.type_text(" " if key == SPACE else self.letter_for(key))
