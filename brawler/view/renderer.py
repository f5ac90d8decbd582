"""Draws on the canvas, in stage units."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVarTuple

import pygame

from brawler.datafile.assets import Assets
from brawler.protocol.units import Vec
from brawler.view.gfx import shapes
from brawler.view.gfx.colours import BLACK, INK, PAPER, WHITE, mix
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.gfx.text import render_text, text_width, wrap
from brawler.view.sprites.library import SpriteLibrary
from brawler.view.sprites.schemas import ArtData, PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0
_ROUNDING = 0.5 + 0.5j
"""Blitting truncates."""
_ARC_STEP, _MOST_PANELS = 12, 600

Details = TypeVarTuple("Details")


class Accessibility(NamedTuple):
    shake: float = 1.0
    reduced_flashing: bool = False
    colour_blind: bool = False


class Renderer:
    """`shift` moves everything that is drawn, for shakes and slides."""

    def __init__(self, assets: Assets, recipes: ArtData, lines: int = HEIGHT) -> None:
        self.assets, self.recipes = assets, recipes
        self.accessibility = Accessibility()
        self.shift: Vec = 0j
        self.resize(lines)

    def resize(self, lines: int) -> None:
        """Scenes that were made before must be made again."""
        self.scale = lines / HEIGHT
        self.canvas = pygame.Surface((round(WIDTH * self.scale), lines), depth=32)
        self.library = SpriteLibrary(self.assets, self.recipes, self.scale)
        self._panels: dict[tuple[object, ...], Sprite] = {}

    @property
    def palette(self) -> tuple[PlayerStyle, ...]:
        recipes = self.recipes
        return recipes.colour_blind if self.accessibility.colour_blind else recipes.players

    @contextmanager
    def render_to(self, canvas: pygame.Surface, shift: Vec = 0j) -> Iterator[None]:
        """Meanwhile, everything is drawn on another canvas."""
        before = self.canvas, self.shift
        self.canvas, self.shift = canvas, shift
        try:
            yield
        finally:
            self.canvas, self.shift = before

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

    def pixel(self, at: Vec) -> tuple[int, int]:
        at = (at + self.shift) * self.scale
        return round(at.real), round(at.imag)

    def sprite(self, sprite: Sprite, at: Vec, opacity: float = 1, blend: int = 0) -> pygame.Rect:
        """Returns the pixels that it was drawn on."""
        image, left, top = sprite
        at = (at + self.shift) * self.scale + _ROUNDING
        corner = at.real + left, at.imag + top
        if opacity >= 1:
            return self.canvas.blit(image, corner, None, blend)
        if opacity <= 0:
            return pygame.Rect(corner, (0, 0))
        image.set_alpha(round(opacity * 255))
        drawn = self.canvas.blit(image, corner)
        image.set_alpha(255)
        return drawn

    def sprites(self, placed: Iterable[tuple[Sprite, Vec]]) -> None:
        """Many at once, at half the cost."""
        scale, shift = self.scale, self.shift * self.scale + _ROUNDING
        self.canvas.fblits(
            [
                (image, ((pixel := at * scale + shift).real + left, pixel.imag + top))
                for (image, left, top), at in placed
            ]
        )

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
        x, y = self.pixel(box.corner)
        shown = max(round(image.width * fraction), 2 * (fraction > 0))
        self.canvas.blit(image, (x + left, y + top), (0, 0, shown, image.height))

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

    def glow(self, at: Vec, radius: float, colour: str, strength: float) -> None:
        sprite = shapes.glow(radius, colour, strength, self.scale)
        self.sprite(sprite, at, blend=pygame.BLEND_RGB_ADD)

    def rect(self, box: Box) -> tuple[int, int, int, int]:
        left, top = self.pixel(box.corner)
        right, bottom = self.pixel(box.corner + complex(box.width, box.height))
        return left, top, right - left, bottom - top

    def fill(self, box: Box, colour: str) -> None:
        self.canvas.fill(colour, self.rect(box))

    def zoom(self, towards: Vec, times: float) -> None:
        """Enlarges what has been drawn, keeping the view on the canvas."""
        view = pygame.Rect((0, 0), [measure / times for measure in self.canvas.size])
        view.center = self.pixel(towards)
        part = self.canvas.subsurface(view.clamp(self.canvas.get_rect())).copy()
        pygame.transform.smoothscale(part, self.canvas.size, self.canvas)

    def dim(self, amount: float) -> None:
        """Washes the whole canvas toward the ink."""
        if amount > 0:
            self.canvas.fill(mix(WHITE, BLACK, amount), special_flags=pygame.BLEND_RGB_MULT)
            self.canvas.fill(mix(BLACK, INK, amount), special_flags=pygame.BLEND_RGB_ADD)
