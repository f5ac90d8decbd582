"""The one way in which ground changes."""

import math
from collections.abc import Iterator

from brawler.protocol.events.arena import GroundChanged
from brawler.protocol.events.base import EntityRef
from brawler.protocol.means import Means
from brawler.protocol.portable_math import length
from brawler.protocol.units import Cell, Vec, cell_of, centre_of, ticks
from brawler.sim.core.components import NATURE, Owner
from brawler.sim.core.ground_map import ChangedTile, CoveredTile, key_of
from brawler.sim.core.queued import PendingDamage
from brawler.sim.core.world import World
from brawler.sim.spatial.collision import BREAKABLES

_A_CHANGE = 60
_MOST_TOLD = 10
"""A tick with more events than this tells of no more tiles."""
_CATCHES_WITHIN = 0.8


def start_tile_clocks(world: World) -> None:
    start, ground_map = ticks(world.rules.match.countdown), world.arena.ground_map
    for (x, y), name in ground_map.tiles():
        if (ground := ground_map.grounds[y][x]).lasts and not ground.solid:
            until = start + ticks(ground.lasts + ground_map.delay((x, y)))
            set_tile(world, (x, y), ChangedTile(name, start, max(1, until), NATURE))


def set_tile(world: World, cell: Cell, tile: ChangedTile) -> None:
    world.tiles[key_of(cell)] = tile
    world.arena.set_tile(cell, tile)
    if tile.until:
        world.next_tile_change = min(tile.until, world.next_tile_change or tile.until)


def change_tile(world: World, cell: Cell, name: str, by: Owner) -> None:
    """Props that stand by catch the new ground's statuses."""
    ground, arena, at = world.rules.terrain.grounds[name], world.arena, centre_of(cell)
    if ground.solid or cell not in arena.pathfinder.ground or world.ended_at is not None:
        return
    arena.work.done += _A_CHANGE
    if len(world.events) < _MOST_TOLD:
        world.emit(GroundChanged(EntityRef(0, None, arena.ground_map.look_at(at), at, 1), name))
    by = Owner(by.team, by.seat, by.fighter, means=by.means if by.means is Means.CLOSING else None)
    until = world.tick + max(1, ticks(ground.lasts)) if ground.lasts else 0
    under = _under_any_cover(world, cell) if ground.covers else None
    if under and under.until:  # A tide or a trapdoor keeps its own time.
        until = min(until, under.until)
    set_tile(world, cell, ChangedTile(name, world.tick, until, by, under))
    if ground.statuses:
        given = tuple((status, ticks(seconds)) for status, seconds in ground.statuses.items())
        for _, prop, _ in arena.space.touching(at, _CATCHES_WITHIN, BREAKABLES):
            world.pending_damage.append(PendingDamage(prop, by, name, statuses=given))


def disturb(world: World, cell: Cell, how: str, by: Owner) -> None:
    """The tile changes if its ground says what it `becomes`. A signal gets through any cover."""
    if cell not in world.arena.pathfinder.ground:
        return
    ground = world.arena.grounds[cell[1]][cell[0]]
    if ground.covers and how == "signal" and how not in ground.becomes:
        ground = world.rules.terrain.grounds[_under_any_cover(world, cell).ground]
    if name := ground.becomes.get(how):
        change_tile(world, cell, name, by)


def takes_a_cover(world: World, cell: Cell) -> bool:
    if cell not in world.arena.pathfinder.ground:
        return False
    ground = world.rules.terrain.grounds[_under_any_cover(world, cell).ground]
    return not (ground.drop or ground.statuses)


def uncover(world: World, cell: Cell) -> None:
    if (tile := world.tiles.get(key_of(cell))) and tile.under:
        set_tile(world, cell, ChangedTile(*tile.under))


def _under_any_cover(world: World, cell: Cell) -> CoveredTile:
    if tile := world.tiles.get(key_of(cell)):
        return tile.under or CoveredTile(*tile[:4])
    return CoveredTile(world.arena.ground_map.names[cell[1]][cell[0]], 0, 0, NATURE)


def disturb_round(world: World, at: Vec, radius: float, how: str, by: Owner) -> None:
    if how in world.rules.disturbances:
        for cell in cells_round(world, at, radius):
            disturb(world, cell, how, by)


def cells_round(world: World, at: Vec, radius: float) -> Iterator[Cell]:
    """That of the place itself, and those whose centres are within the radius."""
    own, span = cell_of(at), math.ceil(radius)
    world.arena.work.done += 4 * span * span
    for y in range(own[1] - span, own[1] + span + 1):
        for x in range(own[0] - span, own[0] + span + 1):
            if (x, y) == own or length(centre_of((x, y)) - at) <= radius:
                yield x, y


def changed_by(world: World, at: Vec) -> Owner:
    tile = world.tiles.get(key_of(cell_of(at)))
    return tile.by if tile else NATURE
