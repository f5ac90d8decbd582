"""A coarse map of a large arena, so that a long way is found without searching every tile.

The arena is cut into square blocks. A region is the open tiles of one block that join up within it.
"""

import math
from collections.abc import Collection
from heapq import heappop, heappush
from typing import NamedTuple

from brawler.protocol.units import Cell

_BLOCK = 8
_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


class _Block(NamedTuple):
    """A region goes by its heart: the tile of it that is nearest the block's centre."""

    hearts: dict[Cell, Cell]
    tiles: dict[Cell, list[Cell]]
    doors: dict[Cell, list[Cell]]
    """The open tiles of other blocks that each region borders."""


class RegionMap:
    def __init__(self, open_tiles: Collection[Cell]) -> None:
        """Whoever changes the `open_tiles` calls `forget`."""
        self._open = open_tiles
        self._blocks: dict[Cell, _Block] = {}
        self._links: dict[Cell, dict[Cell, list[tuple[Cell, float]]]] = {}
        """By block, then by region."""

    def survey(self, columns: int, rows: int) -> None:
        """Works out now what the first long search would otherwise have to."""
        for x in range(0, columns, _BLOCK):
            for y in range(0, rows, _BLOCK):
                for region in self._block_at((x, y)).tiles:
                    self._links_of(region)

    def forget(self, cell: Cell) -> None:
        for x, y in (0, 0), *_SIDES:
            self._blocks.pop(_block_of((cell[0] + x, cell[1] + y)), None)
            self._links.pop(_block_of((cell[0] + x * _BLOCK, cell[1] + y * _BLOCK)), None)

    def region_of(self, cell: Cell) -> Cell | None:
        """For a tile that is blocked, that of an open one beside it."""
        for x, y in (0, 0), *_SIDES:
            if (near := (cell[0] + x, cell[1] + y)) in self._open:
                return self._block_at(near).hearts[near]
        return None

    def tiles_of(self, region: Cell) -> list[Cell]:
        return self._block_at(region).tiles[region]

    def route(self, start: Cell, goal: Cell) -> list[Cell]:
        """A* from a region, which comes first, to another or as near to a tile as it can get."""
        came_from, spent = {start: start}, {start: 0.0}
        nearest = apart(start, goal), start
        frontier = [(nearest[0], 0.0, start)]
        while frontier:
            _, so_far, region = heappop(frontier)
            if region == goal:
                break
            for near, cost in self._links_of(region) if so_far == spent[region] else ():
                if (spent_there := so_far + cost) < spent.get(near, math.inf):
                    came_from[near], spent[near] = region, spent_there
                    left = apart(near, goal)
                    nearest = min(nearest, (left, near))
                    heappush(frontier, (spent_there + left, spent_there, near))
        route = [nearest[1]]
        while route[-1] != start:
            route.append(came_from[route[-1]])
        return route[::-1]

    def _links_of(self, region: Cell) -> list[tuple[Cell, float]]:
        links = self._links.setdefault(_block_of(region), {})
        if region not in links:
            doors = self._block_at(region).doors[region]
            others = sorted({self._block_at(door).hearts[door] for door in doors})
            links[region] = [(other, apart(region, other)) for other in others]
        return links[region]

    def _block_at(self, cell: Cell) -> _Block:
        if (key := _block_of(cell)) not in self._blocks:
            self._blocks[key] = self._split(key[0] * _BLOCK, key[1] * _BLOCK)
        return self._blocks[key]

    def _split(self, left: int, top: int) -> _Block:
        block = _Block({}, {}, {})
        cells = [(left + x, top + y) for x, y in _OUTWARD]
        own = {cell for cell in cells if cell in self._open}
        for heart in cells:
            if heart in own and heart not in block.hearts:
                block.hearts[heart] = heart
                tiles, doors = block.tiles[heart], block.doors[heart] = [heart], []
                for x, y in tiles:  # It grows as it goes.
                    for near in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                        if near not in own:
                            if near in self._open:
                                doors.append(near)
                        elif near not in block.hearts:
                            block.hearts[near] = heart
                            tiles.append(near)
        return block


def apart(one: Cell, other: Cell) -> float:
    x, y = one[0] - other[0], one[1] - other[1]
    return math.sqrt(x * x + y * y)


def _block_of(cell: Cell) -> Cell:
    return cell[0] // _BLOCK, cell[1] // _BLOCK


_OUTWARD = sorted(
    ((x, y) for x in range(_BLOCK) for y in range(_BLOCK)),
    key=lambda cell: apart(cell, (_BLOCK // 2, _BLOCK // 2)),
)
