"""An arena's ground, baked in chunks as they come into view, and kept up with its changes."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

import pygame

from brawler.protocol.frame import ArenaLook, TileView
from brawler.protocol.units import Cell
from brawler.view.camera_director import arena_bounds
from brawler.view.draw_list import Chunk
from brawler.view.gfx.figure import Bounds
from brawler.view.gfx.layout import TILE
from brawler.view.recipes.themes import Theme
from brawler.view.sprites.library import SpriteLibrary
from brawler.view.world.terrain.light import Light
from brawler.view.world.terrain.pieces import Pieces
from brawler.view.world.terrain.relief import Relief
from brawler.view.world.terrain.shoreline import Shoreline
from brawler.view.world.terrain.square import Square
from brawler.view.world.terrain.stirs import Stir, wildlife
from brawler.view.world.terrain.tile_map import TileMap, tiles_of

_SIDE, _MOST_CHUNKS, _MOST_HALF_BAKED = 8, 80, 4
_DENSEST = 3.0
"""Pixels to a world unit: those of a 4K screen."""
_LEAST_WORK, _MOST_WORK, _WORK_A_CHANGE, _REVIEWED, _REDRAWN = 30, 130, 8, 0.5, 3
"""One picture's repainting, in tiles. It grows with what is waiting, and the rest waits on."""
_MARK_SPILL = 1.4
"""Tiles by which a repaint is wider than a tile: a mark spills, and joins its neighbours."""

ChunkKey = tuple[int, int, int]
"""The tiles in its side, its column and its row. From afar, chunks span more tiles."""


