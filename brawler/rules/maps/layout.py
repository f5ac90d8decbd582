"""An arena's ASCII map, read into tiles."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from brawler.protocol.frame import VOID_LOOK
from brawler.protocol.portable_math import length
from brawler.protocol.units import Cell, Vec, cell_of, centre_of
from brawler.rules.maps.arenas import Arena, Terrain, Tile
from brawler.rules.maps.grounds import Ground

# The void is not in terrain.yaml: files merge, so it would seep into anyone's own use of its names.
VOID = "(void)"
_VOID_GROUND = Ground(look=VOID_LOOK, solid=True, land=False)
VOID_LEGEND = dict.fromkeys("- ", Tile.model_construct(ground=VOID))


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


def _tiles(arena: Arena, terrain: Terrain) -> dict[Cell, Tile]:
    legend, rows = VOID_LEGEND | terrain.legend | arena.legend, arena.rows
    columns = range(max(map(len, rows)))
    return {
        (column, row): legend[symbols[column]] if column < len(symbols) else VOID_LEGEND[" "]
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
