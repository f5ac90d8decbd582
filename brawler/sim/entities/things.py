"""How a thing enters the world, with a component for each of its traits."""

from collections.abc import Callable
from typing import TypeVar

from brawler.protocol.events.arena import Appeared
from brawler.protocol.portable_math import total
from brawler.protocol.units import TICK_RATE, Entity, Vec, cell_of, ticks
from brawler.rules.things import Thing
from brawler.sim.core.components import (
    NATURE,
    Body,
    Creature,
    Hunter,
    MissileState,
    NestState,
    Owner,
    RouteState,
    TrapState,
    Vitals,
    Wreck,
)
from brawler.sim.core.indexing import index
from brawler.sim.core.world import World
from brawler.sim.physics.motion import make_way, nearest_free_spot
from brawler.sim.spatial.collision import BREAKABLES, FEET, FIGHTERS
from brawler.sim.traits.stack import restack

# Rules can describe things that breed without end.
MOST_THINGS = 800
"""Beyond as many as the map has."""
MOST_WRECKS = 200
MOST_DRIFTING_SHADOWS = 32
MOST_DECKS = 48
FLIGHT_TICKS, FALL_TICKS = 22, 44
_WIDEST = 60

_PLACING = 150

Part = TypeVar("Part")


def add_thing(
    world: World, thing_id: str, at: Vec, facing: Vec = 1, owner: Owner = NATURE
) -> Entity | None:
    """Puts it as near to `at` as it fits. None if there is no room."""
    thing = world.rules.things[thing_id]
    radius = thing.radius + (thing.swell.roll(world.rng) if thing.swell else 0)
    radius = min(radius, _WIDEST)
    if not has_room_for(world, thing):
        return None
    spot: Vec | None = world.arena.inside(at, 0.05)
    if "feet" in thing.blocks:
        spot = nearest_free_spot(world, at, radius - 0.01, FEET | FIGHTERS | BREAKABLES)
    elif thing.wander or thing.hunt:
        spot = nearest_free_spot(world, at, radius)
    if spot is None or world.arena.is_void(spot):
        return None
    if thing.needs_land and not world.ground_at(spot).land:
        return None
    entity = place_thing(world, thing_id, Body(spot, facing, radius, world.tick), owner)
    if "feet" in thing.blocks and make_way(world):
        world.destroy(entity)
        return None
    world.emit(Appeared(world.ref(entity), thing_id))
    return entity


def has_room_for(world: World, thing: Thing) -> bool:
    if thing.deck and len(world.arena.ground_map.decks) >= MOST_DECKS:
        return False
    return thing.enabled and len(world.things) < MOST_THINGS + len(world.arena.layout.things)


def place_thing(world: World, thing_id: str, body: Body, owner: Owner = NATURE) -> Entity:
    entity = world.create(body, owner)
    world.things[entity] = thing_id
    thing = world.thing_of(entity)
    world.arena.work.done += _PLACING + (
        2 * len(world.things) if thing.shadow or thing.light else 0
    )
    equip(world, entity)
    if thing.double and (original := world.fighter_of(owner)):
        world.fighters[original].double = entity
    restack(world, entity)
    index(world, entity)
    return entity


def equip(world: World, entity: Entity) -> None:
    """Gives a thing the components that its rules call for, and takes away any others."""
    thing, body = world.thing_of(entity), world.bodies[entity]
    health, missile, lifetime = thing.health or 0, thing.missile, thing.lifetime

    def fit(store: dict[Entity, Part], trait: object, make: Callable[[], Part]) -> None:
        if not trait:
            store.pop(entity, None)
        elif entity not in store:
            store[entity] = make()

    fit(world.vitals, health, lambda: Vitals(health, health))
    fit(world.missiles, missile, lambda: MissileState(missile.range if missile else 0))
    fit(world.traps, thing.trap, lambda: TrapState(armed=world.owners[entity].fighter is None))
    fit(world.creatures, thing.wander or thing.touch, lambda: Creature(body.at))
    fit(
        world.expiries,
        lifetime,
        lambda: world.tick + ticks(lifetime.roll(world.rng) if lifetime else 0),
    )
    fit(world.routes, thing.route, lambda: _route_from(world, body.at, thing))
    fit(world.portals, thing.portal, lambda: None)
    fit(world.nests, thing.nest, NestState)
    fit(world.hunters, thing.hunt, Hunter)
    fit(world.lures, thing.lure, lambda: None)
    body.aloft = body.aloft or bool(thing.hunt and thing.hunt.flies)
    fit(world.pulses, thing.pulse, lambda: None)
    fit(world.remotes, thing.remote, lambda: None)
    fit(world.loose_stars, thing.stars, lambda: None)
    fit(world.doubles, thing.double, lambda: None)
    fit(world.stakes, thing.tether == "staked", lambda: owners_place(world, entity))
    fit(world.concealers, thing.conceals, lambda: None)
    may_cast = (
        entity in world.drifting_shadows or len(world.drifting_shadows) < MOST_DRIFTING_SHADOWS
    )
    fit(
        world.drifting_shadows,
        thing.moves and (thing.shadow or thing.light) and may_cast,
        lambda: None,
    )
    if missile:
        speed = missile.speed * world.owners[entity].might.missile_speed
        body.velocity = body.facing * speed / TICK_RATE
    elif not thing.walks:
        body.velocity = body.shove = 0j
    if vitals := world.vitals.get(entity):
        vitals.statuses = {
            name: left for name, left in vitals.statuses.items() if name in thing.catches
        }


def owners_place(world: World, entity: Entity) -> Vec:
    """Its own, once the owner has fallen."""
    return world.bodies[world.fighter_of(world.owners[entity]) or entity].at


def _route_from(world: World, at: Vec, thing: Thing) -> RouteState:
    tile = world.arena.layout.details.get(cell_of(at))
    distance = thing.route.distance if thing.route else 0
    if tile is None:
        return RouteState(at, distance, 0)
    return RouteState(at, distance if tile.travel is None else tile.travel, -ticks(tile.delay))


def stage_of(world: World, entity: Entity) -> int:
    """How many times a thing has crumbled."""
    vitals = world.vitals.get(entity)
    if vitals is None or vitals.health == vitals.full:
        return 0
    return total(vitals.health <= vitals.full * stage for stage in world.thing_of(entity).stages)


def wreck(world: World, entity: Entity, seconds: float, flight: Vec = 0j) -> None:
    """Takes any entity out of the fight, and leaves its remains on show for a while."""
    if seconds:
        who, radius = world.ref(entity), world.bodies[entity].radius
        ground_map, lands = world.arena.ground_map, who.at + flight
        world.arena.remove(entity)  # Or a deck would hold up its own remains.
        pit = ground_map.look_at(lands) if ground_map.is_drop(lands) else ""
        lasts = FALL_TICKS + FLIGHT_TICKS * bool(flight) if pit else ticks(seconds)
        until, tint = world.tick + lasts, world.tints.get(entity)
        if not pit or entity in world.fighters or world.thing_of(entity).falls:
            world.wrecks[entity] = Wreck(
                who.look, who.at, who.facing, radius, who.seat, world.tick, until, tint, flight, pit
            )
        if len(world.wrecks) > MOST_WRECKS:
            del world.wrecks[min(world.wrecks, key=lambda old: world.wrecks[old].until)]
    world.destroy(entity)