class Terrain:
    """`density` is the pixels to a world unit when the camera is at its closest."""

    def __init__(
        self, library: SpriteLibrary, arena: ArenaLook, theme: Theme, density: float
    ) -> None:
        self._library, self._density, self._bounds = library, density, arena_bounds(arena, theme)
        self.map = TileMap(arena, theme)
        self._shoreline, self._light = Shoreline(self.map), Light(self.map)
        self._reliefs: dict[int, Relief] = {}
        self._baked: dict[ChunkKey, Square] = {}
        self._baking: dict[ChunkKey, Square] = {}
        self._keys_shown: list[ChunkKey] = []
        self._shown: list[Square] = []
        self._tiles: Sequence[TileView] = ()
        self.wildlife = wildlife(self.map, self._bounds)
        self.moving_marks: list[TileView] = []
        self.chunks: list[Chunk] = []
        self.stirs: list[Stir] = []
        """These three are new lists only when they change."""
        self.is_behind, self._waiting = False, 0

    def show(
        self, seen: Bounds, scale: float, tiles: Sequence[TileView], *, at_once: bool = False
    ) -> None:
        if tiles is not self._tiles and tiles != self._tiles:
            self._change(tiles)
        if (keys := list(self._keys(seen, scale))) != self._keys_shown:
            self._keys_shown, self._shown = keys, [self._bake(key) for key in keys]
        elif not self.is_behind:
            return
        work = self._review(math.inf if at_once else self._allowance())
        for square in self._shown:
            while square.stale and work > 0:
                work -= square.mend()
        self.is_behind = any(it.stale for it in self._shown) or any(
            it.doubtful for it in self._reliefs.values()
        )
        self._waiting *= self.is_behind
        # What has waited goes first, so that a busy corner starves no other.
        self._shown.sort(key=lambda square: not square.stale)
        squares = [self._baked[key] for key in keys]
        self.chunks = [square.chunk for square in squares]
        self.stirs = [stir for square in squares for stir in square.stirs]

    def bake_ahead(self, seen: Bounds, scale: float) -> bool:
        """One step toward the chunks that a camera so placed would need, if any is missing."""
        for key in self._keys(seen, scale):
            if key not in self._baked:
                if not self._square(key).step():
                    self._bake(key)
                return True
            if (square := self._baked[key]).stale and square not in self._shown:
                square.mend()
                return True
        return False

    def preload(self) -> Iterator[bool]:
        """Small jobs that the first change to the ground would otherwise have to do."""
        for look in self._library.looks_in("tiles"):
            yield bool(self._library.model(look))
        yield from self._relief(_SIDE).artist.preload(self.map.islands)

    def _change(self, tiles: Sequence[TileView]) -> None:
        self._tiles, self.is_behind = tiles, True
        marked = [tile for tile in tiles if tile.mark]
        moves = {mark: self._moves(mark) for mark in {tile.mark for tile in marked}}
        self.moving_marks = [tile for tile in marked if moves[tile.mark]]
        still = {tile.cell: tile.mark for tile in marked if not moves[tile.mark]}
        floors, edges, others = self.map.change(tiles, still)
        self._waiting += len(others)
        for tile in edges:
            near = self._shoreline.move(tile)
            for relief in self._reliefs.values():
                relief.doubt(near)
        for relief in self._reliefs.values():
            areas = [relief.pieces.area(pygame.Rect(tile, (1, 1))) for tile in others | edges]
            self._spoil(relief, [area.inflate([area.width * _MARK_SPILL] * 2) for area in areas])
        areas = [self._reach_of_floor(*each) for each in floors.items()]
        for square in (*self._baked.values(), *self._baking.values()) if areas else ():
            for index in square.tiles.collidelistall(areas):
                square.spoil_floor(areas[index])

    def _allowance(self) -> float:
        return min(_MOST_WORK, _LEAST_WORK + (self._waiting - 1) * _WORK_A_CHANGE)

    def _moves(self, mark: str) -> bool:
        return bool(self._library.model(f"tiles/{mark}").rig)

    def _reach_of_floor(self, tile: Cell, before: str) -> pygame.Rect:
        """A flowing edge moves for some way round a change."""
        area, looks = pygame.Rect(tile, (1, 1)), {before, self.map.floor(tile)}
        flows = any(it.coats or it.like or it.patches for it in map(self.map.paint, looks))
        beside = (self.map.paint(self.map.floor(each)) for each in tiles_of(area, 1))
        flows = flows or any(not looks.isdisjoint(paint.joins) for paint in beside)
        return area.inflate([6 if flows else 2] * 2)

    def _review(self, work: float) -> float:
        """Returns what is left of the work."""
        for relief in self._reliefs.values():
            areas = []
            while relief.doubtful and work > 0:
                area = relief.review()
                areas += [area] if area else []
                work -= _REDRAWN if area else _REVIEWED
            self._spoil(relief, areas)
        return work

    def _spoil(self, relief: Relief, areas: Sequence[pygame.Rect]) -> None:
        for square in (*self._baked.values(), *self._baking.values()) if areas else ():
            if square.relief is relief:
                for index in square.area.collidelistall(areas):
                    square.spoil(areas[index])

    def _keys(self, seen: Bounds, scale: float) -> Iterator[ChunkKey]:
        side = _SIDE << max(0, int(math.log2(self._density / scale)))
        left, top, right, bottom = (each / (side * TILE) for each in seen)
        for row in range(math.floor(top), math.ceil(bottom)):
            for column in range(math.floor(left), math.ceil(right)):
                yield side, column, row

    def _square(self, key: ChunkKey) -> Square:
        if key not in self._baking:
            if len(self._baking) >= _MOST_HALF_BAKED:
                del self._baking[next(iter(self._baking))]
            side, column, row = key
            tiles = pygame.Rect(column * side, row * side, side, side)
            self._baking[key] = Square(self.map, self._relief(side), self._light, tiles)
        return self._baking[key]

    def _relief(self, side: int) -> Relief:
        if side not in self._reliefs:
            pixels = _SIDE * round(TILE * min(self._density, max(_DENSEST, self._density / 1.3)))
            pieces = Pieces(self._library, pixels / (side * TILE))
            self._reliefs[side] = Relief(self.map, self._shoreline, pieces, self._bounds)
        return self._reliefs[side]

    def _bake(self, key: ChunkKey) -> Square:
        if (square := self._baked.pop(key, None)) is None:
            square = self._square(key)
            while square.step():
                pass
            del self._baking[key]
            while len(self._baked) >= max(_MOST_CHUNKS, 3 * len(self._keys_shown)):
                del self._baked[next(iter(self._baked))]
        self._baked[key] = square
        return square


@lru_cache(maxsize=1)
def _kept(library: SpriteLibrary, arena: ArenaLook, density: float) -> list[Terrain]:
    return []


def terrain_for(library: SpriteLibrary, arena: ArenaLook, theme: Theme, density: float) -> Terrain:
    """A rematch, a seek or a retry need not bake again."""
    if not (kept := _kept(library, arena, density)):
        kept.append(Terrain(library, arena, theme, density))
    return kept[0]
