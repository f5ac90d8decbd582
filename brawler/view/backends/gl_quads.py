"""Draws any number of figures or images from the atlas in one instanced call."""

from collections.abc import Callable, Sequence
from struct import Struct
from typing import TypeVar

import moderngl
import numpy as np
import pygame

from brawler.protocol.units import Vec
from brawler.view.backends.gl_atlas import Atlas, AtlasFullError
from brawler.view.backends.gl_resources import Shader, rgb
from brawler.view.gfx.colours import BLACK
from brawler.view.gfx.figure import OUTLINE, Figure, Part, Placed

_QUAD = Struct("17f")
_MOST_FIGURES = 12_000

Item = TypeVar("Item")


class Quads:
    """A figure's quads are packed once. A frame adds only each one's place and opacity."""

    def __init__(self, context: moderngl.Context, atlas_side: int) -> None:
        self.shader = Shader(context, "quad", "quad")
        self.atlas = Atlas(context, atlas_side)
        self._quads = context.buffer(reserve=_QUAD.size, dynamic=True)
        self._places = context.buffer(reserve=16, dynamic=True)
        self._array = context.vertex_array(
            self.shader.program,
            [
                (self._quads, "2f 4f 4f 4f 3f/i", "corner", "edges", "texels", "ink", "style"),
                (self._places, "4f/i", "place"),
            ],
        )
        self._figures: dict[Figure, bytes] = {}
        self._reversed: dict[Figure, bytes] = {}
        self._images: dict[pygame.Surface, bytes] = {}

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
                self.atlas.empty()
                self._figures, self._reversed, self._images = {}, {}, {}
        if len(items) > 1:
            self._in_batches(draw, items[: len(items) // 2])
            self._in_batches(draw, items[len(items) // 2 :])
        return None

    def _draw_figures(self, placed: Sequence[Placed]) -> None:
        figures, points, opacities = zip(*placed, strict=True)
        kept = self._figures
        quads = [kept.get(figure) or self._pack(figure) for figure in figures]
        places = np.full((len(quads), 4), -1, np.float32)
        places.view(np.complex64)[:, 0], places[:, 2] = points, opacities
        faint = [index for index, opacity in enumerate(opacities) if opacity < 1]
        if layered := [index for index in faint if len(quads[index]) > _QUAD.size]:
            # From front to back at one depth, so that each pixel is drawn once.
            for index in layered:
                figure = figures[index]
                quads[index] = self._reversed.get(figure) or self._pack_reversed(figure)
            places[layered, 3] = np.cumsum([0, *map(len, quads)])[layered] / _QUAD.size
        self._render(quads, places)

    def _draw_solids(self, placed: Sequence[tuple[Figure, Vec, float, int]]) -> None:
        quads = [self._reversed.get(each[0]) or self._pack_reversed(each[0]) for each in placed]
        places = [(at.real, at.imag, opacity, depth) for _, at, opacity, depth in placed]
        self._render(quads, np.array(places, np.float32))

    def _draw_images(self, placed: Sequence[tuple[pygame.Surface, float, float, float]]) -> None:
        images, lefts, tops, opacities = zip(*placed, strict=True)
        quads = [self._images.get(image) or self._pack_image(image) for image in images]
        places = np.full((len(quads), 4), -1, np.float32)
        places[:, 0], places[:, 1], places[:, 2] = lefts, tops, opacities
        np.trunc(places[:, :2], places[:, :2])
        self._render(quads, places)

    def _render(self, quads: list[bytes], places: np.ndarray) -> None:
        if not (data := b"".join(quads)):
            return
        count = len(data) // _QUAD.size
        places = places.repeat(np.fromiter(map(len, quads), np.intp) // _QUAD.size, 0)
        for buffer, content in ((self._quads, data), (self._places, places.tobytes())):
            buffer.orphan(len(content))
            buffer.write(content)
        self.atlas.texture.use()
        self._array.render(moderngl.TRIANGLE_STRIP, 4, instances=count)

    def _pack(self, figure: Figure) -> bytes:
        if len(self._figures) > _MOST_FIGURES:
            self._figures.clear()
            self._reversed.clear()
        packed = self._figures[figure] = b"".join(self._quads_of(figure))
        return packed

    def _pack_reversed(self, figure: Figure) -> bytes:
        packed = self._reversed[figure] = b"".join(reversed(self._quads_of(figure)))
        return packed

    def _pack_image(self, image: pygame.Surface) -> bytes:
        part = Part(image, 0j, image.width, image.height * 1j)
        packed = self._images[image] = b"".join(self._quads_of(Figure([part])))
        return packed

    def _quads_of(self, figure: Figure) -> list[bytes]:
        coats = [(rgb(figure.flat or figure.wash or BLACK), bool(figure.flat), 0.0)]
        if figure.outline:
            coats.insert(0, (rgb(figure.outline), True, OUTLINE))
        shapes = [
            (at.real, at.imag, across.real, across.imag, down.real, down.imag, *texels)
            for image, at, across, down, _ in figure.parts
            if (texels := image.width and image.height and self.atlas.place(image))
        ]
        return [
            _QUAD.pack(*shape, *ink, part.opacity, is_flat, figure.additive, spread)
            for ink, is_flat, spread in coats
            for shape, part in zip(shapes, figure.parts, strict=False)
        ]
