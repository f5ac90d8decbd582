"""Things to choose, in a column."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from brawler.input.bindings import Button
from brawler.protocol.units import Vec
from brawler.view.gfx import colours
from brawler.view.gfx.layout import CENTRE, Box, ease_out
from brawler.view.gfx.spots import Spot
from brawler.view.renderer import Renderer

_WIDTH, _GAP = 340, 9


class MenuItem(NamedTuple):
    label: str
    choose: Callable[[], object]
    about: str = ""


class Menu:
    def __init__(self, items: Sequence[MenuItem], pitch: int = 54) -> None:
        self.items, self.index, self._pitch = items, 0, pitch

    def press(self, button: Button) -> None:
        if button in (Button.UP, Button.DOWN):
            self.index = (self.index + (1 if button is Button.DOWN else -1)) % len(self.items)
        elif button in (Button.SOUTH, Button.START):
            self.items[self.index].choose()

    def _point_at(self, index: int) -> None:
        self.index = index

    def draw_popup(self, renderer: Renderer, question: str = "") -> None:
        """In the middle of the screen, over whatever has been drawn."""
        heading = 60 if question else 0
        width = 640 if question else _WIDTH + 80
        box = Box.around(CENTRE, width, heading + len(self.items) * self._pitch + 40)
        renderer.dim(0.6)
        renderer.panel(box, colours.INK, colours.PANEL, 20)
        top = box.corner + width / 2 + 20j
        renderer.text(question, top + 26j, 30, width=width - 40)
        self.draw(renderer, top + (heading + self._pitch / 2) * 1j, 1)

    def draw(self, renderer: Renderer, top: Vec, seconds: float) -> None:
        height = self._pitch - _GAP
        for index, item in enumerate(self.items):
            at = top + index * self._pitch * 1j
            at -= 90 * (1 - ease_out(seconds * 4 - index * 0.12))
            row = Box.around(at, _WIDTH + 24, self._pitch)
            renderer.mark(Spot(row, Button.SOUTH, partial(self._point_at, index)))
            if index == self.index:
                renderer.panel(Box.around(at, _WIDTH + 24, height), colours.GOLD, colours.PAPER, 14)
                renderer.text(item.label, at, 28, colours.INK, width=_WIDTH - 76)
                star = renderer.library.key("things/star", seconds=seconds / 5, size=1.4)
                renderer.keyed_sprite(star, at - _WIDTH / 2 + 16)
            else:
                renderer.panel(Box.around(at, _WIDTH, height), colours.NIGHT, colours.PANEL, 14)
                renderer.text(item.label, at, 25, colours.SOFT, width=_WIDTH - 60)
