"""One picture as a list of commands, in order. The scene writes it, and a back end draws it."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from brawler.protocol.units import Vec
from brawler.view.gfx.figure import Placed
from brawler.view.recipes.themes import Grade

PixelBox = tuple[int, int, int, int]
"""Left, top, width and height."""
Blit = tuple[pygame.Surface, float, float, float]
"""An image at its own size, with its left, top and opacity."""


class Blits(NamedTuple):
    placed: list[Blit]


class Picture(NamedTuple):
    """An opaque image over the whole canvas."""

    image: pygame.Surface
    opacity: float


class Fill(NamedTuple):
    box: PixelBox
    colour: str
    opacity: float = 1.0


class Lines(NamedTuple):
    points: Sequence[tuple[int, int]]
    colour: str
    width: int


class Clip(NamedTuple):
    """Until the next."""

    box: PixelBox | None


class Chunk(NamedTuple):
    """A square of baked ground. `water` is a mask: a pixel to a tile, with a border of one."""

    image: pygame.Surface
    corner: Vec
    side: float
    water: pygame.Surface | None
    repaints: list[pygame.Rect]
    """Every part of the image that has changed, in turn. It only grows."""


class Ground(NamedTuple):
    chunks: Sequence[Chunk]


class Figures(NamedTuple):
    placed: Sequence[Placed]


class Silhouettes(NamedTuple):
    """Each figure shows only where one of its covers is."""

    covered: Sequence[tuple[Placed, Sequence[Placed]]]


class Darkness(NamedTuple):
    """Multiplies the picture by `ambient` plus the lights."""

    ambient: str
    lights: Sequence[Placed]


class Spotlight(NamedTuple):
    """Multiplies all that is outside a circle, and draws its edge."""

    centre: Vec
    radius: float
    outside: str
    edge: str
    line: float


class Embers(NamedTuple):
    """Bursts of glowing specks that a shader moves: place, age, colour, count, reach and seed."""

    bursts: Sequence[tuple[Vec, float, str, int, float, float]]


Layer = Ground | Figures | Silhouettes | Darkness | Spotlight | Embers


class WorldView(NamedTuple):
    """Layers in world units. A place is at the pixel `place * scale + origin`.

    `step` is the nearest scale, no greater, at which the camera ever rests.
    """

    layers: Sequence[Layer]
    origin: Vec
    scale: float
    step: float
    seconds: float = 0.0
    grade: Grade | None = None


Command = Blits | Picture | Fill | Lines | Clip | WorldView
