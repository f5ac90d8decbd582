"""The shadows that things cast, less those that a light banishes."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import trunc

from brawler.protocol.frame import SHADOW_SQUASH, Shadow
from brawler.protocol.portable_math import length
from brawler.protocol.units import Cell, Entity, Vec, cell_of
from brawler.sim.spatial.vicinity import Box

_SLANT = -0.62 + 0.28j
"""From a thing to its shadow's centre, in times the shadow's radius."""
_WIDEST_LISTED = 4
_BLOCK = 8
"""Shadows and lights are filed in squares of so many tiles, so that a change stays local."""


class ShadowMap:
    def __init__(self) -> None:
        self._cast: dict[Entity, Shadow] = {}
        self._lights: dict[Entity, tuple[Vec, float]] = {}
        self._cast_in: dict[Cell, dict[Entity, Shadow]] = {}
        self._lights_over: dict[Cell, dict[Entity, tuple[Vec, float]]] = {}
        self._shown: dict[Entity, Shadow] = {}
        self._over: dict[Cell, list[Shadow]] = {}
        """The shadows that reach each tile."""
        self._wide: dict[Entity, Shadow] = {}
        """Those that reach too many to be listed in each."""
        self._listed: dict[Box | None, tuple[Shadow, ...]] = {}

    @property
    def shadows(self) -> tuple[Shadow, ...]:
        return self.within(None)

    def within(self, box: Box | None) -> tuple[Shadow, ...]:
        """By caster, so that a rollback keeps their order."""
        if box not in self._listed:
            if box is None:
                self._listed[None] = tuple(map(self._shown.__getitem__, sorted(self._shown)))
            else:
                near = self.between(complex(box.left, box.top), complex(box.right, box.bottom))
                self._listed = {None: self.shadows, box: tuple(near)}
        return self._listed[box]

    def between(self, corner: Vec, opposite: Vec) -> list[Shadow]:
        """Those whose centres are in a rectangle, and some round it. By caster."""
        blocks = _cells_between(_block_of(corner), _block_of(opposite))
        casters = [caster for block in blocks for caster in self._cast_in.get(block, ())]
        return [self._shown[caster] for caster in sorted(casters) if caster in self._shown]

    def add(self, entity: Entity, at: Vec, shadow: float, light: float) -> None:
        """It takes the place of what the entity cast before."""
        self.remove(entity)
        if light:
            self._lights[entity] = at, light
            for block in _blocks_round(at, light):
                self._lights_over.setdefault(block, {})[entity] = at, light
                for other in self._reached(block, at, light):
                    self._show(other, False)
        if shadow:
            self._cast[entity] = cast = Shadow(entity, at + _SLANT * shadow, shadow)
            self._cast_in.setdefault(_block_of(cast.at), {})[entity] = cast
            self._show(cast, self._is_unlit(cast))

    def remove(self, entity: Entity) -> None:
        if cast := self._cast.pop(entity, None):
            del self._cast_in[_block_of(cast.at)][entity]
            self._show(cast, False)
        if light := self._lights.pop(entity, None):
            for block in _blocks_round(*light):
                del self._lights_over[block][entity]
                for other in self._reached(block, *light):
                    self._show(other, self._is_unlit(other))

    def covers(self, at: Vec) -> bool:
        over = self._over.get((trunc(at.real), trunc(at.imag)), ())
        for shadow in (*over, *self._wide.values()) if self._wide else over:
            if is_within(shadow, at):
                return True
        return False

    def is_lit(self, at: Vec) -> bool:
        lights = self._lights_over.get(_block_of(at), {}).values()
        return any(length(at - light) <= reach for light, reach in lights)

    def _reached(self, block: Cell, light: Vec, reach: float) -> list[Shadow]:
        shadows = self._cast_in.get(block, {}).values()
        return [shadow for shadow in shadows if length(shadow.at - light) <= reach]

    def _is_unlit(self, shadow: Shadow) -> bool:
        return not self.is_lit(shadow.at)

    def _show(self, shadow: Shadow, shown: bool) -> None:
        if shown == (shadow.caster in self._shown):
            return
        self._listed = {}
        if shown:
            self._shown[shadow.caster] = shadow
            if shadow.radius > _WIDEST_LISTED:
                self._wide[shadow.caster] = shadow
            for cell in _tiles_under(shadow):
                self._over.setdefault(cell, []).append(shadow)
        else:
            del self._shown[shadow.caster]
            self._wide.pop(shadow.caster, None)
            for cell in _tiles_under(shadow):
                self._over[cell].remove(shadow)


def _block_of(at: Vec) -> Cell:
    return trunc(at.real) // _BLOCK, trunc(at.imag) // _BLOCK


def _blocks_round(at: Vec, reach: float) -> Iterator[Cell]:
    corner = complex(reach, reach)
    return _cells_between(_block_of(at - corner), _block_of(at + corner))


def _tiles_under(shadow: Shadow) -> Iterable[Cell]:
    if shadow.radius > _WIDEST_LISTED:
        return ()
    corner = complex(1, SHADOW_SQUASH) * shadow.radius
    return _cells_between(cell_of(shadow.at - corner), cell_of(shadow.at + corner))


def _cells_between(first: Cell, last: Cell) -> Iterator[Cell]:
    return product(range(first[0], last[0] + 1), range(first[1], last[1] + 1))


def is_within(shadow: Shadow, at: Vec) -> bool:
    offset = at - shadow.at
    x, y = offset.real, offset.imag / SHADOW_SQUASH
    return x * x + y * y < shadow.radius * shadow.radius
