"""An arena's ASCII map, read into tiles and checked for fair play."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from brawler.protocol.frame import VOID_LOOK
from brawler.protocol.limits import LONGEST_ARENA_SIDE, MOST_MAP_THINGS
from brawler.protocol.portable_math import length
from brawler.protocol.units import Cell, Vec, cell_of, centre_of
from brawler.rules.arenas import Arena, Terrain, Tile, rows_of
from brawler.rules.grounds import Ground
from brawler.rules.things import Thing

FEWEST_SPAWNS = 2
_MOST_FLAWS = 64

# The void is not in terrain.yaml: files merge, so it would seep into anyone's own use of its names.
VOID = "(void)"
_VOID_GROUND = Ground(look=VOID_LOOK, solid=True, land=False)
_VOID_LEGEND = dict.fromkeys("- ", Tile.model_construct(ground=VOID))


class ArenaLayout(NamedTuple):
    """Positions are the centres of tiles."""

    size: Vec
    grounds: tuple[tuple[str, ...], ...]
    things: tuple[tuple[str, Vec], ...]
    spawns: tuple[Vec, ...]
    powerup_spots: tuple[Vec, ...]
    middle: Vec
    """Where the outline leaves the map's centre out of reach, the nearest tile that is not."""
    radius: float
    """From the `middle` to the farthest corner of the outline."""
    respawns: tuple[Vec, ...]
    """With the `spawns`."""
    details: Mapping[Cell, Tile]
    """The tiles that face a way, or have a link, a delay or a travel."""
    landmarks: Mapping[str, Vec]
    """Of several tiles with one name, the last."""


class Flaw(NamedTuple):
    cell: Cell
    cause: str


def grounds_of(terrain: Terrain) -> dict[str, Ground]:
    """All that a layout can name."""
    return terrain.grounds | {VOID: _VOID_GROUND}


def lay_out(arena: Arena, terrain: Terrain) -> ArenaLayout:
    """The arena must be free of flaws."""
    tiles = _tiles(arena, terrain)
    columns, rows = max(map(len, arena.rows)), len(arena.rows)
    middle, radius = _bounding_circle(arena, terrain, tiles, complex(columns, rows))
    return ArenaLayout(
        size=complex(columns, rows),
        grounds=tuple(
            tuple(tiles[column, row].ground or arena.floor for column in range(columns))
            for row in range(rows)
        ),
        things=tuple((tile.thing, centre_of(cell)) for cell, tile in tiles.items() if tile.thing),
        spawns=tuple(map(centre_of, _spots(tiles, "spawn"))),
        powerup_spots=tuple(map(centre_of, _spots(tiles, "powerup"))),
        middle=middle,
        radius=radius,
        respawns=tuple(map(centre_of, _spots(tiles, "spawn") + _spots(tiles, "respawn"))),
        details={
            cell: tile
            for cell, tile in tiles.items()
            if tile.facing or tile.link or tile.delay or tile.travel is not None
        },
        landmarks={tile.landmark: centre_of(cell) for cell, tile in tiles.items() if tile.landmark},
    )


def find_flaws(arena: Arena, terrain: Terrain, things: Mapping[str, Thing]) -> list[Flaw]:
    """A thing that is not among the `things` is in nobody's way."""
    drawn = drawing_flaws(arena.map, terrain.legend | arena.legend)
    return drawn or list(islice(_placing_flaws(arena, terrain, things), _MOST_FLAWS))


def drawing_flaws(drawing: str, legend: Collection[str]) -> list[Flaw]:
    return list(islice(_drawing_flaws(rows_of(drawing), legend), _MOST_FLAWS))


def _tiles(arena: Arena, terrain: Terrain) -> dict[Cell, Tile]:
    legend, rows = _VOID_LEGEND | terrain.legend | arena.legend, arena.rows
    columns = range(max(map(len, rows)))
    return {
        (column, row): legend[symbols[column]] if column < len(symbols) else _VOID_LEGEND[" "]
        for row, symbols in enumerate(rows)
        for column in columns
    }


def _spots(tiles: dict[Cell, Tile], spot: str) -> list[Cell]:
    return [cell for cell, tile in tiles.items() if tile.spot == spot]


