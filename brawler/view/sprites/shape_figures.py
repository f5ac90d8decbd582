"""Arcs, ellipses and lights as figures."""

from functools import lru_cache

from brawler.view.gfx import shapes
from brawler.view.gfx.figure import NOTHING, Figure, Part
from brawler.view.gfx.zoom_caches import zoom_cache

_ARC_STEP = 12
_WIDEST = 400
"""Pixels from the centre. A larger shape is rasterised more coarsely."""
_GLOW_RADIUS = 48


def arc(
    radius: float,
    degrees: tuple[int, float],
    colour: str,
    line: float,
    density: float,
    squash: float = 1,
) -> Figure:
    """`degrees` holds where it starts and how far it sweeps."""
    sweep = round(degrees[1] / _ARC_STEP) * _ARC_STEP
    return _arc(radius, squash, degrees[0], sweep, colour, line, density) if sweep else NOTHING


@zoom_cache(500)
def _arc(
    radius: float, squash: float, start: int, sweep: int, colour: str, line: float, density: float
) -> Figure:
    density = min(density, _WIDEST / max(1, radius))
    sprite = shapes.arc(radius, squash, start, sweep, colour, line, density)
    return Figure([Part.of(sprite, density)] if sprite.image.width else [])


@zoom_cache(100)
def ellipse(
    radius: float, colour: str, opacity: float, density: float, squash: float = 1
) -> Figure:
    density = min(density, _WIDEST / max(1, radius))
    sprite = shapes.ellipse(radius, squash, colour, opacity, density)
    return Figure([Part.of(sprite, density)] if sprite.image.width else [])


@lru_cache(maxsize=200)
def glow(radius: float, colour: str, strength: float) -> Figure:
    """So soft that one small image serves for any size."""
    sprite = shapes.glow(_GLOW_RADIUS, colour, strength, 1)
    return Figure([Part.of(sprite, _GLOW_RADIUS / radius)], additive=True)
