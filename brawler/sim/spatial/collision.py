"""A pymunk index over the world's shapes. It is only ever queried, and holds no game state.

Every answer is ordered by distance, then entity, so that it does not depend on the order in which
shapes were added. That is what lets a restored snapshot play on exactly.

A call into pymunk costs about fifty lines of Python, and most queries find nothing. So each tile
lists the shapes round it, and pymunk is asked, and told of a move, only when one is close.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import trunc
from typing import NamedTuple

import pymunk

from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec
from brawler.sim.spatial.tile_lists import MARGIN, ROW, TileLists
from brawler.sim.spatial.work import Work

# Layers: what a shape stops, and what it is.
FEET, WINGS, MISSILES, SIGHT, FIGHTERS, BREAKABLES = (1 << bit for bit in range(6))
_ALL_LAYERS = FEET | WINGS | MISSILES | SIGHT | FIGHTERS | BREAKABLES
_SOLID, _OPAQUE = FEET | WINGS, MISSILES | SIGHT
_FILTERS = [pymunk.ShapeFilter(mask=layers) for layers in range(_ALL_LAYERS + 1)]

_EXACT_TEST = 30
"""The work of one call into pymunk."""


class Contact(NamedTuple):
    """`gap` is from the point to the shape's edge, negative inside. `away` leads out of it."""

    gap: float
    entity: Entity
    away: Vec


class Crossing(NamedTuple):
    """`along` is the fraction of the way at which the shape is met."""

    along: float
    entity: Entity


@dataclass(slots=True, eq=False)
class _Collider:
    """`reach` is the radius of a circle that holds it. `known_at` is where pymunk has it.

    It is in the `lists` of the tiles within `span` of its own.
    """

    entity: Entity
    body: pymunk.Body
    shape: pymunk.Shape
    layers: int
    reach: float
    at: Vec
    known_at: Vec
    span: int
    tile: int
    round_radius: float | None
    lists: Sequence[list["_Collider"]] = ()

    def caught_up(self) -> pymunk.Shape:
        if self.known_at != self.at:
            self.known_at, self.body.position = self.at, (self.at.real, self.at.imag)
            self.shape.cache_bb()
        return self.shape

    def contact_with(self, at: Vec) -> Contact:
        """A circle's is too simple to be worth a call into pymunk."""
        if self.round_radius is not None and (distance := length(way := at - self.at)) > 0:
            return Contact(distance - self.round_radius, self.entity, way * (1 / distance))
        hit = self.caught_up().point_query((at.real, at.imag))
        return Contact(hit.distance, self.entity, complex(*hit.gradient))


