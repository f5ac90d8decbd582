"""What makes a map unplayable: slips in its drawing, and spots that cannot be reached."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from brawler.protocol.limits import LONGEST_ARENA_SIDE, MOST_MAP_THINGS
from brawler.protocol.portable_math import length, total
from brawler.protocol.units import Cell
from brawler.rules.maps.arenas import Arena, Terrain, rows_of
from brawler.rules.maps.layout import VOID_LEGEND, grounds_of
from brawler.rules.things import Thing

FEWEST_SPAWNS = 2
_MOST_FLAWS = 64
_BEYOND = "\n"


class Flaw(NamedTuple):
    cell: Cell
    cause: str


def find_flaws(arena: Arena, terrain: Terrain, things: Mapping[str, Thing]) -> list[Flaw]:
    """A thing that is not among the `things` is in nobody's way."""
    drawn = drawing_flaws(arena.map, terrain.legend | arena.legend)
    return drawn or list(islice(_placing_flaws(arena, terrain, things), _MOST_FLAWS))


def drawing_flaws(drawing: str, legend: Collection[str]) -> list[Flaw]:
    return list(islice(_drawing_flaws(rows_of(drawing), legend), _MOST_FLAWS))


def _drawing_flaws(rows: list[str], legend: Collection[str]) -> Iterator[Flaw]:
    most = LONGEST_ARENA_SIDE
    widths = [len(row) for row in rows[: most + 1]]
    width, limit = max(widths, key=widths.count), f"A map is at most {most} by {most}."
    # In a map that shows no void, a short row is far more likely a slip than a notch.
    outlined = any(void in row for void in VOID_LEGEND if void not in legend for row in rows)
    for row, symbols in enumerate(rows):
        if row == most:
            yield Flaw((0, row), f"this row is one too many. {limit}")
            return
        if len(symbols) != width and not outlined:
            cause = f"this row has {len(symbols)} tiles, but the others have {width}."
            hint = "" if "-" in legend else " For another outline, mark what is outside with '-'."
            yield Flaw((min(len(symbols), width), row), cause + hint)
        elif len(symbols) > most:
            yield Flaw((most, row), f"this tile is one too many. {limit}")
        for column, symbol in enumerate(symbols[:most]):
            if symbol not in legend and symbol not in VOID_LEGEND:
                known = " ".join(dict.fromkeys([*legend, "-"]))
                yield Flaw((column, row), f"unknown symbol '{symbol}'. The legend has: {known}")


def _placing_flaws(arena: Arena, terrain: Terrain, things: Mapping[str, Thing]) -> Iterator[Flaw]:
    grid, grounds = _grid_of(arena.map), grounds_of(terrain)
    legend = VOID_LEGEND | terrain.legend | arena.legend | {_BEYOND: VOID_LEGEND[" "]}
    legend = {symbol: legend[symbol] for symbol in grid.symbols}
    placed = grid.cells([symbol for symbol, tile in legend.items() if tile.thing])
    if len(placed) > MOST_MAP_THINGS:
        cause = f"a map holds at most {MOST_MAP_THINGS:,} things, and has {len(placed):,}."
        yield Flaw(placed[MOST_MAP_THINGS], cause)
    spawns = grid.cells([symbol for symbol, tile in legend.items() if tile.spot == "spawn"])
    if len(spawns) < FEWEST_SPAWNS:
        yield Flaw((0, 0), f"a map needs at least {FEWEST_SPAWNS} spawns, and has {len(spawns)}.")
        return
    under = {symbol: grounds.get(tile.ground or arena.floor) for symbol, tile in legend.items()}
    walkable = grid.bits([symbol for symbol, it in under.items() if not (it and it.solid)])
    for symbol, tile in legend.items():
        if (thing := things.get(tile.thing or "")) and "feet" in thing.blocks:
            walkable &= ~grid.widened(grid.bits([symbol]), thing.radius)
    mainland = seen = 0
    for spawn in map(grid.bit, spawns):
        if not spawn & seen:
            seen |= (region := grid.flooded(spawn, walkable))
            mainland = max(mainland, region, key=int.bit_count)
    for cell in grid.cells([symbol for symbol, tile in legend.items() if tile.spot]):
        symbol = grid.rows[cell[1]][cell[0]]
        spot, ground = legend[symbol].spot, under[symbol]
        if ground and ground.drop:
            yield Flaw(cell, f"this {spot} spot is over a drop.")
        elif not grid.bit(cell) & walkable:
            yield Flaw(cell, f"this {spot} spot is blocked.")
        elif not grid.bit(cell) & mainland:
            yield Flaw(cell, f"this {spot} spot cannot be reached from the others.")


class _Grid:
    """A set of tiles is the bits of one number, so a flood moves its whole front at once.

    Every map is checked at every launch, and with sets of cells that took a tenth of it.
    """

    def __init__(self, rows: list[str]) -> None:
        self.rows, self._stride = rows, max(map(len, rows)) + 1
        self.text = "".join(row.ljust(self._stride, _BEYOND) for row in rows)
        self.symbols = sorted(set(self.text))
        zeros = dict.fromkeys(map(ord, self.symbols), "0")
        self._bits = {
            symbol: int(self.text.translate(zeros | {ord(symbol): "1"})[::-1], 2)
            for symbol in self.symbols
        }
        self._within = ~self._bits[_BEYOND]

    def cells(self, symbols: list[str]) -> list[Cell]:
        found = re.finditer("|".join(map(re.escape, symbols)), self.text) if symbols else ()
        return [(it.start() % self._stride, it.start() // self._stride) for it in found]

    def bit(self, cell: Cell) -> int:
        return 1 << cell[1] * self._stride + cell[0]

    def bits(self, symbols: Collection[str]) -> int:
        return total(self._bits[symbol] for symbol in symbols)

    def widened(self, tiles: int, radius: float) -> int:
        """All whose centres are nearer than the radius to one of the tiles'."""
        within, wide = self._within, 0
        for row in range(int(radius) + 1):
            east = west = tiles << row * self._stride | tiles >> row * self._stride
            for column in range(int(radius) + 1):
                if length(complex(column, row)) < radius:
                    wide |= east | west
                east, west = east << 1 & within, west >> 1 & within
        return wide

    def flooded(self, reached: int, walkable: int) -> int:
        stride, before = self._stride, 0
        while reached != before:
            before = reached
            reached |= (before << 1 | before >> 1 | before << stride | before >> stride) & walkable
        return reached


@lru_cache(maxsize=128)
def _grid_of(drawing: str) -> _Grid:
    return _Grid(rows_of(drawing))
