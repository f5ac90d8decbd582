"""What each tile is made of at this moment, and the decks that lie over some."""

import math
from collections.abc import Iterator
from math import trunc
from typing import NamedTuple

from brawler.protocol.frame import FACINGS, ArenaLook, TileView
from brawler.protocol.limits import LONGEST_ARENA_SIDE
from brawler.protocol.units import Cell, Entity, Vec
from brawler.rules.maps.arenas import Arena
from brawler.rules.maps.grounds import TIME, Ground
from brawler.rules.maps.layout import ArenaLayout, grounds_of
from brawler.rules.maps.moving_ground import Deck
from brawler.rules.root import Rules
from brawler.sim.core.components import Owner

_ARROWS = {"east": ">", "south": "v", "west": "<", "north": "^", None: "."}
_DECK = Ground(look="planks")
_PLAIN_LOOK = "grass"


class CoveredTile(NamedTuple):
    """A `ChangedTile` as it will be again."""

    ground: str
    since: int
    until: int
    by: Owner


class ChangedTile(NamedTuple):
    """Its ground lasts `until` a tick, or 0. Whoever it changed `by` is credited with its harm."""

    ground: str
    since: int
    until: int
    by: Owner
    under: CoveredTile | None = None


class PlacedDeck(NamedTuple):
    at: Vec
    facing: Vec
    rule: Deck

    def holds(self, at: Vec) -> bool:
        way, rule = (at - self.at) * self.facing.conjugate(), self.rule
        along, across = math.fabs(way.real - rule.ahead), math.fabs(way.imag)
        along, across = along * 2 / rule.length, across * 2 / rule.width
        return along * along + across * across <= 1 if rule.round else along <= 1 and across <= 1


def key_of(cell: Cell) -> int:
    return cell[0] + cell[1] * LONGEST_ARENA_SIDE


def cell_at(key: int) -> Cell:
    return key % LONGEST_ARENA_SIDE, key // LONGEST_ARENA_SIDE


class GroundMap:
    """`names` and `grounds` go by row, then column."""

    def __init__(self, rules: Rules, arena: Arena, layout: ArenaLayout) -> None:
        self._layout, self._kinds, self._perils = layout, grounds_of(rules.terrain), rules.perils
        self.names = [list(row) for row in layout.grounds]
        self.grounds = [[self._kinds[name] for name in row] for row in self.names]
        floor = self._kinds[arena.floor].look or _PLAIN_LOOK
        looks = tuple(tuple(each.look or floor for each in row) for row in self.grounds)
        self.look = ArenaLook(arena.name, arena.theme, looks, self._arrows())
        self.decks: dict[Entity, PlacedDeck] = {}
        self.perils: dict[Cell, float] = {}
        self.drops: dict[Cell, None] = {}
        self.felt: dict[Cell, str] = {}
        """The tiles that do something to whoever stands on them."""
        self.linked: dict[str, list[Cell]] = {}
        self._can_hide = False
        """Whether any tile has ever been cover."""
        self._views: dict[int, TileView] = {}
        self._listed: tuple[TileView, ...] | None = None
        lively = {name for name, it in self._kinds.items() if _is_lively(it)} | {
            name for name, peril in self._perils.items() if peril
        }
        for cell, name in self.tiles():
            if name in lively:
                self.set(cell, None)
        for cell, tile in layout.details.items():
            if tile.link:
                self.linked.setdefault(tile.link, []).append(cell)

    def tiles(self) -> Iterator[tuple[Cell, str]]:
        for row, names in enumerate(self.names):
            for column, name in enumerate(names):
                yield (column, row), name

    def set(self, cell: Cell, tile: ChangedTile | None) -> None:
        """None is as the map has it."""
        (x, y), key = cell, key_of(cell)
        name = self.names[y][x] = tile.ground if tile else self._layout.grounds[y][x]
        ground = self.grounds[y][x] = self._kinds[name]
        for store in self.perils, self.drops, self.felt:
            store.pop(cell, None)
        peril, own_look = self._perils.get(name, 0), self.look.grounds[y][x]
        if tile and tile.under:
            own_look = self._kinds[tile.under.ground].look or own_look
            if TIME not in ground.becomes:
                peril = max(peril, self._perils[tile.under.ground] / 2)
        if peril:
            self.perils[cell] = peril
        self._can_hide |= ground.hides
        if ground.drop:
            self.drops[cell] = None
        if ground.statuses or ground.has_traits or "step" in ground.becomes:
            self.felt[cell] = name
        look, self._listed = ground.look or own_look, None
        if ground.mark or look != self.look.grounds[y][x]:
            self._views[key] = TileView(key, look, ground.mark, *(tile[1:3] if tile else ()))
        else:
            self._views.pop(key, None)

    def ground_at(self, at: Vec) -> Ground:
        """Underfoot. The point must be inside the arena."""
        ground = self.grounds[trunc(at.imag)][trunc(at.real)]
        return _DECK if self.decks and not ground.land and self.is_on_deck(at) else ground

    def hides(self, at: Vec) -> bool:
        return self._can_hide and self.ground_at(at).hides

    def look_at(self, at: Vec) -> str:
        ground = self.ground_at(at)
        look = ground.look or (ground.covers and ground.mark)
        return look or self.look.grounds[trunc(at.imag)][trunc(at.real)]

    def is_on_deck(self, at: Vec) -> bool:
        return any(deck.holds(at) for deck in self.decks.values())

    def is_drop(self, at: Vec) -> bool:
        return (trunc(at.real), trunc(at.imag)) in self.drops and self.ground_at(at).drop

    def peril(self, at: Vec) -> float:
        peril = self.perils.get((trunc(at.real), trunc(at.imag)), 0.0)
        return 0.0 if peril and self.decks and self.ground_at(at) is _DECK else peril

    def facing(self, cell: Cell) -> Vec:
        tile = self._layout.details.get(cell)
        return FACINGS.get(_ARROWS[tile.facing if tile else None], 1)

    def link(self, cell: Cell) -> str | None:
        return tile.link if (tile := self._layout.details.get(cell)) else None

    def delay(self, cell: Cell) -> float:
        return tile.delay if (tile := self._layout.details.get(cell)) else 0

    @property
    def views(self) -> tuple[TileView, ...]:
        if self._listed is None:
            self._listed = tuple(sorted(self._views.values()))
        return self._listed

    def _arrows(self) -> tuple[str, ...]:
        arrows = {
            cell: _ARROWS[it.facing] for cell, it in self._layout.details.items() if it.facing
        }
        return tuple(
            "".join(arrows.get((x, y), ".") for x in range(len(row)))
            for y, row in enumerate(self.names if arrows else ())
        )


def _is_lively(ground: Ground) -> bool:
    return bool(
        ground.statuses or ground.has_traits or ground.becomes or ground.mark or ground.hides
    )
