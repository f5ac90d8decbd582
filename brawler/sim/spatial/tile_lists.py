"""Lists, for each tile, the shapes round it."""

from collections.abc import Collection, Sequence
from math import trunc
from typing import Generic, TypeVar

from brawler.protocol.units import Vec
from brawler.sim.spatial.work import Work

MARGIN = 0.5
"""A tile lists every shape that comes this close to it."""
ROW = 1000
"""A tile's key is its column plus its row times this."""
_WIDEST_SPAN, _WIDEST_SEARCH = 3, 8
"""Past these, going from tile to tile would cost more than it saves."""

Shape = TypeVar("Shape")


class TileLists(Generic[Shape]):
    def __init__(self, work: Work) -> None:
        self.by_tile: dict[int, list[Shape]] = {}
        self.wide: list[Shape] = []
        """Those that count as near to every tile."""
        self.everything: dict[Shape, None] = {}
        self._work = work

    def lists_round(self, tile: int, span: int) -> Sequence[list[Shape]]:
        """Those in which a shape belongs, if it reaches so many tiles from its own."""
        if span > _WIDEST_SPAN:
            return [self.wide]
        steps = range(-span, span + 1)
        return [self.by_tile.setdefault(tile + x + y * ROW, []) for y in steps for x in steps]

    def near(self, at: Vec, radius: float) -> Collection[Shape]:
        """Every shape that the circle could touch, and some more."""
        if radius <= MARGIN:
            listed = self.by_tile.get(trunc(at.real) + trunc(at.imag) * ROW, ())
            return [*listed, *self.wide] if self.wide else listed
        return self.everything if radius > _WIDEST_SEARCH else self._gathered(at, radius)

    def _gathered(self, at: Vec, radius: float) -> Collection[Shape]:
        x, y, spare, by_tile = at.real, at.imag, radius - MARGIN, self.by_tile
        found = [
            shape
            for row in range(trunc(y - spare), trunc(y + spare) + 1)
            for column in range(trunc(x - spare), trunc(x + spare) + 1)
            for shape in by_tile.get(column + row * ROW, ())
        ]
        self._work.done += len(found) + int(4 * radius * radius)
        return dict.fromkeys(found + self.wide)
