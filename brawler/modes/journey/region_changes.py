"""What has been felled, opened, burnt or left standing in a region, so that it stays so."""

from brawler.modes.journey.state import journey_of
from brawler.protocol.journey import MapEntry, PlacedThing, RegionSave
from brawler.protocol.units import Entity, cell_of, unit
from brawler.sim.core.components import NATURE, Body
from brawler.sim.core.ground_map import ChangedTile, cell_at
from brawler.sim.core.world import World
from brawler.sim.entities.things import has_room_for, place_thing
from brawler.sim.physics.tiles import set_tile

_MOST_PLACED = 400


def record(world: World) -> RegionSave:
    """Wildlife comes back. So does a mechanism that is in the middle of its turn."""
    things, layout, last = world.rules.things, world.arena.layout, journey_of(world).last_mapped
    there = {_entry(world, it) for it in world.things if it <= last}
    turning = {cell_of(world.bodies[it].at) for it in world.expiries if _is_turning(world, it)}
    mapped = (MapEntry(name, *cell_of(at)) for name, at in layout.things if not things[name].moves)
    placed = [it for it in world.things if it > last and _stays(world, it)]
    lasting = ((tile.under or tile, *cell_at(key)) for key, tile in world.tiles.items())
    return RegionSave(
        gone=tuple(it for it in mapped if it not in there and it[1:] not in turning),
        placed=tuple(_placed(world, it) for it in placed[:_MOST_PLACED]),
        tiles=tuple(
            MapEntry(tile.ground, x, y)
            for tile, x, y in lasting
            if not tile.until and tile.ground != layout.grounds[y][x]
        ),
    )


def restore(world: World, save: RegionSave) -> None:
    """Whatever no longer fits the map is passed over."""
    gone, arena = set(save.gone), world.arena
    for entity in [it for it in world.things if _entry(world, it) in gone]:
        world.destroy(entity)
    for name, x, y in save.tiles:
        if (x, y) in arena.pathfinder.ground and not world.rules.terrain.grounds[name].solid:
            set_tile(world, (x, y), ChangedTile(name, 0, 0, NATURE))
    for it in save.placed:
        thing, at = world.rules.things[it.thing], complex(it.x, it.y)
        is_on_the_map = arena.inside(at, 0.01) == at and cell_of(at) in arena.pathfinder.ground
        if is_on_the_map and has_room_for(world, thing):
            facing = unit(complex(it.facing_x, it.facing_y), 1)
            place_thing(world, it.thing, Body(at, facing, thing.radius, 0))
    arena.survey()


def _entry(world: World, entity: Entity) -> MapEntry:
    return MapEntry(world.things[entity], *cell_of(world.bodies[entity].at))


def _is_turning(world: World, entity: Entity) -> bool:
    """On its way to being something else, or as a falling tree, to leaving something."""
    ending = world.thing_of(entity).on_end
    left = ending.first("spawn")
    return bool(ending.first("become") or (left and world.rules.things[left.thing].deck))


def _stays(world: World, entity: Entity) -> bool:
    thing = world.thing_of(entity)
    return not (thing.moves or thing.lifetime or thing.trap or thing.stars or thing.pulse)


def _placed(world: World, entity: Entity) -> PlacedThing:
    at, facing = world.bodies[entity].at, complex(world.bodies[entity].facing)
    return PlacedThing(world.things[entity], at.real, at.imag, facing.real, facing.imag)
