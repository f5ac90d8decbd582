"""Text, panels and sprites for the HUD and the menus, in stage units."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple, TypeVarTuple

import pygame

from brawler.datafile.assets import Assets
from brawler.protocol.units import Vec
from brawler.view.canvas import Canvas
from brawler.view.gfx import shapes
from brawler.view.gfx.colours import INK, PAPER
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box
from brawler.view.gfx.spots import Spot
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.gfx.text import render_text, text_width, wrap
from brawler.view.gfx.zoom_caches import empty_zoom_caches
from brawler.view.sprites.figure_library import FigureLibrary
from brawler.view.sprites.library import SpriteLibrary
from brawler.view.sprites.schemas import ArtData, PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0
_ARC_STEP, _MOST_PANELS, _MOST_DENSITIES = 12, 600, 3

Details = TypeVarTuple("Details")


class Accessibility(NamedTuple):
    shake: float = 1.0
    reduced_flashing: bool = False
    colour_blind: bool = False
    still_camera: bool = False
    damage_numbers: bool = True


class Renderer(Canvas):
    def __init__(self, assets: Assets, recipes: ArtData, lines: int = HEIGHT) -> None:
        super().__init__()
        self.assets, self.recipes = assets, recipes
        self.accessibility = Accessibility()
        self.spots: list[Spot] = []
        """Of the last picture, from back to front."""
        self.resize(lines)

    def resize(self, lines: int, width: int | None = None) -> None:
        is_same_scale = lines == self.size[1]
        super().resize(lines, width)
        if not is_same_scale:
            self._empty_caches()

    def reload_art(self) -> None:
        """After the assets have changed."""
        self.recipes = ArtData(self.assets)
        self._empty_caches()

    def _empty_caches(self) -> None:
        self.library = library = SpriteLibrary(self.assets, self.recipes, self.scale)
        self.stage_figures = FigureLibrary(library, self.scale * 1.5)
        self.figures = lru_cache(_MOST_DENSITIES)(partial(FigureLibrary, library))
        """For a density."""
        self._panels: dict[tuple[object, ...], Sprite] = {}
        self._arena_density = 0.0

    def enter_arena(self, density: float) -> None:
        """At 1080 lines, what was drawn for other zooms would come to 200 MB."""
        if density != self._arena_density:
            self._arena_density = density
            self.figures.cache_clear()
            self.backend.forget_figures()
            empty_zoom_caches()

    @property
    def palette(self) -> tuple[PlayerStyle, ...]:
        recipes = self.recipes
        return recipes.colour_blind if self.accessibility.colour_blind else recipes.players

    def cached_panel(
        self, box: Box, draw: Callable[["Renderer", *Details], None], *details: *Details
    ) -> Sprite:
        """What `draw` paints within the box, kept for as long as its details stay the same."""
        key = draw, box, *details
        if (sprite := self._panels.pop(key, None)) is None:
            left, top, width, height = (round(measure * self.scale) for measure in box)
            sprite = Sprite(pygame.Surface((width, height), pygame.SRCALPHA, 32), left, top)
            with self.render_to(sprite.image, -complex(left, top) / self.scale):
                draw(self, *details)
            if len(self._panels) > _MOST_PANELS:
                del self._panels[next(iter(self._panels))]
        self._panels[key] = sprite
        return sprite

    def keyed_sprite(self, key: SpriteKey, at: Vec, opacity: float = 1) -> None:
        if opacity > 0:
            self.sprite(self.library.sprite(key), at, opacity)

    def text(
        self,
        text: str,
        at: Vec,
        size: float,
        colour: str = PAPER,
        *,
        align: float = MIDDLE,
        width: float = WIDTH,
        opacity: float = 1,
    ) -> None:
        """`at` is halfway up the line."""
        image = render_text(
            text, int(size * self.scale + 0.5), colour, int(width * self.scale), colour != INK
        )
        self.sprite(Sprite(image, -round(image.width * align), -image.height // 2), at, opacity)

    def text_width(self, text: str, size: float) -> float:
        return text_width(text, round(size * self.scale)) / self.scale

    def paragraph(
        self, text: str, box: Box, size: float, colour: str = PAPER, align: float = LEFT
    ) -> None:
        """Lines that do not fit in the box run on into its last, which is cut short."""
        lines = wrap(text, round(size * self.scale), round(box.width * self.scale))
        pitch = size * 1.25
        last = max(1, int(box.height / pitch)) - 1
        for row, line in enumerate(filter(None, (*lines[:last], " ".join(lines[last:])))):
            at = box.corner + complex(box.width * align, pitch * (row + 0.5))
            self.text(line, at, size, colour, align=align, width=box.width)

    def panel(
        self, box: Box, fill: str, edge: str = "", radius: float = 10, opacity: float = 1
    ) -> None:
        sprite = shapes.panel(box.width, box.height, fill, edge, radius, self.scale)
        self.sprite(sprite, box.corner, opacity)

    def bar(self, box: Box, fraction: float, colour: str) -> None:
        """The left part of a pill."""
        image, left, top = shapes.panel(box.width, box.height, colour, "", box.height, self.scale)
        shown = min(image.width, max(round(image.width * fraction), 2 * (fraction > 0)))
        self.sprite(Sprite(shapes.left_part(image, shown), left, top), box.corner)

    def arc(
        self,
        at: Vec,
        radius: float,
        degrees: tuple[int, float],
        colour: str,
        line: float,
        squash: float = 1,
        opacity: float = 1,
    ) -> None:
        """`degrees` holds where it starts and how far it sweeps."""
        if sweep := round(degrees[1] / _ARC_STEP) * _ARC_STEP:
            sprite = shapes.arc(radius, squash, degrees[0], sweep, colour, line, self.scale)
            self.sprite(sprite, at, opacity)

    def ellipse(
        self, at: Vec, radius: float, colour: str, opacity: float = 1, squash: float = 1
    ) -> None:
        self.sprite(shapes.ellipse(radius, squash, colour, round(opacity, 1), self.scale), at)

    def mark(self, spot: Spot) -> None:
        self.spots.append(spot._replace(box=spot.box.moved(self.shift)))

    def dim(self, amount: float) -> None:
        """Washes the whole screen toward the ink. The mouse cannot reach what is under that."""
        self.spots.clear()
        self.fill(self.screen, INK, amount)
