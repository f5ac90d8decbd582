"""The shadows that fighters can hide in, drawn exactly where the rules have them."""

from collections.abc import Iterable, Sequence

from brawler.protocol.frame import SHADOW_SQUASH, Shadow
from brawler.protocol.portable_math import heading
from brawler.protocol.units import Entity
from brawler.view.gfx.figure import Bounds, Figure, Part, Placed
from brawler.view.gfx.layout import TILE
from brawler.view.gfx.svg_raster import rasterise
from brawler.view.gfx.zoom_caches import zoom_cache
from brawler.view.world.terrain.outlines import flowing_path

_COLOUR, _OPACITY = "#171438", 0.48
_FADE = 0.5
"""The seconds that a shadow takes to come or go."""
_LOBES, _FRINGE, _WIDEST = 22, 10, 400


class Shadows:
    def __init__(self, shadows: Iterable[Shadow], density: float) -> None:
        self._density = density
        self._shown: dict[Entity, tuple[Shadow, float]] = {
            each.caster: (each, 1) for each in shadows
        }
        self._reached: Sequence[Shadow] | None = None
        self._area: Bounds | None = None
        self._placed: list[Placed] = []
        self._then = 0.0

    def placed(self, shadows: Sequence[Shadow], area: Bounds, now: float) -> list[Placed]:
        """Moves toward showing these. Returns those that reach into the area."""
        change, self._then = abs(now - self._then) / _FADE, now
        if shadows is not self._reached:
            self._fade(shadows, change)
        elif area == self._area:
            return self._placed
        self._area, self._placed = area, []
        for caster, (shadow, strength) in self._shown.items():
            at, radius = shadow.at * TILE, shadow.radius * TILE
            if area.holds(at, radius):
                self._placed.append((_pool(radius, caster % 3, self._density), at, strength))
        return self._placed

    def _fade(self, shadows: Sequence[Shadow], change: float) -> None:
        wanted = {shadow.caster: shadow for shadow in shadows}
        before = {caster: (shadow, 0.0) for caster, shadow in wanted.items()} | self._shown
        self._shown = {}
        for caster, (shadow, strength) in before.items():
            strength = min(1.0, strength + change) if caster in wanted else strength - change
            if strength > 0:
                self._shown[caster] = wanted.get(caster, shadow), strength
        if all(strength == 1 and caster in wanted for caster, (_, strength) in self._shown.items()):
            self._reached = shadows if len(self._shown) == len(wanted) else None


@zoom_cache(30)
def _pool(radius: float, variant: int, density: float) -> Figure:
    """An ellipse with a leafy edge."""
    ring = (heading(360 * lobe / _LOBES) * (radius + lobe % 2 * 9 - 4) for lobe in range(_LOBES))
    loop = [complex(point.real, point.imag * SHADOW_SQUASH) for point in ring]
    path = flowing_path(loop, 0, 2.5, variant)
    markup = f'<path d="{path}" fill="{_COLOUR}" opacity="{_OPACITY}"/>'
    reach = radius + _FRINGE
    density = min(density, _WIDEST / reach)
    sprite = rasterise(markup, (-reach, -reach, 2 * reach, 2 * reach), density)
    return Figure([Part.of(sprite, density)] if sprite.image.width else [])
