"""The shadows that things cast, less those that a lantern banishes."""

from brawler.protocol.frame import SHADOW_SQUASH, Shadow
from brawler.protocol.units import Entity, Vec

_SLANT = -0.62 + 0.28j
"""From a thing to its shadow's centre, in times the shadow's radius."""


class Shade:
    def __init__(self) -> None:
        self._cast: dict[Entity, Shadow] = {}
        self._lights: dict[Entity, tuple[Vec, float]] = {}
        self.shadows: tuple[Shadow, ...] = ()
        self._over: dict[int, list[Shadow]] = {}
        """The shadows that reach each column of tiles."""

    def add(self, entity: Entity, at: Vec, shadow: float, light: float) -> None:
        if shadow:
            self._cast[entity] = Shadow(entity, at + _SLANT * shadow, shadow)
        if light:
            self._lights[entity] = at, light
        if shadow or light:
            self._recast()

    def remove(self, entity: Entity) -> None:
        if any((self._cast.pop(entity, None), self._lights.pop(entity, None))):
            self._recast()

    def covers(self, at: Vec) -> bool:
        for shadow in self._over.get(int(at.real), ()):
            if abs(at - shadow.at) < shadow.radius and is_within(shadow, at):
                return True
        return False

    def _recast(self) -> None:
        self.shadows = tuple(
            shadow
            for shadow in self._cast.values()
            if all(abs(shadow.at - at) > reach for at, reach in self._lights.values())
        )
        self._over = {}
        for shadow in self.shadows:
            x, radius = shadow.at.real, shadow.radius
            for column in range(int(x - radius), int(x + radius) + 1):
                self._over.setdefault(column, []).append(shadow)


def is_within(shadow: Shadow, at: Vec) -> bool:
    offset = at - shadow.at
    return abs(complex(offset.real, offset.imag / SHADOW_SQUASH)) < shadow.radius
