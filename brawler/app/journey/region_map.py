"""A region's map, as far as it has been seen."""

from collections.abc import Sequence

import pygame

from brawler.app.widgets.icon import draw_icon
from brawler.modes.journey.queries import Chart, Pin
from brawler.protocol.frame import ArenaLook
from brawler.protocol.journey import SEEN_SQUARE
from brawler.protocol.units import Cell, Vec
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.recipes.themes import Theme, theme_for
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle

PIN_LOOKS = {
    "quest": "ui/quest",
    "errand": "ui/errand",
    "news": "ui/news",
    "shrine": "icons/wayside_shrine",
    "unlit": "icons/wayside_shrine",
    "shop": "icons/purse",
    "camp": "ui/omen",
    "find": "things/chest",
}
_SMALL_PINS = ("quest", "errand", "shrine")
_SHIFTS = (-22, 0, 22, -33, 33, -44, 44, -55, 55)


class RegionMap:
    """It keeps the region's shape, within `room`."""

    def __init__(
        self, renderer: Renderer, arena: ArenaLook, room: Box, props: Sequence[Cell]
    ) -> None:
        self._renderer, size = renderer, (len(arena.grounds[0]), len(arena.grounds))
        self._tile = min(room.width / size[0], room.height / size[1])
        self.box = Box.around(room.centre, size[0] * self._tile, size[1] * self._tile)
        self._land, theme = pygame.Surface(size), theme_for(renderer.recipes.themes, arena)
        tints = {look: _tint(theme, look) for look in {it for row in arena.grounds for it in row}}
        for y, row in enumerate(arena.grounds):
            for x, look in enumerate(row):
                self._land.set_at((x, y), tints[look])
        for cell in filter(self._land.get_rect().collidepoint, props):
            self._land.set_at(cell, self._land.get_at(cell).lerp(colours.INK, 0.4))
        self._seen: Sequence[Cell] = ()

    def on_stage(self, at: Vec) -> Vec:
        return self.box.corner + at * self._tile

    def draw(
        self, chart: Chart, styles: Sequence[PlayerStyle], *, small: bool, opacity: float = 1
    ) -> None:
        renderer = self._renderer
        pins = tuple(pin for pin in chart.pins if not small or pin.kind in _SMALL_PINS)
        room = Box.around(self.box.centre, self.box.width + 30, self.box.height + 30)
        self._seen = chart.seen  # It only grows, so its length tells whether it has changed.
        picture = renderer.cached_panel(
            room, self._paint, len(chart.seen), pins, 13 if small else 24
        )
        renderer.sprite(picture, 0j, opacity)
        for seat, at in chart.heroes.items():
            renderer.ellipse(self.on_stage(at), 4.5 if small else 9, colours.WHITE, opacity)
            renderer.ellipse(self.on_stage(at), 3 if small else 6.5, styles[seat].colour, opacity)

    def _paint(self, renderer: Renderer, _: int, pins: Sequence[Pin], side: float) -> None:
        frame = Box.around(self.box.centre, self.box.width + 8, self.box.height + 8)
        renderer.panel(frame, colours.NIGHT, colours.SOFT, 6)
        renderer.sprite(self._seen_land(), self.box.corner)
        marks = [pin for pin in pins if pin.kind in PIN_LOOKS]
        for pin in marks:
            opacity = 0.5 if pin.kind == "unlit" else 1
            draw_icon(renderer, PIN_LOOKS[pin.kind], self.on_stage(pin.at), side, opacity=opacity)
        for pin in pins:
            if pin.kind not in PIN_LOOKS:
                self._draw_name(pin, [self.on_stage(mark.at) for mark in marks])

    def _draw_name(self, district: Pin, marks: Sequence[Vec]) -> None:
        """As near its place as it can be without covering a mark."""
        at, box = self.on_stage(district.at), self.box
        half = self._renderer.text_width(district.name, 15) / 2 + 2
        x = min(max(at.real, box.left + half), box.left + box.width - half)
        rows = (min(max(at.imag + it, box.top + 10), box.top + box.height - 10) for it in _SHIFTS)
        y = min(
            rows,
            key=lambda y: sum(
                abs(it.real - x) < half + 10 and abs(it.imag - y) < 20 for it in marks
            ),
        )
        self._renderer.text(district.name, complex(x, y), 15)

    def _seen_land(self) -> Sprite:
        scale, clear = self._renderer.scale, (*pygame.Color(colours.NIGHT)[:3], 0)
        size = round(self.box.width * scale), round(self.box.height * scale)
        fog = pygame.Surface(self._land.size, pygame.SRCALPHA)
        fog.fill(colours.NIGHT)
        for x, y in self._seen:
            fog.fill(clear, [it * SEEN_SQUARE for it in (x, y, 1, 1)])
        picture = pygame.Surface(size, pygame.SRCALPHA)
        picture.blit(pygame.transform.scale(self._land, size))
        picture.blit(pygame.transform.smoothscale(fog, size))
        return Sprite(picture, 0, 0)


def _tint(theme: Theme, look: str) -> str:
    """What cannot be walked on is darker."""
    if (paint := theme.grounds.get(look)) is None:
        return colours.INK
    own = paint.fill or (paint.coats[-1].colour if paint.coats else paint.tint)
    if paint.level == "pit":
        return colours.mix(own or paint.hole or colours.PANEL, colours.INK, 0.2)
    return colours.mix(own or theme.floor, colours.INK, 0.45 if paint.level == "wall" else 0)
