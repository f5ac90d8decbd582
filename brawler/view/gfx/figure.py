"""What the camera looks at: rasterised parts, each placed by a matrix."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import pygame

from brawler.protocol.units import Vec
from brawler.view.gfx.svg_raster import Sprite

OUTLINE = 2.4
"""In world units."""


class Part(NamedTuple):
    """The image's top left `corner`, and where its top and left edges lead, in world units."""

    image: pygame.Surface
    corner: Vec
    across: Vec
    down: Vec
    opacity: float = 1.0

    @classmethod
    def of(cls, sprite: Sprite, density: float, at: Vec = 0j) -> "Part":
        """Upright. `density` is the sprite's pixels to a world unit."""
        image, left, top = sprite
        corner = at + complex(left, top) / density
        return cls(image, corner, image.width / density, image.height / density * 1j)


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, at: Vec, reach: float) -> bool:
        """Whether it holds any of what is within reach of a place."""
        left, top, right, bottom = self
        return left - reach < at.real < right + reach and top - reach < at.imag < bottom + reach


@dataclass(slots=True, eq=False)
class Figure:
    """Parts from back to front. It never changes, so back ends keep what they make of it."""

    parts: Sequence[Part]
    outline: str | None = None
    wash: str | None = None
    """Added to every pixel."""
    flat: str | None = None
    """Takes the place of every pixel's colour."""
    additive: bool = False
    """It is light, which adds to what is under it."""
    twin: "Figure | None" = field(default=None, init=False)
    """The figure of which it is the mirror image."""
    _bounds: Bounds | None = field(default=None, init=False)
    _variants: dict[tuple[str, str], "Figure"] | None = field(default=None, init=False)

    @property
    def bounds(self) -> Bounds:
        if self._bounds is None:
            xs: list[float] = []
            ys: list[float] = []
            for _, first, across, down, _ in self.parts:
                second, third, fourth = first + across, first + down, first + across + down
                xs += first.real, second.real, third.real, fourth.real
                ys += first.imag, second.imag, third.imag, fourth.imag
            self._bounds = Bounds(min(xs), min(ys), max(xs), max(ys)) if xs else Bounds(0, 0, 0, 0)
        return self._bounds

    def mirrored(self) -> "Figure":
        parts = [
            Part(image, -corner.conjugate(), -across.conjugate(), -down.conjugate(), opacity)
            for image, corner, across, down, opacity in self.parts
        ]
        figure = Figure(parts, self.outline, self.wash, self.flat, self.additive)
        figure.twin = self
        return figure

    def washed(self, colour: str) -> "Figure":
        return self._variant("wash", colour)

    def silhouette(self, colour: str) -> "Figure":
        return self._variant("flat", colour)

    def _variant(self, kind: str, colour: str) -> "Figure":
        variants = self._variants = self._variants or {}
        if (variant := variants.get((kind, colour))) is None:
            variant = replace(self, wash=colour) if kind == "wash" else replace(self, flat=colour)
            variants[kind, colour] = variant
        return variant


Placed = tuple[Figure, Vec, float]
"""A figure, its place in the world, and its opacity. Every frame makes hundreds."""

NOTHING = Figure(())
