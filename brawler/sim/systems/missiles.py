"""Missiles are swept along their whole path, so that none is fast enough to skip a wall."""

from brawler.protocol.units import Entity, unit
from brawler.rules.things import Missile
from brawler.sim.collision import BREAKABLES, FIGHTERS, MISSILES
from brawler.sim.components import Flight
from brawler.sim.endings import end_thing
from brawler.sim.harm import Blow, Outcome, can_harm, deliver
from brawler.sim.world import World


def fly_missiles(world: World) -> None:
    for entity, flight in list(world.flights.items()):
        missile = world.thing_of(entity).missile
        if missile is None or not _fly(world, entity, flight, missile):
            end_thing(world, entity)


def _fly(world: World, entity: Entity, flight: Flight, missile: Missile) -> bool:
    """False once it has come to its end."""
    body = world.bodies[entity]
    start, stride = body.at, body.velocity
    layers = MISSILES | (FIGHTERS | BREAKABLES if missile.hit else 0)
    for along, other in world.land.space.sweep(start, start + stride, body.radius, layers):
        if other in flight.passed or not can_harm(world, world.sides[entity], other):
            continue
        outcome = Outcome.MISSED
        if missile.hit:
            cause = world.things[entity]
            blow = Blow(missile.hit, world.sides[entity], cause, body.facing, flight.damage)
            outcome = deliver(world, blow, other)
        if outcome is Outcome.MISSED and other in world.fighters:
            flight.passed.append(other)
            continue
        body.at = world.land.inside(start + stride * along, 0.01)
        if outcome is Outcome.PARRIED:
            _send_back(world, entity, other, missile)
        return outcome is Outcome.PARRIED
    body.at = world.land.inside(start + stride, 0.01)
    world.land.space.move(entity, body.at)
    flight.range -= abs(stride)
    return flight.range > 0 and body.at == start + stride


def _send_back(world: World, entity: Entity, parrier: Entity, missile: Missile) -> None:
    body, flight = world.bodies[entity], world.flights[entity]
    thrower = world.bodies.get(world.sides[entity].fighter or 0)
    body.facing = unit(thrower.at - body.at, -body.facing) if thrower else -body.facing
    body.velocity = body.facing * abs(body.velocity)
    body.born = world.tick
    world.sides[entity] = world.sides[parrier]
    flight.range, flight.passed = missile.range, [parrier]
