"""A form with too many rows for one column: tiles in headed columns, a page at a time."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from brawler.app.widgets.form import Form, Row
from brawler.app.widgets.icon import draw_icon
from brawler.input.bindings import Button
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.gfx.spots import Spot
from brawler.view.renderer import LEFT, RIGHT, Renderer

Sections = Mapping[str, Sequence[Row]]
"""By heading."""

_BOX = Box(40, 100, 1200, 526)
_ACROSS, _DOWN = 5, 8
_HEADING, _GAP = 38, 7
_WIDTH, _PITCH = _BOX.width // _ACROSS, (_BOX.height - _HEADING) // _DOWN


class _Column(NamedTuple):
    heading: str
    indices: range


class TileGrid(Form):
    """Up and down run on from one column to the next, so the wheel reaches every tile too.

    Left and right cross the columns, so only South changes a value.
    """

    def __init__(self, sections: Callable[[], Sections]) -> None:
        super().__init__(lambda: [row for rows in sections().values() for row in rows], _BOX)
        self._sections = sections

    def press(self, button: Button) -> None:
        if button not in (Button.LEFT, Button.RIGHT):
            super().press(button)
            return
        columns = _columns(self._sections())
        here = self._column_in(columns)
        depth = self.index - columns[here].indices.start
        there = columns[(here + (1 if button is Button.RIGHT else -1)) % len(columns)].indices
        self.index = there[min(depth, len(there) - 1)]

    def draw(self, renderer: Renderer) -> None:
        rows, columns = self._rows(), _columns(self._sections())
        first = self._column_in(columns) // _ACROSS * _ACROSS
        shown = columns[first : first + _ACROSS]
        width = _WIDTH * min(_ACROSS, len(columns))
        left = _BOX.centre.real - width / 2
        renderer.panel(
            Box(left - 7, _BOX.top, width + 14, _BOX.height + 4), colours.INK, colours.PANEL, 16
        )
        for heading, under in groupby(enumerate(shown), lambda it: it[1].heading):
            places = [place for place, _ in under]
            at = complex(left + places[0] * _WIDTH + 12, _BOX.top + _HEADING / 2 + 1)
            renderer.text(
                heading, at, 19, colours.GOLD, align=LEFT, width=len(places) * _WIDTH - 70
            )
        for place, column in enumerate(shown):
            for depth, index in enumerate(column.indices):
                corner = left + place * _WIDTH, _BOX.top + _HEADING + depth * _PITCH
                tile = Box(corner[0] + _GAP / 2, corner[1], _WIDTH - _GAP, _PITCH - _GAP)
                _draw_tile(renderer, rows[index], tile, chosen=index == self.index)
                renderer.mark(
                    Spot(Box(*corner, _WIDTH, _PITCH), Button.SOUTH, partial(self._go_to, index))
                )
        if len(columns) > _ACROSS:
            self._draw_page_turns(renderer, columns, first)

    def _draw_page_turns(self, renderer: Renderer, columns: Sequence[_Column], first: int) -> None:
        page, pages = first // _ACROSS, -(-len(columns) // _ACROSS)
        corner = _BOX.corner + _BOX.width - 10 + (_HEADING / 2 + 1) * 1j
        renderer.text(f"{page + 1}/{pages}", corner, 17, colours.SOFT, align=RIGHT)
        for side in (-1, 1):
            at = _BOX.centre + side * (_BOX.width / 2 + 23)
            arrow = renderer.library.key("effects/chevron", facing=side, tint=colours.GOLD, size=2)
            renderer.keyed_sprite(arrow, at)
            there = columns[(page + side) % pages * _ACROSS].indices.start
            renderer.mark(Spot(Box.around(at, 32, _BOX.height), click=partial(self._go_to, there)))

    def _column_in(self, columns: Sequence[_Column]) -> int:
        self.index = min(self.index, columns[-1].indices[-1])
        return next(place for place, it in enumerate(columns) if self.index in it.indices)

    def _go_to(self, index: int) -> None:
        self.index = index


def _columns(sections: Sections) -> list[_Column]:
    """Each section begins a column."""
    columns, start = [], 0
    for heading, rows in sections.items():
        indices, start = range(start, start + len(rows)), start + len(rows)
        columns += [_Column(heading, indices[at : at + _DOWN]) for at in range(0, len(rows), _DOWN)]
    return columns


def _draw_tile(renderer: Renderer, row: Row, box: Box, *, chosen: bool) -> None:
    is_off = row.value.startswith("Off")
    edge = colours.GOLD if chosen else ""
    renderer.panel(box, colours.PANEL if chosen else colours.NIGHT, edge)
    middle, indent = box.corner + box.height / 2 * 1j, 58 if row.icon or row.picture else 14
    if row.picture:
        row.picture(renderer, middle + 29)
    elif row.icon:
        renderer.ellipse(middle + 29, 22, colours.MUTED, 0.3 if is_off else 1)
        draw_icon(renderer, row.icon, middle + 29, 40, opacity=0.35 if is_off else 1)
    at, room = middle + indent, box.width - indent - 8
    ink = colours.PAPER if chosen or not is_off else colours.SOFT
    renderer.text(row.label, at - 9j * bool(row.value), 19, ink, align=LEFT, width=room)
    if row.value:
        ink = colours.MUTED if is_off else colours.GOOD if row.value == "On" else colours.GOLD
        renderer.text(row.value, at + 13j, 15, ink, align=LEFT, width=room)
