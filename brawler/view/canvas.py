"""Gathers a draw list for a back end, and maps the stage to its pixels."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import pygame

from brawler.protocol.units import Vec
from brawler.view import draw_list
from brawler.view.backends.backend import Backend
from brawler.view.backends.software import SoftwareBackend
from brawler.view.camera import Shot
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.recipes.themes import Grade

_ROUNDING = 0.5 + 0.5j
"""Blitting truncates."""


class Canvas:
    """The stage is in the middle of the `screen`, which is wider in a wide window."""

    def __init__(self) -> None:
        self.backend: Backend = SoftwareBackend()
        self.shift: Vec = 0j
        """It moves everything that is drawn, for slides."""
        self.size, self.scale, self.screen = (0, 0), 1.0, Box(0, 0, WIDTH, HEIGHT)
        self._margin = 0
        self._commands: list[draw_list.Command] = []

    def resize(self, lines: int, width: int | None = None) -> None:
        """In pixels. Scenes that were made before must be made again."""
        self.scale = scale = lines / HEIGHT
        self.size = max(width or 0, round(WIDTH * scale)), lines
        self._margin = (self.size[0] - round(WIDTH * scale)) // 2
        self.screen = Box(-self._margin / scale, 0, self.size[0] / scale, HEIGHT)
        self._commands.clear()
        self.backend.resize(self.size)

    def use(self, backend: Backend) -> None:
        self.backend = backend
        backend.resize(self.size)

    def start_again(self) -> None:
        """Drops what has not yet been drawn, before something that covers it all."""
        self._commands.clear()

    def finish(self) -> None:
        commands, self._commands = self._commands, []
        self.backend.draw(commands)

    @property
    def canvas(self) -> pygame.Surface:
        """The picture so far. On a GPU it is slow to fetch."""
        self.finish()
        return self.backend.picture()

    @contextmanager
    def render_to(self, image: pygame.Surface, shift: Vec = 0j) -> Iterator[None]:
        """Meanwhile, everything is drawn on an image, in software."""
        before = self._commands, self.shift, self._margin
        self._commands, self.shift, self._margin = [], shift, 0
        try:
            yield
            SoftwareBackend(image).draw(self._commands)
        finally:
            self._commands, self.shift, self._margin = before

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        self._commands.append(draw_list.Clip(self.rect(box)))
        yield
        self._commands.append(draw_list.Clip(None))

    def pixel(self, at: Vec) -> tuple[int, int]:
        at = (at + self.shift) * self.scale
        return round(at.real) + self._margin, round(at.imag)

    def rect(self, box: Box) -> draw_list.PixelBox:
        left, top = self.pixel(box.corner)
        right, bottom = self.pixel(box.corner + complex(box.width, box.height))
        return left, top, right - left, bottom - top

    def sprite(self, sprite: Sprite, at: Vec, opacity: float = 1) -> None:
        if opacity > 0:
            image, left, top = sprite
            at = (at + self.shift) * self.scale + _ROUNDING + self._margin
            self._blits().append((image, at.real + left, at.imag + top, min(1, opacity)))

    def sprites(self, placed: Iterable[tuple[Sprite, Vec]]) -> None:
        """Many at once, at half the cost."""
        self.blit_all(self.in_pixels(placed))

    def in_pixels(self, placed: Iterable[tuple[Sprite, Vec]]) -> list[draw_list.Blit]:
        """For `blit_all`. It is good until the `shift` changes."""
        scale, shift = self.scale, self.shift * self.scale + _ROUNDING + self._margin
        return [
            (image, (pixel := at * scale + shift).real + left, pixel.imag + top, 1.0)
            for (image, left, top), at in placed
        ]

    def blit_all(self, blits: Iterable[draw_list.Blit]) -> None:
        self._blits().extend(blits)

    def fill(self, box: Box, colour: str, opacity: float = 1) -> None:
        if opacity > 0:
            self._commands.append(draw_list.Fill(self.rect(box), colour, min(1, opacity)))

    def lines(self, points: Iterable[Vec], colour: str) -> None:
        pixels = [self.pixel(point) for point in points]
        self._commands.append(draw_list.Lines(pixels, colour, round(2 * self.scale)))

    def overlay(self, picture: pygame.Surface, opacity: float) -> None:
        """A copy of the `canvas`."""
        if opacity > 0 and picture.size == self.size:
            self._commands.append(draw_list.Picture(picture, opacity))

    def world(
        self,
        layers: Sequence[draw_list.Layer],
        shot: Shot,
        step: float,
        seconds: float = 0,
        grade: Grade | None = None,
    ) -> None:
        """`step` is the nearest zoom, no greater than the shot's, at which the camera rests."""
        origin, scale = (shot.origin + self.shift) * self.scale + self._margin, self.scale
        view = draw_list.WorldView(layers, origin, shot.zoom * scale, step * scale, seconds, grade)
        self._commands.append(view)

    def _blits(self) -> list[draw_list.Blit]:
        if not (self._commands and isinstance(last := self._commands[-1], draw_list.Blits)):
            self._commands.append(last := draw_list.Blits([]))
        return last.placed
