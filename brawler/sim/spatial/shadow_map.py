"""The shadows that things cast, less those that a light banishes."""

from itertools import product

from brawler.protocol.frame import SHADOW_SQUASH, Shadow
from brawler.protocol.portable_math import length
from brawler.protocol.units import Cell, Entity, Vec, cell_of

_SLANT = -0.62 + 0.28j
"""From a thing to its shadow's centre, in times the shadow's radius."""


class ShadowMap:
    def __init__(self) -> None:
        self._cast: dict[Entity, Shadow] = {}
        self._lights: dict[Entity, tuple[Vec, float]] = {}
        self.shadows: tuple[Shadow, ...] = ()
        self._over: dict[Cell, list[Shadow]] | None = None
        """The shadows that reach each tile."""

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
        if self._over is None:
            self._over = _by_tile(self.shadows)
        for shadow in self._over.get((int(at.real), int(at.imag)), ()):
            if is_within(shadow, at):
                return True
        return False

    def _recast(self) -> None:
        self.shadows = tuple(
            shadow
            for _, shadow in sorted(self._cast.items())  # So that a rollback keeps their order.
            if all(length(shadow.at - at) > reach for at, reach in self._lights.values())
        )
        self._over = None


def _by_tile(shadows: tuple[Shadow, ...]) -> dict[Cell, list[Shadow]]:
    over: dict[Cell, list[Shadow]] = {}
    for shadow in shadows:
        corner = complex(1, SHADOW_SQUASH) * shadow.radius
        (left, top), (right, bottom) = cell_of(shadow.at - corner), cell_of(shadow.at + corner)
        for cell in product(range(left, right + 1), range(top, bottom + 1)):
            over.setdefault(cell, []).append(shadow)
    return over


def is_within(shadow: Shadow, at: Vec) -> bool:
    offset = at - shadow.at
    return length(complex(offset.real, offset.imag / SHADOW_SQUASH)) < shadow.radius
