"""The shadows that fighters can hide in, drawn exactly where the rules have them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

from brawler.protocol.frame import SHADOW_SQUASH, Shadow
from brawler.protocol.portable_math import heading
from brawler.protocol.units import Entity, Vec
from brawler.view.gfx.layout import TILE, Box
from brawler.view.gfx.svg_raster import Sprite, rasterise
from brawler.view.renderer import Renderer
from brawler.view.world.terrain_outlines import flowing_path

_COLOUR, _OPACITY = "#171438", 0.48
_FADE = 0.5
"""The seconds that a shadow takes to come or go."""
_LOBES, _FRINGE = 22, 10


class Shadows:
    def __init__(self, renderer: Renderer, corner: Vec, shadows: Iterable[Shadow]) -> None:
        self._renderer, self._corner = renderer, corner
        self._shown: dict[Entity, tuple[Shadow, float]] = {
            each.caster: (each, 1) for each in shadows
        }
        self._reached: Sequence[Shadow] | None = None
        self._then = 0.0

    def fade(self, shadows: Sequence[Shadow], now: float) -> list[Box]:
        """Moves toward showing these. Returns where that changes the picture."""
        change, self._then = abs(now - self._then) / _FADE, now
        if shadows is self._reached:
            return []
        wanted = {shadow.caster: shadow for shadow in shadows}
        before = {caster: (shadow, 0.0) for caster, shadow in wanted.items()} | self._shown
        self._shown = {}
        for caster, (shadow, strength) in before.items():
            strength = min(1.0, strength + change) if caster in wanted else strength - change
            if strength > 0:
                self._shown[caster] = shadow, strength
        if all(strength == 1 and caster in wanted for caster, (_, strength) in self._shown.items()):
            self._reached = shadows if len(self._shown) == len(wanted) else None
        return [
            Box.around(self._corner + shadow.at * TILE, *[2 * (shadow.radius * TILE + _FRINGE)] * 2)
            for caster, (shadow, strength) in before.items()
            if self._shown.get(caster) != (shadow, strength)
        ]

    def draw(self) -> None:
        for caster, (shadow, strength) in self._shown.items():
            sprite = _pool(shadow.radius * TILE, caster % 3, self._renderer.scale)
            self._renderer.sprite(sprite, self._corner + shadow.at * TILE, strength)


@lru_cache(maxsize=30)
def _pool(radius: float, variant: int, scale: float) -> Sprite:
    """An ellipse with a leafy edge."""
    ring = (heading(360 * lobe / _LOBES) * (radius + lobe % 2 * 9 - 4) for lobe in range(_LOBES))
    loop = [complex(point.real, point.imag * SHADOW_SQUASH) for point in ring]
    path = flowing_path(loop, 0, 2.5, Random(variant))
    markup = f'<path d="{path}" fill="{_COLOUR}" opacity="{_OPACITY}"/>'
    reach = radius + _FRINGE
    return rasterise(markup, (-reach, -reach, 2 * reach, 2 * reach), scale)
