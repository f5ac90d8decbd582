"""Finds the quickest way across the tiles, round obstacles and slow ground."""

from collections.abc import Collection
from heapq import heappop, heappush
from math import ceil, inf, trunc

from brawler.protocol.portable_math import length
from brawler.protocol.units import Cell, Entity, Vec, cell_of, centre_of
from brawler.sim.spatial.regions import RegionMap, apart

_CLEARANCE = 0.3
_BRIDGED = 1.7
_CELLS_AHEAD = 5
_MOST_PATHS_KEPT = 4000
_NEAR_REGIONS, _REGIONS_AHEAD = 4, 2
_MOST_TILES_SEARCHED = 200
"""In a large arena, before the search gives up and follows the regions."""
STEPS = [(x, y, length(complex(x, y))) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


FlowField = dict[Cell, tuple[Vec, Entity | None]]
"""From each tile, the next point on the way to a lure, and what stands there."""


class Pathfinder:
    def __init__(self, costs: dict[Cell, float], *, large: bool) -> None:
        """`costs` holds the time to cross each tile that is not solid."""
        self.ground = costs
        self._open = dict(costs)
        self.blockers: dict[Entity, list[Cell]] = {}
        self._times_blocked: dict[Cell, int] = {}
        self._bridges: dict[Entity, list[Cell]] = {}
        self._times_bridged: dict[Cell, int] = {}
        self.regions = RegionMap(self._open) if large else None
        self._routes: dict[tuple[Cell, Cell], list[Cell]] = {}
        self._paths: dict[tuple[Cell, Cell], list[Cell]] = {}
        self._exits: dict[Cell, list[tuple[Cell, float]]] = {}
        self.flow_field: FlowField | None = None
        """Kept here so that it is forgotten whenever an obstacle comes or goes."""

    def block(self, entity: Entity, at: Vec, radius: float) -> None:
        (x, y), span = cell_of(at), ceil(radius + _CLEARANCE)
        self.blockers[entity] = [
            (column, row)
            for column in range(x - span, x + span + 1)
            for row in range(y - span, y + span + 1)
            if length(centre_of((column, row)) - at) < radius + _CLEARANCE
        ]
        for cell in self.blockers[entity]:
            self._times_blocked[cell] = self._times_blocked.get(cell, 0) + 1
            self._open.pop(cell, None)
        self._forget(self.blockers[entity])

    def unblock(self, entity: Entity) -> None:
        if cells := self.blockers.pop(entity, None):
            for cell in cells:
                self._times_blocked[cell] -= 1
                if not self._times_blocked[cell] and cell in self.ground:
                    self._open[cell] = self._cost(cell)
            self._forget(cells)

    def is_blocked(self, cell: Cell) -> bool:
        return cell not in self._open

    def set_cost(self, cell: Cell, cost: float) -> None:
        if cost != self.ground[cell]:
            self.ground[cell] = cost
            self._reprice([cell])

    def bridge(self, entity: Entity, cells: list[Cell]) -> None:
        """Over these there is footing, now or from time to time."""
        self._bridges[entity] = cells
        for cell in cells:
            self._times_bridged[cell] = self._times_bridged.get(cell, 0) + 1
        self._reprice(cells)

    def unbridge(self, entity: Entity) -> None:
        for cell in (cells := self._bridges.pop(entity)):
            self._times_bridged[cell] -= 1
        self._reprice(cells)

    def _cost(self, cell: Cell) -> float:
        return min(self.ground[cell], _BRIDGED if self._times_bridged.get(cell) else inf)

    def _reprice(self, cells: list[Cell]) -> None:
        self._open.update({cell: self._cost(cell) for cell in cells if cell in self._open})
        self._forget_ways(cells)

    def next_step(self, start: Vec, goal: Vec) -> Vec:
        if self.is_plain(start, goal):
            return goal
        ends = cell_of(start), cell_of(goal)
        if ends not in self._paths:
            if len(self._paths) > _MOST_PATHS_KEPT:
                self._paths.clear()
                self._routes.clear()
            self._paths[ends] = self._find(*ends)
        path = self._paths[ends]
        if len(path) < 2:
            return goal
        for cell in reversed(path[1:_CELLS_AHEAD]):
            if self.is_plain(start, centre_of(cell)):
                return centre_of(cell)
        return centre_of(path[0])

    def _forget(self, cells: list[Cell]) -> None:
        self._routes.clear()
        self._forget_ways(cells)
        if self.regions:
            for cell in cells:
                self.regions.forget(cell)

    def _forget_ways(self, cells: list[Cell]) -> None:
        self._paths.clear()
        self.flow_field = None
        for cell in cells:
            for x, y, _ in STEPS if self._exits else ():
                self._exits.pop((cell[0] + x, cell[1] + y), None)

    def is_plain(self, start: Vec, end: Vec) -> bool:
        """Whether a straight run crosses nothing solid and nothing slow."""
        samples = trunc(length(end - start) * 3) + 1
        stride, cost_of = (end - start) / samples, self._open.get
        x, y, across, down = start.real, start.imag, stride.real, stride.imag
        for _ in range(samples - 1):
            x, y = x + across, y + down
            if cost_of((trunc(x), trunc(y)), inf) > 1:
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

    def _find(self, start: Cell, goal: Cell) -> list[Cell]:
        """In a large arena, only the next stretch of a long way."""
        if self.regions is None:
            return self._search(start, goal)
        if (here := self.regions.region_of(start)) is None:
            return self._search(start, goal, _MOST_TILES_SEARCHED)
        ends = here, self.regions.region_of(goal) or goal
        if ends not in self._routes:
            self._routes[ends] = self.regions.route(*ends)
        route = self._routes[ends]
        if len(route) <= _NEAR_REGIONS and route[-1] == ends[1]:
            path = self._search(start, goal, _MOST_TILES_SEARCHED)
            if apart(path[-1] if path else start, goal) <= (goal not in self._open):
                return path
        # It keeps to the route, or the next region's own route might lead back.
        ahead = route[: _REGIONS_AHEAD + 1]
        corridor = {cell for region in ahead for cell in self.regions.tiles_of(region)}
        return self._search(start, goal if len(route) == 1 else ahead[-1], within=corridor)

    def _search(
        self, start: Cell, goal: Cell, most: float = inf, within: Collection[Cell] = ()
    ) -> list[Cell]:
        """A*. The cells after `start`, up to the goal or as near to it as can be reached."""
        came_from, spent = {start: start}, {start: 0.0}
        nearest = apart(start, goal), start
        frontier = [(nearest[0], start)]
        close_enough = 0 if goal in self._open else 1
        while frontier and nearest[0] > close_enough and len(spent) < most:
            _, cell = heappop(frontier)
            so_far = spent[cell]
            for near, cost in self._exits.get(cell) or self._exits_of(cell):
                spent_there = so_far + cost
                if spent_there < spent.get(near, inf) and (not within or near in within):
                    came_from[near], spent[near] = cell, spent_there
                    left = apart(near, goal)
                    if left <= nearest[0] and (left, near) < nearest:
                        nearest = left, near
                    # Leaning on the estimate searches far fewer cells, for nearly as good a way.
                    heappush(frontier, (spent_there + left * 1.3, near))
        path, cell = [], nearest[1]
        while cell != start:
            path.append(cell)
            cell = came_from[cell]
        return path[::-1]
