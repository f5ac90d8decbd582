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
_MOST_STALE, _MOST_FLOOR = 12, 16


class Square:
    def __init__(self, tile_map: TileMap, relief: Relief, light: Light, tiles: pygame.Rect) -> None:
        self._map, self.relief, self._light, self.tiles = tile_map, relief, light, tiles
        self.area, self._details = relief.pieces.area(tiles), tiles.width <= _FINEST_DETAIL
        self._floor, image = (pygame.Surface(self.area.size, depth=32) for _ in range(2))
        self.chunk = Chunk(image, complex(*tiles.topleft) * TILE, tiles.width * TILE, None, [])
        self.stirs: list[Stir] = []
        self._scenery: pygame.Surface | None = None
        self._stale_floor: list[pygame.Rect] = []
        self.stale: list[pygame.Rect] = []
        self._steps = self._bake()

    def step(self) -> bool:
        """Returns False if nothing was left to bake."""
        return next(self._steps, False)

    def spoil(self, area: pygame.Rect) -> None:
        """In pixels."""
        if area := area.clip(self.area):
            _add(self.stale, area)

    def spoil_floor(self, tiles: pygame.Rect) -> None:
        if tiles := tiles.clip(self.tiles):
            _add(self._stale_floor, tiles)
            self.spoil(self.relief.pieces.area(tiles))

    def mend(self) -> int:
        """Repaints one stale area. Returns the work that it took, in tiles of relief."""
        if self._stale_floor:
            tiles = self._stale_floor.pop()
            if tiles.width * tiles.height > _MOST_FLOOR:
                rows = max(1, _MOST_FLOOR // tiles.width)
                if rest := tiles.clip(tiles.move(0, rows)):
                    self._stale_floor.append(rest)
                tiles = pygame.Rect(tiles.topleft, (tiles.width, rows))
            for _ in self._paint_floor(tiles):
                pass
            return 60 + 5 * tiles.width * tiles.height
        area = self.stale.pop()
        tiles = self._compose(area)
        self.chunk.repaints.append(self._within(area))
        return 10 + tiles.width * tiles.height

    def _bake(self) -> Iterator[bool]:
        looks = set(map(self._map.first_look, tiles_of(self.tiles, 4)))
        pits = looks & self._map.pit_looks
        if self._map.changed or looks != pits:
            yield from self._paint_floor(self.tiles)
            yield True
        if pits and not all(self._map.paint(look).fill for look in pits):
            self._scenery = self.relief.scenery(self.area)
            yield True
        self._compose(self.area)

    def _paint_floor(self, tiles: pygame.Rect) -> Iterator[bool]:
        pieces = self.relief.pieces
        image = self._floor.subsurface(self._within(pieces.area(tiles)))
        painter = FloorPainter(self._map, pieces, image, tiles, details=self._details)
        return painter.steps(self._light)

    def _compose(self, area: pygame.Rect) -> pygame.Rect:
        """Returns the tiles that it touched."""
        part, tiles = self._within(area), self.relief.pieces.tiles(area).clip(self.tiles)
        image, floor = self.chunk.image.subsurface(part), self._floor.subsurface(part)
        self.relief.compose(image, area, floor, self._scenery and self._scenery.subsurface(part))
        self.chunk = self.chunk._replace(water=self._water(tiles))
        if self._details:
            kept = [each for each in self.stirs if not tiles.collidepoint(each.tile)]
            self.stirs = sorted([*kept, *stirs_on(self._map, tiles)], key=lambda it: it.tile)
        return tiles

    def _within(self, area: pygame.Rect) -> pygame.Rect:
        return area.move(-self.area.left, -self.area.top)

    def _water(self, tiles: pygame.Rect) -> pygame.Surface | None:
        """A face must not ripple, and nor must the scenery north of the map."""
        tile_map, old = self._map, self.chunk.water
        looks = {tile: tile_map.look(tile) for tile in tiles_of(tiles, 1)}
        wet = [
            (x - self.tiles.left + 1, y - self.tiles.top + 1)
            for (x, y), look in looks.items()
            if look in tile_map.liquid_looks
            and (look not in tile_map.pit_looks or (y > 0 and tile_map.look((x, y - 1)) == look))
        ]
        if not (wet or old):
            return None
        mask = old.copy() if old else pygame.Surface([self.tiles.width + 2] * 2, depth=32)
        mask.fill(0, tiles.inflate(2, 2).move(1 - self.tiles.left, 1 - self.tiles.top))
        for at in wet:
            mask.set_at(at, WHITE)
        return mask


def _add(areas: list[pygame.Rect], area: pygame.Rect) -> None:
    """Areas that overlap become one."""
    while (index := area.collidelist(areas)) >= 0 or len(areas) >= _MOST_STALE:
        area = area.union(areas.pop(index))
    areas.append(area)
