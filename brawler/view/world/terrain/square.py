"""One square of ground: baked a step at a time, and then repainted only where it changes."""

from collections.abc import Iterator

import pygame

from brawler.view.draw_list import Chunk
from brawler.view.gfx.colours import WHITE
from brawler.view.gfx.layout import TILE
from brawler.view.world.terrain.floor import FloorPainter
from brawler.view.world.terrain.light import Light
from brawler.view.world.terrain.relief import Relief
from brawler.view.world.terrain.stirs import Stir, stirs_on
from brawler.view.world.terrain.tile_map import TileMap, tiles_of

_FINEST_DETAIL = 16
"""Tiles. A wider square is seen from too far to show small decals."""
_MOST_STALE = 12


class Square:
    def __init__(self, tile_map: TileMap, relief: Relief, light: Light, tiles: pygame.Rect) -> None:
        self._map, self._relief, self._light, self.tiles = tile_map, relief, light, tiles
        self._area, self._details = relief.pieces.area(tiles), tiles.width <= _FINEST_DETAIL
        self._floor, image = (pygame.Surface(self._area.size, depth=32) for _ in range(2))
        self.chunk = Chunk(image, complex(*tiles.topleft) * TILE, tiles.width * TILE, None, [])
        self.stirs: list[Stir] = []
        self.stale_floor: list[pygame.Rect] = []
        self.stale: list[pygame.Rect] = []
        self._steps = self._bake()

    def step(self) -> bool:
        """Returns False if nothing was left to bake."""
        return next(self._steps, False)

    def spoil(self, tiles: pygame.Rect, *, floor: bool = False) -> None:
        if tiles := tiles.clip(self.tiles):
            _add(self.stale, tiles)
            if floor:
                _add(self.stale_floor, tiles)

    def mend(self) -> int:
        """Repaints one stale area. Returns the work that it took, in tiles of relief."""
        if self.stale_floor:
            tiles = self.stale_floor.pop()
            if tiles.width * tiles.height > 24:
                half = tiles.height // 2
                self.stale_floor.append(pygame.Rect(tiles.topleft, (tiles.width, half)))
                tiles = pygame.Rect(tiles.left, tiles.top + half, tiles.width, tiles.height - half)
            for _ in self._paint_floor(tiles):
                pass
            return 30 + 3 * tiles.width * tiles.height
        tiles = self.stale.pop()
        self._compose(tiles)
        self.chunk.repaints.append(self._pixels(tiles))
        return 10 + tiles.width * tiles.height

    def _bake(self) -> Iterator[bool]:
        looks = map(self._map.first_look, tiles_of(self.tiles, 2))
        if self._map.changed or not self._map.pit_looks.issuperset(looks):
            yield from self._paint_floor(self.tiles)
            yield True
        self._compose(self.tiles)

    def _paint_floor(self, tiles: pygame.Rect) -> Iterator[bool]:
        image, pieces = self._floor.subsurface(self._pixels(tiles)), self._relief.pieces
        painter = FloorPainter(self._map, pieces, image, tiles, details=self._details)
        return painter.steps(self._light)

    def _compose(self, tiles: pygame.Rect) -> None:
        pixels = self._pixels(tiles)
        image, floor = self.chunk.image.subsurface(pixels), self._floor.subsurface(pixels)
        self._relief.compose(image, floor, tiles)
        self.chunk = self.chunk._replace(water=self._water(tiles))
        if self._details:
            kept = [each for each in self.stirs if not tiles.collidepoint(each.tile)]
            self.stirs = sorted([*kept, *stirs_on(self._map, tiles)], key=lambda it: it.tile)

    def _pixels(self, tiles: pygame.Rect) -> pygame.Rect:
        pixels = self._relief.pieces.area(tiles).move(-self._area.left, -self._area.top)
        return pixels.clip(self._floor.get_rect())

    def _water(self, tiles: pygame.Rect) -> pygame.Surface | None:
        """A face must not ripple, and nor must the scenery north of the map."""
        tile_map, old = self._map, self.chunk.water
        size = self.tiles.width + 2
        mask = old.copy() if old else pygame.Surface((size, size), depth=32)
        is_wet = bool(old)
        for x, y in tiles_of(tiles, 1):
            paint = tile_map.paint(look := tile_map.look((x, y)))
            is_open = paint.level != "pit" or (y > 0 and tile_map.look((x, y - 1)) == look)
            ripples = paint.liquid and is_open
            is_wet |= ripples
            at = x - self.tiles.left + 1, y - self.tiles.top + 1
            mask.set_at(at, WHITE if ripples else 0)
        return mask if is_wet else None


def _add(areas: list[pygame.Rect], area: pygame.Rect) -> None:
    """Areas that overlap become one."""
    while (index := area.collidelist(areas)) >= 0 or len(areas) >= _MOST_STALE:
        area = area.union(areas.pop(index))
    areas.append(area)
