"""What lies on each tile now, in the arena and in the backdrop round it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import pygame

from brawler.protocol.frame import FACINGS, VOID_LOOK, ArenaLook, TileView
from brawler.protocol.units import Cell, Vec
from brawler.view.recipes.themes import UNPAINTED, Paint, Theme

SIDES = {"top": (0, -1), "bottom": (0, 1), "left": (-1, 0), "right": (1, 0)}
_ROUND = (*SIDES.values(), (-1, -1), (1, -1), (-1, 1), (1, 1))
_LARGEST_HOLE = 40


class Changes(NamedTuple):
    floors: dict[Cell, str]
    """Tiles whose floor is new, each with its last."""
    edges: set[Cell]
    """Tiles that alter the land's outline, its walls or its bridges."""
    others: set[Cell]


class TileMap:
    """Ground at the map's edge goes on into the backdrop, so that a river runs off screen."""

    def __init__(self, arena: ArenaLook, theme: Theme) -> None:
        self.columns, self.rows = len(arena.grounds[0]), len(arena.grounds)
        self.arena, self.theme, self.base = arena, theme, next(iter(theme.grounds))
        self.pit_looks = {look for look, paint in theme.grounds.items() if paint.level == "pit"}
        self.liquid_looks = {look for look, paint in theme.grounds.items() if paint.liquid}
        self._first = {
            (x, y): look
            for y, row in enumerate(arena.grounds)
            for x, look in enumerate(row)
            if look != VOID_LOOK
        }
        self._first_pits = {at: it for at, it in self._first.items() if it in self.pit_looks}
        self.first_pit_looks = set(self._first_pits.values())
        self._outer = self._outer_pit()
        self.changed: dict[Cell, str] = {}
        self.marks: dict[Cell, str] = {}
        """Those that keep still."""
        self.upright: set[Cell] = set()
        """Spans that run from north to south."""
        self._spanned = self._pits_under_spans()
        self._beneath = self._floors_carried_on()
        self._open_air: set[Cell] = set()
        self.first_holes = self.holes = self._holes(self._first_pits)
        self._open_air = self._first_pits.keys() - self.holes
        self.has_pits = bool(self._first_pits)
        land = self._first.keys() - self._first_pits.keys() - self._spanned.keys()
        groups = _groups(land) if self.has_pits else ()
        self.islands = {at: index for index, group in enumerate(groups) for at in group}

    def paint(self, look: str) -> Paint:
        return self.theme.grounds.get(look, UNPAINTED)

    def is_inside(self, at: Cell) -> bool:
        return at in self._first

    def look(self, at: Cell) -> str:
        return self.changed.get(at) or self._first.get(at) or self.first_look(at)

    def first_look(self, at: Cell) -> str:
        if look := self._first.get(at):
            return look
        nearest = min(max(at[0], 0), self.columns - 1), min(max(at[1], 0), self.rows - 1)
        look = self._first.get(nearest, self.base)
        paint = self.paint(look)
        if paint.level in ("wall", "span") and self._outer:
            return self._outer
        return self.base if paint.stamp else look

    def pit(self, at: Cell) -> str | None:
        """The look of what lies far below here, if there is no land."""
        if (look := self.look(at)) in self.pit_looks:
            return look
        if at in self.changed:
            is_span = self.paint(look).level == "span"
            return self._first_pits.get(at) or self._spanned.get(at) if is_span else None
        return self._spanned.get(at)

    def floor(self, at: Cell) -> str:
        """What the land would look like here. A tile that falls away leaves this as it was."""
        if (look := self.changed.get(at)) and not self.pit(at):
            return look
        look = self._beneath.get(at) or self._first.get(at) or self.first_look(at)
        return self.base if look in self.pit_looks else look

    def facing(self, at: Cell) -> Vec:
        """Beyond the map, that of its edge. It is 0 for a tile that faces no way."""
        x, y = min(max(at[0], 0), self.columns - 1), min(max(at[1], 0), self.rows - 1)
        row = self.arena.facings[y] if y < len(self.arena.facings) else ""
        return FACINGS.get(row[x : x + 1], 0)

    def change(self, tiles: Sequence[TileView], marks: dict[Cell, str]) -> Changes:
        first = self._first
        changed = {at: it.look for it in tiles if first.get(at := it.cell, it.look) != it.look}
        remarked, self.marks = _differing(self.marks, marks), marks
        moved = _differing(self.changed, changed)
        before = {at: (self.floor(at), self.pit(at), self.look(at)) for at in moved}
        self.changed, floors, edges = changed, {}, set()
        for at, (floor, pit, look) in before.items():
            if floor != self.floor(at) or (at in self._first_pits and at not in self._beneath):
                floors[at] = floor
            was, now = self.paint(look), self.paint(self.look(at))
            is_reshaped = (was.level, was.edge) != (now.level, now.edge) and self.has_pits
            if pit != self.pit(at) or is_reshaped or {was.level, now.level} & {"wall", "span"}:
                edges.add(at)
        if edges:
            holes = self._holes([*self.first_holes, *changed])
            edges |= holes ^ self.holes
            self.holes, self.has_pits = holes, True
        return Changes(floors, edges, remarked | moved)

    def _outer_pit(self) -> str | None:
        """What lies behind a wall at the map's edge, in an arena that stands clear of the land."""
        xs, ys = (0, self.columns - 1), (0, self.rows - 1)
        border = Counter(it for (x, y), it in self._first_pits.items() if x in xs or y in ys)
        return border.most_common(1)[0][0] if border.total() >= self.columns else None

    def _pits_under_spans(self) -> dict[Cell, str]:
        """A bridge is over a pit only where it has one beside it."""
        spans = (at for at, look in self._first.items() if self.paint(look).level == "span")
        found: dict[Cell, str] = {}
        for group in _groups(spans):
            own, aside = set(group), 0
            for tile, (dx, dy) in product(group, SIDES.values()):
                at = tile
                while at in own:
                    at = at[0] + dx, at[1] + dy
                if pit := self._first_pits.get(at):
                    found[tile] = pit
                    aside += 1 if dx else -1
            if aside > 0:
                self.upright |= own
        return found

    def _floors_carried_on(self) -> dict[Cell, str]:
        """Past each edge, so that the land's outline can ease outward and still be painted."""
        if not self._first_pits:
            return {}
        known = {at: it for at, it in self._first.items() if self.paint(it).level == "floor"}
        carried: dict[Cell, str] = {}
        for _ in range(3):
            ring: dict[Cell, str] = {}
            for dx, dy in _ROUND:
                for (x, y), look in known.items():
                    at = x + dx, y + dy
                    if at not in ring and at not in carried and self._is_bare(at):
                        ring[at] = look
            carried |= ring
            known = ring
        return carried

    def _is_bare(self, at: Cell) -> bool:
        return self.paint(self.first_look(at)).level in ("pit", "wall") or at in self._spanned

    def _holes(self, starts: Iterable[Cell]) -> set[Cell]:
        """Pits that are small, and have land all round."""
        holes: set[Cell] = set()
        open_air: set[Cell] = set()
        for start in starts:
            if start in holes or start in open_air or not self.pit(start):
                continue
            found, is_open = [start], False
            for x, y in found:
                is_open = (x, y) in open_air or (x, y) in self._open_air
                if is_open := is_open or (x, y) not in self._first or len(found) > _LARGEST_HOLE:
                    break
                beside = ((x + dx, y + dy) for dx, dy in SIDES.values())
                found += [at for at in beside if at not in found and self.pit(at)]
            (open_air if is_open else holes).update(found)
        return holes


def tiles_of(area: pygame.Rect, margin: int = 0) -> list[Cell]:
    columns = range(area.left - margin, area.right + margin)
    return [(x, y) for y in range(area.top - margin, area.bottom + margin) for x in columns]


def _differing(one: Mapping[Cell, str], other: Mapping[Cell, str]) -> set[Cell]:
    return {at for at, _ in one.items() ^ other.items()}


def _groups(tiles: Iterable[Cell]) -> Iterator[list[Cell]]:
    """Of tiles that touch, from the top of the map down."""
    left = set(tiles)
    for start in sorted(left, key=lambda at: at[::-1]):
        if start in left:
            left.remove(start)
            group = [start]
            for x, y in group:
                beside = {(x + dx, y + dy) for dx, dy in SIDES.values()} & left
                left -= beside
                group += beside
            yield group
