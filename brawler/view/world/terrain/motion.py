"""What moves on the ground, as figures: its stirs, its wildlife and the marks on its tiles."""

import math
from collections.abc import Iterable, Sequence

from brawler.protocol.frame import TileView
from brawler.protocol.units import TICK_RATE, Vec
from brawler.view.gfx.figure import Bounds, Placed
from brawler.view.gfx.layout import TILE
from brawler.view.sprites.animation import Animation
from brawler.view.sprites.figure_library import FigureLibrary
from brawler.view.world.terrain.ground import Terrain
from brawler.view.world.terrain.outlines import chance
from brawler.view.world.terrain.relief import mark_key
from brawler.view.world.terrain.stirs import Stir

_PACE = 16
"""World units a second, at the fastest."""


class GroundMotion:
    def __init__(self, figures: FigureLibrary, terrain: Terrain) -> None:
        self._figures, self._terrain = figures, terrain
        self._stirs: Sequence[Stir] = ()
        self._waves: list[tuple[Animation, Vec, float]] = []
        self._tiles: Sequence[TileView] = ()
        self._marks: dict[TileView, tuple[Animation, Vec, float]] = {}
        self._gone: dict[TileView, tuple[Animation, Vec, float]] = {}

    def placed(self, area: Bounds, now: float) -> list[Placed]:
        terrain = self._terrain
        if terrain.stirs is not self._stirs:
            self._stirs = terrain.stirs
            self._waves = [(self._animation(it, it.facing), it.at, it.delay) for it in self._stirs]
        placed: list[Placed] = [(it.at(0, now + delay), at, 1) for it, at, delay in self._waves]
        placed += [self._roaming(it, now) for it in terrain.wildlife if area.holds(it.at, 200)]
        if terrain.map.marks:
            placed = [each for each in placed if not self._is_iced_over(each[1])]
        return placed + self._marked(area, now)

    def _is_iced_over(self, at: Vec) -> bool:
        """Waves and fins would tell a player that a marked liquid is still open."""
        tiles, cell = self._terrain.map, (int(at.real // TILE), int(at.imag // TILE))
        return cell in tiles.marks and tiles.look(cell) in tiles.liquid_looks | tiles.pit_looks

    def on_land(self, stains: Iterable[Placed]) -> list[Placed]:
        """A stain goes with the ground that it lay on."""
        tiles = self._terrain.map
        if not tiles.has_pits:
            return list(stains)
        look, pits = tiles.look, tiles.pit_looks
        return [
            stain
            for stain in stains
            if look((int(stain[1].real // TILE), int(stain[1].imag // TILE))) not in pits
        ]

    def _animation(self, stir: Stir, facing: Vec) -> Animation:
        return self._figures.animation(stir.look, facing=facing, tint=stir.tint, size=stir.size)

    def _roaming(self, stir: Stir, now: float) -> Placed:
        turn = (now + stir.delay) * _PACE / max(1, stir.roam)
        at = stir.at + complex(math.sin(turn), math.cos(turn) * 0.2) * stir.roam
        facing = -1 if stir.roam and math.cos(turn) < 0 else 1
        return self._animation(stir, facing).at(0, now + stir.delay), at, 1

    def _marked(self, area: Bounds, now: float) -> list[Placed]:
        terrain = self._terrain
        if terrain.moving_marks is not self._tiles:
            self._tiles, old = terrain.moving_marks, self._marks
            self._marks = {tile: old.get(tile) or self._mark(tile) for tile in self._tiles}
            self._gone |= {tile: old[tile] for tile in old.keys() - self._marks.keys()}
        # A warning stays until the ground under it has been repainted.
        if not terrain.is_behind:
            self._gone = {}
        tick, placed = now * TICK_RATE, list[Placed]()
        for marks in (self._gone, self._marks):
            for tile, (animation, at, delay) in marks.items():
                if area.holds(at, TILE):
                    lasts = tile.until - tile.since
                    phase = max(0, (tick - tile.since) / lasts) if lasts > 0 else 0.5
                    placed.append((animation.at(phase, now + delay), at, 1))
        return placed

    def _mark(self, tile: TileView) -> tuple[Animation, Vec, float]:
        (x, y), tile_map = tile.cell, self._terrain.map
        key, facing = mark_key(tile_map, (x, y), tile.mark), tile_map.facing((x, y)) or 1
        animation = self._figures.animation(key.look, facing=facing, tint=key.tint, tags=key.tags)
        return animation, complex(x + 0.5, y + 0.5) * TILE, chance(x, y, 0)
