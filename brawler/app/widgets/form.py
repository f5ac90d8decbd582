"""A column of settings, each changed with left and right or chosen with South."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from brawler.app.widgets.icon import draw_icon
from brawler.input.bindings import Button
from brawler.protocol.units import Vec
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.gfx.spots import Spot
from brawler.view.renderer import LEFT, Renderer

Choice = TypeVar("Choice")
_PITCH, _ICON = 43, 30
_SWITCH_INKS = {"On": colours.GOOD, "Off": colours.MUTED}


class Row(NamedTuple):
    """`adjust` takes a step of -1 or 1. `picture` paints round the middle of the value's place."""

    label: str
    value: str = ""
    adjust: Callable[[int], object] | None = None
    choose: Callable[[], object] | None = None
    about: str = ""
    picture: Callable[[Renderer, Vec], object] | None = None
    icon: str = ""
    """A look to show before the label."""


def stepped(choices: Sequence[Choice], now: Choice, step: int) -> Choice:
    """A number that is not among the choices steps to the nearest one on that side."""
    if now not in choices and isinstance(now, int | float):
        below = sum(float(str(choice)) < float(now) for choice in choices)
        return choices[(below - (step < 0)) % len(choices)]
    return choices[(choices.index(now) + step) % len(choices)]


def choice_row(
    label: str,
    now: Choice,
    choices: Sequence[Choice],
    change: Callable[[Choice], object],
    show: Callable[[Choice], str],
    about: str,
) -> Row:
    return Row(label, show(now), lambda step: change(stepped(choices, now, step)), about=about)


def on_off(value: object) -> str:
    return "On" if value else "Off"


class Form:
    """`rows` is asked afresh each time, so that it always shows what is in force."""

    def __init__(self, rows: Callable[[], Sequence[Row]], box: Box) -> None:
        self._rows, self._box = rows, box
        self.index = 0
        self._pointed_at = -1, 0
        """A row, and the first that was shown. The rows must not slide from under the mouse."""

    @property
    def row(self) -> Row:
        rows = self._rows()
        self.index = min(self.index, len(rows) - 1)
        return rows[self.index]

    def press(self, button: Button) -> None:
        row = self.row
        if button in (Button.UP, Button.DOWN):
            self.index = (self.index + (1 if button is Button.DOWN else -1)) % len(self._rows())
        elif button is Button.SOUTH and row.choose:
            row.choose()
        elif button in (Button.LEFT, Button.RIGHT, Button.SOUTH) and row.adjust:
            row.adjust(-1 if button is Button.LEFT else 1)

    def draw(self, renderer: Renderer) -> None:
        rows, box = self._rows(), self._box
        self.index, fit = min(self.index, len(rows) - 1), int(box.height // _PITCH)
        pointed_at, first = self._pointed_at
        first = first if pointed_at == self.index else self.index - fit // 2
        first = max(0, min(first, len(rows) - fit))
        height = min(fit, len(rows)) * _PITCH + 13
        renderer.panel(
            Box(box.left - 10, box.top - 10, box.width + 20, height), colours.INK, colours.PANEL, 16
        )
        shown = rows[first : first + fit]
        indent = 40 * any(row.icon for row in (*rows[:fit], *shown))
        for place, row in enumerate(shown):
            line = Box(box.left, box.top + place * _PITCH, box.width, _PITCH - 7)
            _draw_row(renderer, row, line, indent, chosen=first + place == self.index)
            _mark_row(renderer, row, line, partial(self._point_at, first + place, first))
        if len(rows) > fit:
            track = Box(box.left + box.width + 20, box.top, 6, fit * _PITCH - 7)
            share = track.height / len(rows)
            renderer.panel(track, colours.PANEL)
            renderer.panel(Box(track.left, box.top + first * share, 6, fit * share), colours.SOFT)

    def _point_at(self, index: int, first: int) -> None:
        self.index, self._pointed_at = index, (index, first)


def _mark_row(renderer: Renderer, row: Row, box: Box, hover: Callable[[], None]) -> None:
    renderer.mark(Spot(box._replace(height=_PITCH), Button.SOUTH, hover))
    for button, share in ((Button.LEFT, 0.5), (Button.RIGHT, 0.875)) if row.adjust else ():
        arrow = Box(box.left + box.width * share, box.top, box.width / 8, _PITCH)
        renderer.mark(Spot(arrow, button, hover))


def _draw_row(renderer: Renderer, row: Row, box: Box, indent: int, *, chosen: bool) -> None:
    renderer.panel(box, colours.PANEL if chosen else colours.NIGHT, colours.GOLD if chosen else "")
    middle, half = box.corner + box.height / 2 * 1j, box.width / 2
    room = half - 20 if row.value or row.picture else box.width - 32
    if row.icon:
        renderer.ellipse(middle + 28, 16, colours.MUTED)
        draw_icon(renderer, row.icon, middle + 28, _ICON)
    renderer.text(
        row.label,
        middle + 16 + indent,
        21,
        colours.PAPER if chosen else colours.SOFT,
        align=LEFT,
        width=room - indent,
    )
    value = middle + half * 1.5
    if row.value:
        ink = _SWITCH_INKS.get(row.value, colours.GOLD if chosen else colours.PAPER)
        renderer.text(row.value, value, 21, ink, width=half - 70)
    if row.picture:
        row.picture(renderer, value)
    if row.adjust:
        for side in (-1, 1):
            arrow = renderer.library.key(
                "effects/chevron", facing=side, tint=colours.GOLD, size=1.4
            )
            renderer.keyed_sprite(arrow, value + side * (half / 2 - 20), 1 if chosen else 0.15)
