"""Draws any number of figures or images from the atlas in one instanced call."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from struct import Struct
from typing import TypeVar

import moderngl
import pygame

from brawler.protocol.units import Vec
from brawler.view.backends.gl_atlas import Atlas, AtlasFullError
from brawler.view.backends.gl_resources import Shader, rgb
from brawler.view.gfx.colours import BLACK
from brawler.view.gfx.figure import OUTLINE, Figure, Part, Placed

_QUAD, _PLACE = Struct("17f"), Struct("4f")
_INSTANCE = _QUAD.size + _PLACE.size
_MOST_FIGURES = 12_000

Item = TypeVar("Item")
Packed = tuple[bytes, ...]
"""A figure's quads and then an empty one, so that `place.join` puts its place after each."""


class Quads:
    """A figure's quads are packed once. A frame adds only each one's place and opacity."""

    def __init__(self, context: moderngl.Context, atlas_side: int) -> None:
        self.shader = Shader(context, "quad", "quad")
        self.atlas = Atlas(context, atlas_side)
        self._instances = context.buffer(reserve=_INSTANCE, dynamic=True)
        names = "corner", "edges", "texels", "ink", "style", "place"
        self._array = context.vertex_array(
            self.shader.program, [(self._instances, "2f 4f 4f 4f 3f 4f/i", *names)]
        )
        self._figures: dict[Figure, Packed] = {}
        self._images: dict[pygame.Surface, Packed] = {}

    def prepare(self, figure: Figure) -> None:
        if figure not in self._figures:
            with suppress(AtlasFullError):  # What is on the screen comes first.
                self._pack(figure)

    def empty(self) -> None:
        self.atlas.empty()
        self._figures, self._images = {}, {}

    def draw_figures(self, placed: Sequence[Placed]) -> None:
        """With the depth test on, a faint figure's parts do not show through one another."""
        self._in_batches(self._draw_figures, placed)

    def draw_images(self, placed: Sequence[tuple[pygame.Surface, float, float, float]]) -> None:
        self._in_batches(self._draw_images, placed)

    def draw_solids(self, placed: Sequence[tuple[Figure, Vec, float, int]]) -> None:
        """Each has a depth for all its parts, higher to the front, and no soft edges."""
        self._in_batches(self._draw_solids, placed)

    def _in_batches(self, draw: Callable[[Sequence[Item]], None], items: Sequence[Item]) -> None:
        for _attempt in range(2 if items else 0):
            try:
                return draw(items)
            except AtlasFullError:
                self.empty()
        if len(items) > 1:
            self._in_batches(draw, items[: len(items) // 2])
            self._in_batches(draw, items[len(items) // 2 :])
        return None

    def _draw_figures(self, placed: Sequence[Placed]) -> None:
        kept, place, data = self._figures, _PLACE.pack, bytearray()
        for figure, at, opacity in placed:
            quads = kept.get(figure) or self._pack(figure)
            if opacity < 1 and len(quads) > 2:
                # From front to back at one depth, so that each pixel is drawn once.
                depth = len(data) / _INSTANCE
                data += place(at.real, at.imag, opacity, depth).join(_reversed(quads))
            else:
                data += place(at.real, at.imag, opacity, -1.0).join(quads)
        self._render(data)

    def _draw_solids(self, placed: Sequence[tuple[Figure, Vec, float, int]]) -> None:
        data = bytearray()
        for figure, at, opacity, depth in placed:
            quads = self._figures.get(figure) or self._pack(figure)
            data += _PLACE.pack(at.real, at.imag, opacity, depth).join(_reversed(quads))
        self._render(data)

    def _draw_images(self, placed: Sequence[tuple[pygame.Surface, float, float, float]]) -> None:
        kept, place, data = self._images, _PLACE.pack, bytearray()
        for image, left, top, opacity in placed:
            quads = kept.get(image) or self._pack_image(image)
            data += place(int(left), int(top), opacity, -1.0).join(quads)
        self._render(data)

    def _render(self, data: bytearray) -> None:
        if data:
            self._instances.orphan(len(data))
            self._instances.write(data)
            self.atlas.texture.use()
            self._array.render(moderngl.TRIANGLE_STRIP, 4, instances=len(data) // _INSTANCE)

    def _pack(self, figure: Figure) -> Packed:
        if len(self._figures) > _MOST_FIGURES:
            self._figures.clear()
        packed = self._figures[figure] = self._quads_of(figure)
        return packed

    def _pack_image(self, image: pygame.Surface) -> Packed:
        part = Part(image, 0j, image.width, image.height * 1j)
        packed = self._images[image] = self._quads_of(Figure([part]))
        return packed

    def _quads_of(self, figure: Figure) -> Packed:
        coats = [(rgb(figure.flat or figure.wash or BLACK), bool(figure.flat), 0.0)]
        if figure.outline:
            coats.insert(0, (rgb(figure.outline), True, OUTLINE))
        shapes = [
            ((at.real, at.imag, across.real, across.imag, down.real, down.imag, *texels), opacity)
            for image, at, across, down, opacity in figure.parts
            if (texels := image.width and image.height and self.atlas.place(image))
        ]
        quads = [
            _QUAD.pack(*shape, *ink, opacity, is_flat, figure.additive, spread)
            for ink, is_flat, spread in coats
            for shape, opacity in shapes
        ]
        return *quads, b""


def _reversed(quads: Packed) -> Packed:
    return *quads[-2::-1], b""
