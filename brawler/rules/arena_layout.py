"""An arena's ASCII map, read into tiles and checked for fair play."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from brawler.protocol.portable_math import length
from brawler.protocol.units import ARENA_COLUMNS, ARENA_ROWS, Cell, Vec, centre_of
from brawler.rules.arenas import Arena, Terrain, Tile
from brawler.rules.things import Thing

FEWEST_SPAWNS = 2


class ArenaLayout(NamedTuple):
    """Positions are the centres of tiles."""

    size: Vec
    grounds: tuple[tuple[str, ...], ...]
    things: tuple[tuple[str, Vec], ...]
    spawns: tuple[Vec, ...]
    powerup_spots: tuple[Vec, ...]


class Flaw(NamedTuple):
    cell: Cell
    cause: str


def lay_out(arena: Arena, terrain: Terrain) -> ArenaLayout:
    """The arena must be free of flaws."""
    tiles = _tiles(arena, terrain)
    columns, rows = len(arena.rows[0]), len(arena.rows)
    return ArenaLayout(
        size=complex(columns, rows),
        grounds=tuple(
            tuple(tiles[column, row].ground or arena.floor for column in range(columns))
            for row in range(rows)
        ),
        things=tuple((tile.thing, centre_of(cell)) for cell, tile in tiles.items() if tile.thing),
        spawns=tuple(map(centre_of, _spots(tiles, "spawn"))),
        powerup_spots=tuple(map(centre_of, _spots(tiles, "powerup"))),
    )


def find_flaws(arena: Arena, terrain: Terrain, things: Mapping[str, Thing]) -> list[Flaw]:
    return list(_drawing_flaws(arena, terrain)) or list(_spawn_flaws(arena, terrain, things))


def _tiles(arena: Arena, terrain: Terrain) -> dict[Cell, Tile]:
    legend = terrain.legend | arena.legend
    return {
        (column, row): legend[symbol]
        for row, symbols in enumerate(arena.rows)
        for column, symbol in enumerate(symbols)
    }


def _spots(tiles: dict[Cell, Tile], spot: str) -> list[Cell]:
    return [cell for cell, tile in tiles.items() if tile.spot == spot]


def _drawing_flaws(arena: Arena, terrain: Terrain) -> Iterator[Flaw]:
    legend = terrain.legend | arena.legend
    widths = [len(row) for row in arena.rows[: ARENA_ROWS + 1]]
    width = max(widths, key=widths.count)
    screen = f"is off screen. A map is at most {ARENA_COLUMNS} by {ARENA_ROWS}."
    for row, symbols in enumerate(arena.rows):
        if row == ARENA_ROWS:
            yield Flaw((0, row), f"this row {screen}")
            return
        if len(symbols) != width:
            cause = f"this row has {len(symbols)} tiles, but the others have {width}."
            yield Flaw((min(len(symbols), width), row), cause)
        elif width > ARENA_COLUMNS:
            yield Flaw((ARENA_COLUMNS, row), f"this tile {screen}")
        for column, symbol in enumerate(symbols[:ARENA_COLUMNS]):
            if symbol not in legend:
                known = " ".join(legend)
                yield Flaw((column, row), f"unknown symbol '{symbol}'. The legend has: {known}")


def _spawn_flaws(arena: Arena, terrain: Terrain, things: Mapping[str, Thing]) -> Iterator[Flaw]:
    tiles = _tiles(arena, terrain)
    spawns = _spots(tiles, "spawn")
    if len(spawns) < FEWEST_SPAWNS:
        yield Flaw((0, 0), f"a map needs at least {FEWEST_SPAWNS} spawns, and has {len(spawns)}.")
        return
    walkable = {
        cell
        for cell, tile in tiles.items()
        if not terrain.grounds[tile.ground or arena.floor].solid
    }
    for cell, tile in tiles.items():
        if tile.thing and "feet" in things[tile.thing].blocks:
            radius = things[tile.thing].radius
            span = range(-int(radius), int(radius) + 1)
            walkable -= {
                (cell[0] + x, cell[1] + y)
                for x in span
                for y in span
                if length(complex(x, y)) < radius
            }
    regions: list[set[Cell]] = []
    for spawn in spawns:
        if not any(spawn in region for region in regions):
            regions.append(_flood(spawn, walkable))
    mainland = max(regions, key=len)
    for cell in spawns + _spots(tiles, "powerup"):
        if cell not in walkable:
            yield Flaw(cell, f"this {tiles[cell].spot} spot is blocked.")
        elif cell not in mainland:
            yield Flaw(cell, f"this {tiles[cell].spot} spot cannot be reached from the others.")


def _flood(start: Cell, walkable: set[Cell]) -> set[Cell]:
    reached, frontier = {start}, [start]
    while frontier:
        x, y = frontier.pop()
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near in walkable and near not in reached:
                reached.add(near)
                frontier.append(near)
    return reached
