"""Makes an entity known to the arena's indexes."""

from brawler.protocol.portable_math import total
from brawler.protocol.units import Entity
from brawler.sim.core.arena import ArenaIndex
from brawler.sim.core.world import World
from brawler.sim.spatial.collision import BREAKABLES, FEET, FIGHTERS, MISSILES, SIGHT

_LAYERS = {"feet": FEET, "missiles": MISSILES, "sight": SIGHT}


def index(world: World, entity: Entity) -> None:
    body, layers, square, bulk = world.bodies[entity], 0, False, 1.0
    if entity in world.fighters:
        layers, bulk = FIGHTERS, world.stats[entity].bulk
    elif entity in world.things:
        thing = world.thing_of(entity)
        layers = total({_LAYERS[name] for name in thing.blocks}) | BREAKABLES * bool(thing.health)
        square = thing.square
        if (thing.shadow or thing.light) and (not thing.moves or entity in world.drifting_shadows):
            world.arena.shadow_map.add(entity, body.at, thing.shadow, thing.light)
        world.arena.view_cache.add(entity)
    world.arena.add(entity, body.at, body.radius * bulk, layers, square=square)


def index_afresh(world: World) -> None:
    world.arena = ArenaIndex(world.rules, world.arena.arena_id, world.arena.layout)
    for entity in world.bodies:
        index(world, entity)
