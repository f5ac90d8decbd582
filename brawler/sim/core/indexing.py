"""Makes an entity known to the arena's indexes."""

import math
from itertools import product

from brawler.protocol.portable_math import total
from brawler.protocol.units import Entity, cell_of, centre_of
from brawler.sim.core.arena import ArenaIndex
from brawler.sim.core.ground_map import PlacedDeck, cell_at
from brawler.sim.core.levers import lever_of
from brawler.sim.core.routes import stops_of
from brawler.sim.core.world import World
from brawler.sim.spatial.collision import BREAKABLES, FEET, FIGHTERS, MISSILES, SIGHT, WINGS

_LAYERS = {"feet": FEET, "missiles": MISSILES, "sight": SIGHT}


def index(world: World, entity: Entity) -> None:
    body, layers, square, bulk = world.bodies[entity], 0, False, 1.0
    if entity in world.fighters:
        layers, bulk = FIGHTERS, world.stats[entity].bulk
    elif entity in world.things:
        thing = world.thing_of(entity)
        layers = total({_LAYERS[name] for name in thing.blocks}) | BREAKABLES * bool(thing.health)
        layers |= WINGS * (thing.tall and "feet" in thing.blocks)
        square, bulk = thing.square, world.stats[entity].bulk if thing.walks else 1
        if (thing.shadow or thing.light) and (not thing.moves or entity in world.drifting_shadows):
            world.arena.shadow_map.add(entity, body.at, thing.shadow, thing.light)
        world.arena.view_cache.add(entity)
        if thing.deck:
            _lay_deck(world, entity, PlacedDeck(body.at, body.facing, thing.deck))
        if thing.health and not thing.moves and (lever := lever_of(world, thing, body.at)):
            world.arena.levers[entity] = lever
    world.arena.add(entity, body.at, body.radius * bulk, layers, square=square)


def index_afresh(world: World) -> None:
    world.arena = ArenaIndex(world.rules, world.arena.arena_id, world.arena.layout)
    for key, tile in world.tiles.items():
        world.arena.set_tile(cell_at(key), tile)
    for entity in world.bodies:
        index(world, entity)


def _lay_deck(world: World, entity: Entity, deck: PlacedDeck) -> None:
    arena, route = world.arena, world.thing_of(entity).route
    stops = stops_of(route, world.routes[entity], deck.facing, arena.size) if route else [deck.at]
    span = math.ceil(deck.rule.ahead + max(deck.rule.length, deck.rule.width) / 2)
    steps = [complex(x, y) for x, y in product(range(-span, span + 1), repeat=2)]
    cells = {
        cell: None
        for stop in stops
        for cell in (cell_of(stop + step) for step in steps)
        if cell in arena.pathfinder.ground and deck._replace(at=stop).holds(centre_of(cell))
    }
    arena.work.done += 3 * len(stops) * len(steps)
    arena.ground_map.decks[entity] = deck
    arena.pathfinder.bridge(entity, list(cells))
