"""The decals that move: waves, currents, and whatever lives in the backdrop."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from brawler.protocol.units import Cell, Vec
from brawler.view.gfx.figure import Bounds
from brawler.view.gfx.layout import TILE
from brawler.view.world.terrain.outlines import chance
from brawler.view.world.terrain.strewing import strew
from brawler.view.world.terrain.tile_map import TileMap, tiles_of

_SCREENFUL, _APART = 32 * 18, 4
"""In tiles."""


class Stir(NamedTuple):
    """With `roam`, it goes that far to and fro."""

    look: str
    tile: Cell
    at: Vec
    tint: str | None
    delay: float
    facing: Vec = 1
    size: float = 1
    roam: float = 0


def stirs_on(tile_map: TileMap, tiles: pygame.Rect) -> Iterator[Stir]:
    own = defaultdict(list)
    for tile in tiles_of(tiles):
        own[tile_map.look(tile)].append(tile)
    for look, cells in own.items():
        paint = tile_map.paint(look)

        def has_room(tile: Cell, look: str = look) -> bool:
            return tile_map.look(tile) == look

        for name, at, tint, luck in strew(paint.stirs, cells, has_room):
            tile = math.floor(at.real / TILE), math.floor(at.imag / TILE)
            if paint.level != "pit" or has_room((tile[0], tile[1] - 1)):
                yield Stir(f"ground/{name}", tile, at, tint, luck * 10)
        for x, y in cells if paint.flow else ():
            if (x + y) % 2 and (facing := tile_map.facing((x, y))):
                at = complex(x + 0.5, y + 0.5) * TILE
                yield Stir(f"ground/{paint.flow}", (x, y), at, None, chance(x, y, 0), facing)


def wildlife(tile_map: TileMap, bounds: Bounds) -> list[Stir]:
    """It is drawn over the ground, so it keeps clear of the land and of what hangs from it."""
    if not (tile_map.theme.life and tile_map.has_pits):
        return []
    left, top, right, bottom = (round(edge / TILE) for edge in bounds)
    area = pygame.Rect(left - 1, top, right - left + 2, bottom - top)
    spots = sorted(tiles_of(area), key=lambda tile: chance(tile[0], tile[1], 9))
    spots = [tile for tile in spots if tile_map.pit(tile)]
    found: list[Stir] = []
    for name, life in tile_map.theme.life.items():
        wanted = round(life.count * max(1, area.width * area.height / _SCREENFUL))
        across, up = math.ceil(life.roam / TILE + 0.5), math.ceil(life.tall / TILE)
        for x, y in spots:
            room = pygame.Rect(x - across, y - max(1, up), 2 * across + 1, max(1, up) + 2)
            at = complex(x + 0.5, y + 0.5) * TILE
            if (
                wanted
                and at.imag >= bounds.top + life.below
                and all(tile_map.look(it) in life.over for it in tiles_of(room))
                and all(abs(at - each.at) > _APART * TILE for each in found)
            ):
                wanted -= 1
                delay = chance(x, y, 0) * 60
                look = f"scenery/{name}"
                found.append(Stir(look, (x, y), at, life.tint, delay, 1, life.size, life.roam))
    return found