def _walkable(arena: Arena, terrain: Terrain, tiles: dict[Cell, Tile]) -> set[Cell]:
    solid = {name for name, ground in grounds_of(terrain).items() if ground.solid}
    return {cell for cell, tile in tiles.items() if (tile.ground or arena.floor) not in solid}


def _drops(arena: Arena, terrain: Terrain, tiles: dict[Cell, Tile]) -> set[Cell]:
    drops = {name for name, ground in terrain.grounds.items() if ground.drop}
    return {cell for cell, tile in tiles.items() if (tile.ground or arena.floor) in drops}


def _bounding_circle(
    arena: Arena, terrain: Terrain, tiles: dict[Cell, Tile], size: Vec
) -> tuple[Vec, float]:
    drops, middle = _drops(arena, terrain, tiles), size / 2
    within = [cell for cell, tile in tiles.items() if tile.ground != VOID and cell not in drops]
    refuges = _spots(tiles, "refuge")
    if len(within) == len(tiles) and not refuges:
        return middle, length(middle)
    mainland = flood(_spots(tiles, "spawn")[:1], _walkable(arena, terrain, tiles)) - drops
    if refuges:
        middle = (centre_of(refuges[0]) + centre_of(refuges[-1])) / 2
    elif any(cell_of(middle + way) not in mainland for way in (0, -0.1, -0.1j, -0.1 - 0.1j)):
        middle = min(map(centre_of, sorted(mainland)), key=lambda at: length(at - size / 2))
    return middle, max(length(centre_of(cell) - middle) for cell in within) + length(0.5 + 0.5j)


def _drawing_flaws(rows: list[str], legend: Collection[str]) -> Iterator[Flaw]:
    most = LONGEST_ARENA_SIDE
    widths = [len(row) for row in rows[: most + 1]]
    width, limit = max(widths, key=widths.count), f"A map is at most {most} by {most}."
    # In a map that shows no void, a short row is far more likely a slip than a notch.
    outlined = any(void in row for void in _VOID_LEGEND if void not in legend for row in rows)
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
            if symbol not in legend and symbol not in _VOID_LEGEND:
                known = " ".join(dict.fromkeys([*legend, "-"]))
                yield Flaw((column, row), f"unknown symbol '{symbol}'. The legend has: {known}")


def _placing_flaws(arena: Arena, terrain: Terrain, things: Mapping[str, Thing]) -> Iterator[Flaw]:
    tiles = _tiles(arena, terrain)
    placed = [cell for cell, tile in tiles.items() if tile.thing]
    if len(placed) > MOST_MAP_THINGS:
        cause = f"a map holds at most {MOST_MAP_THINGS:,} things, and has {len(placed):,}."
        yield Flaw(placed[MOST_MAP_THINGS], cause)
    spawns = _spots(tiles, "spawn")
    if len(spawns) < FEWEST_SPAWNS:
        yield Flaw((0, 0), f"a map needs at least {FEWEST_SPAWNS} spawns, and has {len(spawns)}.")
        return
    walkable = _walkable(arena, terrain, tiles)
    for cell, tile in tiles.items():
        if tile.thing and tile.thing in things and "feet" in things[tile.thing].blocks:
            radius = things[tile.thing].radius
            span = range(-int(radius), int(radius) + 1)
            walkable -= {
                (cell[0] + x, cell[1] + y)
                for x in span
                for y in span
                if length(complex(x, y)) < radius
            }
    regions: list[set[Cell]] = []
    seen: set[Cell] = set()
    for spawn in spawns:
        if spawn not in seen:
            regions.append(flood([spawn], walkable))
            seen |= regions[-1]
    mainland, drops = max(regions, key=len), _drops(arena, terrain, tiles)
    for cell in (cell for cell, tile in tiles.items() if tile.spot):
        if cell in drops:
            yield Flaw(cell, f"this {tiles[cell].spot} spot is over a drop.")
        elif cell not in walkable:
            yield Flaw(cell, f"this {tiles[cell].spot} spot is blocked.")
        elif cell not in mainland:
            yield Flaw(cell, f"this {tiles[cell].spot} spot cannot be reached from the others.")


def flood(starts: Iterable[Cell], walkable: set[Cell]) -> set[Cell]:
    reached = set(starts)
    frontier = list(reached)
    while frontier:
        x, y = frontier.pop()
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near in walkable and near not in reached:
                reached.add(near)
                frontier.append(near)
    return reached
