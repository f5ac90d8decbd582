"""Bakes one square of ground from its tiles and its theme.

Every chance follows from a tile's place alone, so that neighbouring squares meet with no seam.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import pygame

from brawler.protocol.units import Vec
from brawler.view.draw_list import Chunk
from brawler.view.gfx.colours import INK, WHITE
from brawler.view.gfx.layout import TILE
from brawler.view.gfx.svg_raster import rasterise_whole
from brawler.view.recipes.themes import Paint, Scatter, TerrainLayer, Theme
from brawler.view.sprites.library import SpriteLibrary
from brawler.view.sprites.skeleton import SpriteKey
from brawler.view.world.terrain_map import TerrainMap, tiles_of
from brawler.view.world.terrain_outlines import blob, chance, flowing_path, outlines

Tile = tuple[int, int]

_MARGIN = 4
"""Tiles round the square whose paint can reach into it."""
_EDGES = {"top": (0, -1), "bottom": (0, 1), "left": (-1, 0), "right": (1, 0)}
_PATCH_EVERY, _FINEST_SCATTER = 22, 16
"""Tiles. A square wider than the second is seen from too far to show small decals."""
_VERGE = (
    TerrainLayer(colour=INK, grow=3, opacity=0.22),
    TerrainLayer(colour=INK, grow=-5, opacity=0.16),
)


class AnimatedDecal(NamedTuple):
    """A decal that moves, such as a wave."""

    look: str
    at: Vec
    tint: str | None
    delay: float


class ChunkBaker:
    """The square is `side` tiles wide, from the tile `corner`."""

    def __init__(
        self,
        library: SpriteLibrary,
        terrain: TerrainMap,
        theme: Theme,
        corner: Tile,
        side: int,
        pixels: int,
    ) -> None:
        self._library, self._terrain, self._theme = library, terrain, theme
        self._corner, self._side = corner, side
        self._origin, self._scale = complex(*corner) * TILE, pixels / (side * TILE)
        self._image = pygame.Surface((pixels, pixels), depth=32)
        self._steps = self._bake()
        self.decals: list[AnimatedDecal] = []

    def step(self) -> bool:
        """A whole square takes longer than a frame. Returns False if nothing was left to do."""
        return next(self._steps, False)

    def finish(self) -> Chunk:
        while self.step():
            pass
        return Chunk(self._image, self._origin, self._side * TILE, self._water())

    def _bake(self) -> Iterator[bool]:
        tiles = tiles_of(*self._corner, self._side, _MARGIN)
        self._looks = {tile: self._terrain.look(*tile) for tile in tiles}
        self._image.fill(self._theme.floor)
        own, near = defaultdict(list), set(tiles_of(*self._corner, self._side, 1))
        for tile, look in self._looks.items():
            own[look].append(tile)
        for look, paint in self._theme.grounds.items():
            if look in own:
                coats = self._coats(paint.coats, self._joined(own[look], paint))
                yield True
                self._paint(coats, paint, own[look])
                yield True
                self._decorate(look, paint, [tile for tile in own[look] if tile in near])
        middle = complex(self._terrain.columns, self._terrain.rows + 1) * TILE / 2
        for emblem, ink in self._theme.emblem.items():
            self._stamp(SpriteKey(f"ground/{emblem}", tint=ink), middle)
        yield True
        self._paint_backdrop()
        yield True
        light = self._terrain.light(self._corner[0] - 1, self._corner[1] - 1, self._side + 2)
        pitch = self._image.width / self._side
        # smoothscale spreads all but the last pixel over the size that it is given.
        light = pygame.transform.smoothscale(light, [round(pitch * (self._side + 1))] * 2)
        self._image.blit(light, [-round(pitch / 2)] * 2, None, pygame.BLEND_RGB_MULT)

    def _joined(self, own: list[Tile], paint: Paint) -> list[Tile]:
        beside = ((x + dx, y + dy) for x, y in own if paint.joins for dx, dy in _EDGES.values())
        return own + [tile for tile in beside if self._looks.get(tile) in paint.joins]

    def _coats(self, coats: Sequence[TerrainLayer], tiles: list[Tile]) -> str:
        found = outlines({complex(*tile) for tile in tiles}) if coats else ()
        loops, markup = [[point * TILE for point in loop] for loop in found], ""
        for salt, coat in enumerate(coats if loops else ()):
            path = "".join(flowing_path(loop, coat.grow, coat.wobble, salt) for loop in loops)
            markup += (
                f'<path d="{path}" fill="{coat.colour}" opacity="{coat.opacity}"'
                f' transform="translate(0 {coat.drop})"/>'
            )
        return markup

    def _paint(self, markup: str, paint: Paint, own: Sequence[Tile] = ()) -> None:
        for salt, colour in enumerate(paint.patches):
            path = ""
            for x, y in own:
                if (luck := chance(x, y, salt) * _PATCH_EVERY) < 1:
                    radius = 30 + 65 * luck
                    path += flowing_path(blob(complex(x, y) * TILE, radius), 0, radius / 3, salt)
            markup += f'<path d="{path}" fill="{colour}"/>' * bool(path)
        if markup:
            self._image.blit(rasterise_whole(markup, self._origin, self._image.size, self._scale))

    def _decorate(self, look: str, paint: Paint, tiles: list[Tile]) -> None:
        for x, y in tiles if paint.stamp else ():
            edges = (
                edge for edge, (dx, dy) in _EDGES.items() if self._looks[x + dx, y + dy] != look
            )
            tags = ("abc"[int(chance(x, y, 0) * 3)], *edges)
            key = SpriteKey(f"ground/{paint.stamp}", tint=paint.tint, tags=tags)
            self._stamp(key, complex(x, y) * TILE)
        if self._side > _FINEST_SCATTER:
            return
        for name, at, tint, luck in self._strew(paint.scatter, tiles, look):
            self._stamp(_varied(f"ground/{name}", tint, luck), at)
        for name, at, tint, luck in self._strew(paint.stirs, tiles, look):
            if all(0 <= each < self._side * TILE for each in _pair(at - self._origin)):
                self.decals.append(AnimatedDecal(f"ground/{name}", at, tint, luck * 10))

    def _paint_backdrop(self) -> None:
        """Darker ground, plants to mark the edge, and scenery that keeps clear of it."""
        terrain, theme = self._terrain, self._theme
        outside = [tile for tile in self._looks if not terrain.is_inside(*tile)]
        self._paint(self._coats(_VERGE, outside), Paint())
        fringe, wild = [], []
        for x, y in (tile for tile in outside if self._looks[tile] == terrain.base):
            if any(terrain.is_inside(x + dx, y + dy) for dx, dy in _EDGES.values()):
                fringe += [(x, y)] * (terrain.look(x, y + 1) == terrain.base)
            elif not any(
                terrain.is_inside(x + dx, y - dy) for dx in (-1, 0, 1) for dy in (1, 2, 3)
            ):
                wild.append((x, y))
        placed = [
            (at + 14j, _varied(f"ground/{name}", tint, luck))
            for name, at, tint, luck in self._strew(theme.fringe, fringe + wild, None)
        ] + [
            (at, SpriteKey(f"things/{name}", tint=tint, tags=("stage0",), mirrored=luck < 0.5))
            for name, at, tint, luck in self._strew(theme.backdrop, wild, terrain.base)
        ]
        for at, key in sorted(placed, key=lambda each: each[0].imag):
            self._stamp(key, at)

    def _strew(
        self, scatters: Mapping[str, Scatter], tiles: list[Tile], only_on: str | None
    ) -> Iterator[tuple[str, Vec, str | None, float]]:
        for name, scatter in scatters.items():
            salt = sum(name.encode()) * 100
            for x, y in tiles:
                for each in range(1, int(scatter.per_tile + chance(x, y, salt)) + 1):
                    across, down = chance(x, y, salt + each), chance(y, x, -salt - each)
                    beside, below = x + round(across) * 2 - 1, y + round(down) * 2 - 1
                    round_it = (beside, y), (x, below), (beside, below)
                    if not only_on or all(self._terrain.look(*it) == only_on for it in round_it):
                        at = complex(x + across, y + down) * TILE
                        yield name, at, scatter.tint, (across + down) * 97 % 1

    def _stamp(self, key: SpriteKey, at: Vec) -> None:
        size = round(self._scale / self._library.scale * key.size, 4)
        image, left, top = self._library.sprite(key._replace(size=size))
        x, y = _pair((at - self._origin) * self._scale)
        self._image.blit(image, (round(x) + left, round(y) + top))

    def _water(self) -> pygame.Surface | None:
        liquids = {look for look, paint in self._theme.grounds.items() if paint.liquid}
        if liquids.isdisjoint(self._looks.values()):
            return None
        mask, (left, top) = pygame.Surface([self._side + 2] * 2, depth=32), self._corner
        for x, y in tiles_of(left, top, self._side, 1):
            if self._looks[x, y] in liquids:
                mask.set_at((x - left + 1, y - top + 1), WHITE)
        return mask


def _varied(look: str, tint: str | None, luck: float) -> SpriteKey:
    return SpriteKey(look, tint=tint, tags=("abc"[int(luck * 3)],), mirrored=luck * 3 % 1 < 0.5)


def _pair(at: Vec) -> tuple[float, float]:
    return at.real, at.imag