class Space:
    def __init__(self, work: Work) -> None:
        self._work = work
        self._space = pymunk.Space()
        self._colliders: dict[Entity, _Collider] = {}
        self._entities: dict[pymunk.Shape, Entity] = {}
        self._round = TileLists[_Collider](work)
        self._solid = TileLists[_Collider](work)
        """The same without the crowd, for the commonest question: is anything in the way?"""
        self._neighbourhoods: dict[tuple[int, int, bool], list[list[_Collider]]] = {}

    def add(self, entity: Entity, at: Vec, radius: float, layers: int, *, square: bool) -> None:
        body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        body.position = at.real, at.imag
        shape = (
            pymunk.Poly.create_box(body, (2 * radius, 2 * radius))
            if square
            else pymunk.Circle(body, radius)
        )
        shape.filter = pymunk.ShapeFilter(categories=layers)
        self._space.add(body, shape)
        reach = radius * (math.sqrt(2) if square else 1) + 1e-9
        tile = trunc(at.real) + trunc(at.imag) * ROW
        span = math.ceil(radius + MARGIN)
        collider = _Collider(
            entity, body, shape, layers, reach, at, at, span, tile, None if square else radius
        )
        self._colliders[entity], self._entities[shape] = collider, entity
        for lists in (self._round, self._solid) if layers & _SOLID else (self._round,):
            lists.everything[collider] = None
        self._list(collider)

    def move(self, entity: Entity, at: Vec) -> None:
        if (collider := self._colliders.get(entity)) is None:
            return
        collider.at = at
        if (tile := trunc(at.real) + trunc(at.imag) * ROW) != collider.tile:
            self._unlist(collider)
            self._work.done += len(collider.lists) * (1 + len(collider.lists[0]) // 16)
            collider.tile = tile
            self._list(collider)
        if collider.layers & _OPAQUE:  # `between` goes by pymunk's own tree.
            collider.caught_up()
            self._space.reindex_shapes_for_body(collider.body)

    def remove(self, entity: Entity) -> None:
        if collider := self._colliders.pop(entity, None):
            self._unlist(collider)
            self._space.remove(collider.shape, collider.body)
            del self._entities[collider.shape], self._round.everything[collider]
            self._solid.everything.pop(collider, None)

    def is_open(self, at: Vec, radius: float) -> bool:
        """A quick look. If True, nothing solid touches the circle; if False, something may."""
        if radius > MARGIN or self._solid.wide:
            return False
        near = self._solid.by_tile.get(trunc(at.real) + trunc(at.imag) * ROW)
        return not (near and _within(near, at, radius, _SOLID))

    def touching(self, at: Vec, radius: float, layers: int, but: Entity = 0) -> list[Contact]:
        """The shapes that a circle overlaps, the deepest first."""
        found: list[Contact] = []
        if not (listed := (self._solid if layers <= _SOLID else self._round).near(at, radius)):
            return found
        self._work.done += len(listed)
        for near in _within(listed, at, radius, layers):
            if near.entity != but:
                self._work.done += _EXACT_TEST
                if (contact := near.contact_with(at)).gap < radius:
                    found.append(contact)
        found.sort()
        return found

    def someone_near(self, at: Vec, within: float, layers: int, but: Entity) -> Entity | None:
        """The shape whose centre is nearest, if that is within half a tile or so."""
        self._work.done += len(listed := self._round.near(at, 0))
        close = [
            (distance, near.entity)
            for near in listed
            if near.layers & layers
            and (distance := length(near.at - at)) < within
            and near.entity != but
        ]
        return min(close)[1] if close else None

    def sweep(self, start: Vec, end: Vec, radius: float, layers: int) -> list[Crossing]:
        """The shapes that a moving circle meets, the nearest first."""
        middle, reach = (start + end) / 2, length(end - start) / 2 + radius
        found = []
        if not (listed := self._round.near(middle, reach)):
            return []
        self._work.done += len(listed)
        for near in _within(listed, middle, reach, layers):
            self._work.done += _EXACT_TEST
            line = (start.real, start.imag), (end.real, end.imag)
            if hit := near.caught_up().segment_query(*line, radius):
                found.append(Crossing(hit.alpha, near.entity))
        found.sort()
        return found

    def between(self, start: Vec, end: Vec, layers: int) -> list[Entity]:
        """The shapes on a thin line that stop missiles or sight."""
        line = (start.real, start.imag), (end.real, end.imag)
        found = self._space.segment_query(*line, 0, _FILTERS[layers])
        self._work.done += _EXACT_TEST * (1 + len(found))
        return sorted([self._entities[hit.shape] for hit in found]) if found else []

    def _list(self, collider: _Collider) -> None:
        tile, span, solid = key = collider.tile, collider.span, collider.layers & _SOLID != 0
        if key not in self._neighbourhoods:
            self._neighbourhoods[key] = [
                *self._round.lists_round(tile, span),
                *(self._solid.lists_round(tile, span) if solid else ()),
            ]
        collider.lists = self._neighbourhoods[key]
        for listed in collider.lists:
            listed.append(collider)

    def _unlist(self, collider: _Collider) -> None:
        for listed in collider.lists:
            listed.remove(collider)


def _within(listed: Iterable[_Collider], at: Vec, radius: float, layers: int) -> list[_Collider]:
    """Those whose bounding circles it overlaps. The hottest loop of a tick, so it calls nothing."""
    found = []
    for near in listed:
        if near.layers & layers:
            way, reach = near.at - at, near.reach + radius
            if way.real * way.real + way.imag * way.imag < reach * reach:
                found.append(near)
    return found
