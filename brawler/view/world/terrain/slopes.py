"""Which way each part of a hipped roof slopes: toward the nearest of its eaves."""

from collections.abc import Iterator

from brawler.protocol.units import Cell, Vec
from brawler.view.gfx.layout import TILE
from brawler.view.world.terrain.tile_map import TileMap

_FARTHEST = 12
"""Tiles from an eave, beyond which a roof is too large to show its shape."""


def quarters(tiles: TileMap, at: Cell, look: str) -> Iterator[tuple[Vec, tuple[str, ...]]]:
    """The corner and the tags of each quarter of a tile. Ridges always run between quarters."""
    north, south, west, east = (
        _run(tiles, at, look, way) for way in ((0, -1), (0, 1), (-1, 0), (1, 0))
    )
    for down in (0, 1):
        for across in (0, 1):
            n, s = 2 * north + down, 2 * south + 1 - down
            w, e = 2 * west + across, 2 * east + 1 - across
            nearest = min(n, s, w, e)
            slope = "n" * (n == nearest) or "s" * (s == nearest)
            slope += "w" * (w == nearest) or "e" * (e == nearest)
            ridges = ("ridge",) * (slope == "s" and n == s + 1)
            ridges += ("spine",) * (slope == "e" and w == e + 1)
            yield complex(at[0] + across / 2, at[1] + down / 2) * TILE, (slope, *ridges)


def _run(tiles: TileMap, at: Cell, look: str, way: Cell) -> int:
    """A hole in a roof leaves its shape as it was."""
    for step in range(_FARTHEST):
        at = at[0] + way[0], at[1] + way[1]
        if tiles.first_look(at) != look and at not in tiles.first_holes:
            return step
    return _FARTHEST
