"""A column of things to choose."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from brawler.input.bindings import Button
from brawler.protocol.units import Vec
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box, ease_out
from brawler.view.renderer import Painter

_WIDTH, _GAP = 340, 9


class MenuItem(NamedTuple):
    label: str
    choose: Callable[[], object]


class Menu:
    def __init__(self, items: Sequence[MenuItem], pitch: int = 54) -> None:
        self.items, self.index, self._pitch = items, 0, pitch

    def press(self, button: Button) -> None:
        if button in (Button.UP, Button.DOWN):
            self.index = (self.index + (1 if button is Button.DOWN else -1)) % len(self.items)
        elif button in (Button.SOUTH, Button.START):
            self.items[self.index].choose()

    def draw(self, painter: Painter, top: Vec, seconds: float) -> None:
        height = self._pitch - _GAP
        for index, item in enumerate(self.items):
            at = top + index * self._pitch * 1j - 90 * (1 - ease_out(seconds * 4 - index * 0.12))
            if index == self.index:
                painter.panel(Box.around(at, _WIDTH + 24, height), colours.GOLD, colours.PAPER, 14)
                painter.text(item.label, at, 28, colours.INK, width=_WIDTH - 60)
                star = painter.studio.shot("things/star", seconds=seconds / 5, size=1.4)
                painter.shot(star, at - _WIDTH / 2 + 16)
            else:
                painter.panel(Box.around(at, _WIDTH, height), colours.NIGHT, colours.PANEL, 14)
                painter.text(item.label, at, 25, colours.SOFT, width=_WIDTH - 60)
