"""Shows a sketch in the game's own art, although it may not be playable."""

import math
from itertools import count

from brawler.mapmaking.sketch import Sketch
from brawler.protocol.frame import FACINGS, ArenaLook, EntityView, Frame, TileView
from brawler.protocol.limits import LONGEST_ARENA_SIDE
from brawler.protocol.units import Cell, Vec, centre_of
from brawler.rules.maps.layout import grounds_of
from brawler.rules.root import Rules
from brawler.view.gfx.figure import Bounds
from brawler.view.gfx.layout import TILE, Box
from brawler.view.renderer import Renderer
from brawler.view.scene import Scene

ARROWS = {"east": ">", "south": "v", "west": "<", "north": "^"}
_SETTLES_AFTER, _IN_SIGHT = 70, 3 * TILE
"""Ticks without a touch, and how much is kept in view round the cursor."""


class SketchView:
    """A stroke repaints only its tiles. The scenery round them follows once the hand has rested."""

    def __init__(self, renderer: Renderer, viewport: Box) -> None:
        self._renderer, self._viewport = renderer, viewport
        self._ticks, self._rested = count(1), 0
        self._shown: tuple[Sketch, Rules] | None = None
        self._built_for: object = None
        self._cursor: Cell = (0, 0)
        self._built = ArenaLook("", "", ())
        self._tiles: tuple[TileView, ...] | None = None

    def advance(self, sketch: Sketch, rules: Rules, cursor: Cell) -> None:
        self._rested, self._cursor = self._rested + 1 if cursor == self._cursor else 0, cursor
        if not self._shown or self._shown[0] is not sketch or self._shown[1] is not rules:
            self._shown, self._rested = (sketch, rules), 0
            self._look, self._marks = _ground_of(sketch, rules)
            self._things, self._tiles = _things_of(sketch, rules), None
        renderer, look = self._renderer, self._look
        wanted = sketch.size, look.theme, sketch.arena.floor, renderer.size, renderer.recipes
        if wanted != self._built_for or (self._rested == _SETTLES_AFTER and look != self._built):
            self._built_for, self._built, self._tiles = wanted, look, None
            bounds = Bounds(0, -TILE / 2, sketch.size[0] * TILE, sketch.size[1] * TILE)
            self.scene = Scene(
                renderer, self._frame(), renderer.palette, viewport=self._viewport, bounds=bounds
            )
            self.scene.camera.cut_to([self._round_the_cursor()])
        self.scene.advance(self._frame(), ())
        if not self.scene.camera.fits:
            self.scene.camera.follow([self._round_the_cursor()], patient=True)

    def box_of(self, cell: Cell) -> Box:
        corner = self.scene.on_stage(complex(*cell))
        side = (self.scene.on_stage(complex(*cell) + 1) - corner).real
        return Box(corner.real, corner.imag, side, side)

    def cell_at(self, at: Vec) -> Cell:
        first = self.box_of((0, 0))
        place = (at - first.corner) / first.width
        return math.floor(place.real), math.floor(place.imag)

    def _round_the_cursor(self) -> Bounds:
        at = centre_of(self._cursor) * TILE
        return Bounds(
            at.real - _IN_SIGHT, at.imag - _IN_SIGHT, at.real + _IN_SIGHT, at.imag + _IN_SIGHT
        )

    def _frame(self) -> Frame:
        if self._tiles is None:
            self._tiles = tuple(
                TileView(x + y * LONGEST_ARENA_SIDE, look, self._marks.get((x, y), ""))
                for y, row in enumerate(self._look.grounds)
                for x, look in enumerate(row)
                if (x, y) in self._marks or look != self._built.grounds[y][x]
            )
        return Frame(
            next(self._ticks), self._built, self._things, (), (), 0, 0, None, tiles=self._tiles
        )


def _ground_of(sketch: Sketch, rules: Rules) -> tuple[ArenaLook, dict[Cell, str]]:
    """With the tiles' marks. A ground that the rules lack shows as the floor."""
    known, arena = grounds_of(rules.terrain), sketch.arena
    floor = known.get(arena.floor) or next(iter(known.values()))
    rows = [[(known.get(it.ground or "", floor), it) for it in row] for row in sketch.rows]
    looks = tuple(tuple(ground.look or floor.look or "grass" for ground, _ in row) for row in rows)
    arrows = tuple(
        "".join(ARROWS[it.facing or "east"] if g.current else "." for g, it in row) for row in rows
    )
    marks = {
        (x, y): it.mark for y, row in enumerate(rows) for x, (it, _) in enumerate(row) if it.mark
    }
    return ArenaLook("", arena.theme, looks, arrows if "".join(arrows).strip(".") else ()), marks


def _things_of(sketch: Sketch, rules: Rules) -> tuple[EntityView, ...]:
    """An id goes with a thing in a place, so that none is taken for another that has moved."""
    return tuple(
        EntityView(
            hash((cell, thing.look, tile.facing)) % (1 << 40),
            thing.look,
            centre_of(cell),
            FACINGS[ARROWS[tile.facing or "east"]],
            thing.radius,
        )
        for cell, tile in sketch.tiles()
        if (thing := rules.things.get(tile.thing or ""))
    )
