"""An arena's ground, baked in chunks as they come into view."""

import math
from collections.abc import Iterator
from functools import lru_cache

from brawler.protocol.frame import ArenaLook
from brawler.view.draw_list import Chunk
from brawler.view.gfx.figure import Bounds
from brawler.view.gfx.layout import TILE
from brawler.view.recipes.themes import Theme
from brawler.view.sprites.library import SpriteLibrary
from brawler.view.world.terrain_bake import AnimatedDecal, ChunkBaker
from brawler.view.world.terrain_map import TerrainMap

_SIDE, _MOST_CHUNKS, _MOST_HALF_BAKED = 8, 80, 4
_DENSEST = 3.0
"""Pixels to a world unit: those of a 4K screen."""

ChunkKey = tuple[int, int, int]
"""The tiles in its side, its column and its row. From afar, chunks span more tiles."""


class Terrain:
    """`density` is the pixels to a world unit when the camera is at its closest."""

    def __init__(
        self, library: SpriteLibrary, arena: ArenaLook, theme: Theme, density: float
    ) -> None:
        self._library, self._theme, self._map = library, theme, TerrainMap(arena, theme)
        self._density = density
        self._baked: dict[ChunkKey, tuple[Chunk, list[AnimatedDecal]]] = {}
        self._baking: dict[ChunkKey, ChunkBaker] = {}
        self._shown: list[ChunkKey] = []
        self.chunks: list[Chunk] = []
        self.decals: list[AnimatedDecal] = []
        """Both are new lists only when they change."""

    def show(self, seen: Bounds, scale: float) -> None:
        if (keys := list(self._keys(seen, scale))) != self._shown:
            self._shown, baked = keys, [self._bake(key) for key in keys]
            self.chunks = [chunk for chunk, _ in baked]
            self.decals = [decal for _, decals in baked for decal in decals]

    def bake_ahead(self, seen: Bounds, scale: float) -> bool:
        """One step toward the chunks that a camera so placed would need, if any is missing."""
        key = next((key for key in self._keys(seen, scale) if key not in self._baked), None)
        if key and not self._baker(key).step():
            self._bake(key)
        return key is not None

    def _keys(self, seen: Bounds, scale: float) -> Iterator[ChunkKey]:
        side = _SIDE << max(0, int(math.log2(self._density / scale)))
        left, top, right, bottom = (each / (side * TILE) for each in seen)
        for row in range(math.floor(top), math.ceil(bottom)):
            for column in range(math.floor(left), math.ceil(right)):
                yield side, column, row

    def _baker(self, key: ChunkKey) -> ChunkBaker:
        if key not in self._baking:
            if len(self._baking) >= _MOST_HALF_BAKED:
                del self._baking[next(iter(self._baking))]
            side, column, row = key
            pixels = _SIDE * round(TILE * min(self._density, max(_DENSEST, self._density / 1.3)))
            self._baking[key] = ChunkBaker(
                self._library, self._map, self._theme, (column * side, row * side), side, pixels
            )
        return self._baking[key]

    def _bake(self, key: ChunkKey) -> tuple[Chunk, list[AnimatedDecal]]:
        if (baked := self._baked.pop(key, None)) is None:
            baker = self._baker(key)
            baked = baker.finish(), baker.decals
            del self._baking[key]
            while len(self._baked) >= max(_MOST_CHUNKS, 3 * len(self._shown)):
                del self._baked[next(iter(self._baked))]
        self._baked[key] = baked
        return baked


@lru_cache(maxsize=1)
def _kept(library: SpriteLibrary, arena: ArenaLook, density: float) -> list[Terrain]:
    return []


def terrain_for(library: SpriteLibrary, arena: ArenaLook, theme: Theme, density: float) -> Terrain:
    """A rematch, a seek or a retry need not bake again."""
    if not (kept := _kept(library, arena, density)):
        kept.append(Terrain(library, arena, theme, density))
    return kept[0]
