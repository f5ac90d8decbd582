"""A pymunk index over the world's shapes. It is only ever queried, and holds no game state.

Every answer is ordered by distance, then entity, so that it does not depend on the order in which
shapes were added. That is what lets a restored snapshot play on exactly.
"""

from typing import NamedTuple

import pymunk

from brawler.protocol.units import Entity, Vec

# Layers: what a shape stops, and what it is.
FEET, MISSILES, SIGHT, FIGHTERS, BREAKABLES = (1 << bit for bit in range(5))
_ALL_LAYERS = FEET | MISSILES | SIGHT | FIGHTERS | BREAKABLES
_FILTERS = [pymunk.ShapeFilter(mask=layers) for layers in range(_ALL_LAYERS + 1)]


class Contact(NamedTuple):
    """`gap` is from the point to the shape's edge, negative inside. `away` leads out of it."""

    gap: float
    entity: Entity
    away: Vec


class Crossing(NamedTuple):
    """`along` is the fraction of the way at which the shape is met."""

    along: float
    entity: Entity


class Space:
    def __init__(self) -> None:
        self._space = pymunk.Space()
        self._bodies: dict[Entity, pymunk.Body] = {}
        self._entities: dict[pymunk.Shape, Entity] = {}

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
        self._bodies[entity] = body
        self._entities[shape] = entity

    def move(self, entity: Entity, at: Vec) -> None:
        if body := self._bodies.get(entity):
            body.position = at.real, at.imag
            self._space.reindex_shapes_for_body(body)

    def remove(self, entity: Entity) -> None:
        if body := self._bodies.pop(entity, None):
            (shape,) = body.shapes
            self._space.remove(shape, body)
            del self._entities[shape]

    def touching(self, at: Vec, radius: float, layers: int) -> list[Contact]:
        """The shapes that a circle overlaps, the deepest first."""
        found = self._space.point_query((at.real, at.imag), radius, _FILTERS[layers])
        if not found:
            return []
        return sorted(
            Contact(hit.distance, self._entities[hit.shape], complex(*hit.gradient))
            for hit in found
        )

    def sweep(self, start: Vec, end: Vec, radius: float, layers: int) -> list[Crossing]:
        """The shapes that a moving circle meets, the nearest first."""
        # Space.segment_query picks its candidates with a thin line, and so misses a graze.
        box = pymunk.BB(
            min(start.real, end.real) - radius,
            min(start.imag, end.imag) - radius,
            max(start.real, end.real) + radius,
            max(start.imag, end.imag) + radius,
        )
        line = (start.real, start.imag), (end.real, end.imag)
        return sorted(
            Crossing(hit.alpha, self._entities[shape])
            for shape in self._space.bb_query(box, _FILTERS[layers])
            if (hit := shape.segment_query(*line, radius))
        )

    def between(self, start: Vec, end: Vec, layers: int) -> list[Entity]:
        """The shapes on a thin line."""
        line = (start.real, start.imag), (end.real, end.imag)
        found = self._space.segment_query(*line, 0, _FILTERS[layers])
        return sorted(self._entities[hit.shape] for hit in found)
