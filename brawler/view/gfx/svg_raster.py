"""SVG markup, to a cropped sprite."""

import math
from io import BytesIO
from typing import NamedTuple

import numpy as np
import pygame

_MOST_PIXELS = 36_000_000
"""An 8K screen's. Sizes from several files multiply, so no one range can bound a sprite."""


class Sprite(NamedTuple):
    """`left` and `top` are the pixels from the drawing's origin to the image's corner."""

    image: pygame.Surface
    left: int
    top: int


def rasterise(markup: str, box: tuple[float, float, float, float], scale: float) -> Sprite:
    """`box` is the left, top, width and height that hold the drawing, in its own units."""
    scale = min(scale, math.sqrt(_MOST_PIXELS / max(box[2] * box[3], 1e-9)))
    left, top = math.floor(box[0] * scale), math.floor(box[1] * scale)
    width, height = math.ceil(box[2] * scale) + 1, math.ceil(box[3] * scale) + 1
    image = rasterise_whole(markup, complex(left, top) / scale, (width, height), scale)
    used = _inked(image)
    return Sprite(image.subsurface(used).copy(), left + used.left, top + used.top)


def rasterise_whole(
    markup: str, corner: complex, size: tuple[int, int], scale: float
) -> pygame.Surface:
    """`corner` is in the drawing's units, and `size` in pixels."""
    place = f"scale({scale}) translate({-corner.real} {-corner.imag})"
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="{place}">{markup}</g></svg>'
    )
    # The fast blitters need the same channel order as the canvas.
    return pygame.image.load(BytesIO(svg.encode()), "drawing.svg").convert(BLANK.image)


def resample(
    picture: pygame.Surface, box: tuple[float, float, float, float], scale: float
) -> Sprite:
    """A picture that fills the `box`."""
    left, top, width, height = (round(measure * scale) for measure in box)
    size = max(1, width), max(1, height)
    image = pygame.transform.smoothscale(picture, size).convert(BLANK.image)
    return Sprite(image, left, top)


def _inked(image: pygame.Surface) -> pygame.Rect:
    """`get_bounding_rect` took a sixth of the time of rasterising."""
    alpha = pygame.surfarray.pixels_alpha(image)
    columns, rows = np.flatnonzero(alpha.max(1)), np.flatnonzero(alpha.max(0))
    if not columns.size:
        return pygame.Rect()
    return pygame.Rect(columns[0], rows[0], columns[-1] - columns[0] + 1, rows[-1] - rows[0] + 1)


BLANK = Sprite(pygame.Surface((0, 0), pygame.SRCALPHA, 32), 0, 0)
