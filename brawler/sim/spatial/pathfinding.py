"""Finds the quickest way across the tiles, round obstacles and slow ground."""

import math
from heapq import heappop, heappush

from brawler.protocol.portable_math import length
from brawler.protocol.units import Cell, Entity, Vec, cell_of, centre_of

_CLEARANCE = 0.3
_CELLS_AHEAD = 5
_MOST_PATHS_KEPT = 4000
STEPS = [(x, y, length(complex(x, y))) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


FlowField = dict[Cell, tuple[Vec, Entity | None]]
"""From each tile, the next point on the way to a lure, and what stands there."""


class Pathfinder:
    def __init__(self, costs: dict[Cell, float]) -> None:
        """`costs` holds the time to cross each tile that is not solid."""
        self.ground = costs
        self._open = dict(costs)
        self.blockers: dict[Entity, list[Cell]] = {}
        self._paths: dict[tuple[Cell, Cell], list[Cell]] = {}
        self._exits: dict[Cell, list[tuple[Cell, float]]] = {}
        self.flow_field: FlowField | None = None
        """Kept here so that it is forgotten whenever an obstacle comes or goes."""

    def block(self, entity: Entity, at: Vec, radius: float) -> None:
        (x, y), span = cell_of(at), math.ceil(radius + _CLEARANCE)
        self.blockers[entity] = [
            (column, row)
            for column in range(x - span, x + span + 1)
            for row in range(y - span, y + span + 1)
            if length(centre_of((column, row)) - at) < radius + _CLEARANCE
        ]
        for cell in self.blockers[entity]:
            self._open.pop(cell, None)
        self._forget()

    def unblock(self, entity: Entity) -> None:
        if self.blockers.pop(entity, None):
            blocked = {cell for cells in self.blockers.values() for cell in cells}
            self._open = {cell: cost for cell, cost in self.ground.items() if cell not in blocked}
            self._forget()

    def next_step(self, start: Vec, goal: Vec) -> Vec:
        if self.is_plain(start, goal):
            return goal
        ends = cell_of(start), cell_of(goal)
        if ends not in self._paths:
            if len(self._paths) > _MOST_PATHS_KEPT:
                self._paths.clear()
            self._paths[ends] = self._search(*ends)
        path = self._paths[ends]
        if len(path) < 2:
            return goal
        for cell in reversed(path[1:_CELLS_AHEAD]):
            if self.is_plain(start, centre_of(cell)):
                return centre_of(cell)
        return centre_of(path[0])

    def _forget(self) -> None:
        self._paths.clear()
        self._exits.clear()
        self.flow_field = None

    def is_plain(self, start: Vec, end: Vec) -> bool:
        """Whether a straight run crosses nothing solid and nothing slow."""
        samples = int(length(end - start) * 3) + 1
        stride = (end - start) / samples
        for _ in range(samples - 1):
            start += stride
            if self._open.get((int(start.real), int(start.imag)), math.inf) > 1:
                return False
        return True

    def _exits_of(self, cell: Cell) -> list[tuple[Cell, float]]:
        if cell not in self._exits:
            x, y = cell
            self._exits[cell] = [
                ((x + dx, y + dy), stride * self._open[x + dx, y + dy])
                for dx, dy, stride in STEPS
                if (x + dx, y + dy) in self._open
                and (not (dx and dy) or ((x + dx, y) in self._open and (x, y + dy) in self._open))
            ]
        return self._exits[cell]

    def _search(self, start: Cell, goal: Cell) -> list[Cell]:
        """A*. The cells after `start`, up to the goal or as near to it as can be reached."""
        came_from, spent = {start: start}, {start: 0.0}
        nearest = _apart(start, goal), start
        frontier = [(nearest[0], start)]
        close_enough = 0 if goal in self._open else 1
        while frontier and nearest[0] > close_enough:
            _, cell = heappop(frontier)
            for near, cost in self._exits_of(cell):
                spent_there = spent[cell] + cost
                if spent_there < spent.get(near, math.inf):
                    came_from[near], spent[near] = cell, spent_there
                    left = _apart(near, goal)
                    nearest = min(nearest, (left, near))
                    # Leaning on the estimate searches far fewer cells, for nearly as good a way.
                    heappush(frontier, (spent_there + left * 1.3, near))
        path, cell = [], nearest[1]
        while cell != start:
            path.append(cell)
            cell = came_from[cell]
        return path[::-1]


def _apart(one: Cell, other: Cell) -> float:
    x, y = one[0] - other[0], one[1] - other[1]
    return math.sqrt(x * x + y * y)
