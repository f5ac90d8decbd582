"""The outline of the land. The corners of its tiles are moved a little, so that no grid shows."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from brawler.protocol.units import Cell, Vec, unit
from brawler.view.gfx.layout import TILE
from brawler.view.recipes.relief import Edge
from brawler.view.world.terrain.outlines import chance
from brawler.view.world.terrain.tile_map import TileMap, tiles_of

_PLAIN = Edge()
_SIDES = (
    ("north", (0, -1), (0, 0), (1, 0)),
    ("east", (1, 0), (1, 0), (1, 1)),
    ("south", (0, 1), (1, 1), (0, 1)),
    ("west", (-1, 0), (0, 1), (0, 0)),
)
"""Clockwise round a tile: each side's neighbour, its start and its end."""
_HOLE_EASE, _GAPE = 0.25, 6
"""A hole must not look smaller than it is, so a broken one is rounded and then widened."""


class Side(NamedTuple):
    """One side of a tile of land, with a pit beyond it. The land is on its right."""

    way: str
    start: Vec
    end: Vec
    pit: str
    is_hole: bool
    starts_at_corner: bool
    ends_at_corner: bool


class _Corner(NamedTuple):
    onward: tuple[Cell, ...] = ()
    """The two corners next to it on the outline, or none."""
    ease: float = 0
    shift: Vec = 0j
    is_sharp: bool = False


class Shoreline:
    def __init__(self, tiles: TileMap) -> None:
        self._map = tiles
        self._corners: dict[Cell, _Corner] = {}
        self._places: dict[Cell, Vec] = {}

    def move(self, tile: Cell) -> list[Cell]:
        """After a change to the tile. Returns the tiles whose shape or sides may be new."""
        x, y = tile
        reach = 1
        for corner in ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)):
            self._corners.pop(corner, None)
        for corner in tiles_of(pygame.Rect(tile, (2, 2)), 1):
            self._places.pop(corner, None)
            # Only a curve depends on where the next corner is.
            if corner in self._corners and self._corners[corner].ease > 1:
                reach = 2
        return tiles_of(pygame.Rect(tile, (1, 1)), reach)

    def edge_of(self, tile: Cell) -> Edge:
        tiles = self._map
        name = tiles.paint(tiles.look(tile)).edge or tiles.paint(tiles.floor(tile)).edge
        return tiles.theme.edges.get(name or tiles.theme.edge or "", _PLAIN)

    def shape(self, tile: Cell) -> list[Vec]:
        """The shapes of all tiles fit together."""
        return [self._place((tile[0] + dx, tile[1] + dy)) for _, _, (dx, dy), _ in _SIDES]

    def sides(self, tile: Cell) -> Iterator[Side]:
        x, y = tile
        for way, (dx, dy), start, end in _SIDES:
            if pit := self._map.pit(beyond := (x + dx, y + dy)):
                a, b = (x + start[0], y + start[1]), (x + end[0], y + end[1])
                sharp = self._corner(a).is_sharp, self._corner(b).is_sharp
                is_hole = beyond in self._map.holes
                yield Side(way, self._place(a), self._place(b), pit, is_hole, *sharp)

    def _place(self, at: Cell) -> Vec:
        if (place := self._places.get(at)) is None:
            corner, place = self._corner(at), self._eased(at)
            if corner.ease > 1:
                between = sum(map(self._eased, corner.onward)) / 2
                place += (between - place) * (corner.ease - 1) / 2
            place = self._places[at] = place * TILE + corner.shift
        return place

    def _eased(self, at: Cell) -> Vec:
        corner, place = self._corner(at), complex(*at)
        pull = sum(complex(*each) - place for each in corner.onward)
        return place + pull * min(1, corner.ease) / 4

    def _corner(self, at: Cell) -> _Corner:
        if (corner := self._corners.get(at)) is None:
            corner = self._corners[at] = self._survey(*at)
        return corner

    def _survey(self, x: int, y: int) -> _Corner:
        tiles = self._map
        round_it = (x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y)
        sunk = [bool(tiles.pit(tile)) for tile in round_it]
        beside = (x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)
        onward = tuple(each for turn, each in enumerate(beside) if sunk[turn] != sunk[turn - 1])
        if len(onward) != 2:
            return _Corner(is_sharp=bool(onward))
        land = [tile for tile, is_sunk in zip(round_it, sunk, strict=True) if not is_sunk]
        if any(tiles.paint(tiles.look(tile)).level in ("wall", "span") for tile in round_it):
            return _Corner(onward, is_sharp=len(land) == 1)
        edge = min(map(self.edge_of, land), key=lambda each: each.ease)
        luck = complex(int(chance(x, y, 1) * 3) - 1, int(chance(x, y, 2) * 3) - 1)
        if not tiles.holes.isdisjoint(round_it):
            if not edge.broken:
                return _Corner(onward, min(edge.ease, _HOLE_EASE))
            outward = unit(sum(complex(*tile) + 0.5 + 0.5j - complex(x, y) for tile in land))
            return _Corner(onward, 0.75, outward * _GAPE + luck * edge.broken)
        shift = luck * edge.chip
        if len(land) == 1:
            shift += complex((x - land[0][0] - 0.5) * 1.2, -1) * edge.flare
        return _Corner(onward, edge.ease, shift, len(land) == 1)
