"""Missiles are swept along their whole path, so that none is fast enough to skip a wall."""

from enum import Enum, auto

from brawler.protocol.events import Caught
from brawler.protocol.units import TICK_RATE, Entity, Vec, bearing, heading, ticks, unit
from brawler.rules.things import Missile, Return
from brawler.sim.combat.attack import Blow, Manner
from brawler.sim.combat.damage import Outcome, can_harm, deliver
from brawler.sim.combat.inventory import has_room
from brawler.sim.core.components import Body, Flight
from brawler.sim.core.world import World
from brawler.sim.effects.thing_death import end_thing
from brawler.sim.spatial.collision import BREAKABLES, FIGHTERS, MISSILES


class _Fate(Enum):
    FLIES_ON = auto()
    SPENT = auto()
    """It is out of range, or has met an obstacle."""
    STOPPED = auto()


def fly_missiles(world: World) -> None:
    for entity, flight in list(world.flights.items()):
        body, missile = world.bodies[entity], world.thing_of(entity).missile
        if missile is None or (missile.warning and world.tick - body.born < ticks(missile.warning)):
            continue
        if missile.steer or flight.returning:
            _bend(world, entity, flight, missile)
        fate = _fly(world, entity, flight, missile)
        if flight.returning and missile.returns and _is_caught(world, entity, missile.returns):
            world.destroy(entity)
        elif fate is _Fate.SPENT and missile.returns and not flight.returning:
            _point(body, -body.facing)
            flight.range, flight.passed, flight.returning = missile.returns.range, [], True
        elif fate is not _Fate.FLIES_ON:
            end_thing(world, entity)


def _fly(world: World, entity: Entity, flight: Flight, missile: Missile) -> _Fate:
    body, side = world.bodies[entity], world.sides[entity]
    start, stride = body.at, body.velocity
    layers = MISSILES | (FIGHTERS | BREAKABLES if missile.hit else 0)
    for along, other in world.land.space.sweep(start, start + stride, body.radius, layers):
        if (
            other == entity
            or other in flight.passed
            or (missile.lofted and other not in world.fighters and other not in world.hunters)
            or not can_harm(world, side, other, Manner.MISSILE)
        ):
            continue
        flight.passed.append(other)
        if fate := _meet(world, entity, flight, missile, other):
            body.at = world.land.inside(start + stride * along, 0.01)
            break
    else:
        body.at = world.land.inside(start + stride, 0.01)
        flight.range -= abs(stride)
        fate = _Fate.FLIES_ON if flight.range > 0 and body.at == start + stride else _Fate.SPENT
    world.land.space.move(entity, body.at)
    return fate


def _meet(
    world: World, entity: Entity, flight: Flight, missile: Missile, other: Entity
) -> _Fate | None:
    """None if it goes straight on."""
    outcome = Outcome.MISSED
    if missile.hit:
        side, way = world.sides[entity], world.bodies[entity].facing
        blow = Blow(missile.hit, Manner.MISSILE, side, world.things[entity], way, flight.damage)
        outcome = deliver(world, blow, other).outcome
    if other not in world.fighters and not (other in world.hunters and other in world.foes):
        through = (
            missile.tramples or flight.returning or (other in world.creatures and missile.pierces)
        )
        return None if through else _Fate.SPENT
    if outcome is Outcome.PARRIED:
        _send_back(world, entity, other, missile)
        return _Fate.FLIES_ON
    if outcome is Outcome.MISSED or (outcome is Outcome.LANDED and missile.pierces):
        return None
    return _Fate.STOPPED


def _point(body: Body, way: Vec) -> None:
    body.facing, body.velocity = way, way * abs(body.velocity)


def _bend(world: World, entity: Entity, flight: Flight, missile: Missile) -> None:
    body, owner = world.bodies[entity], world.owner_of(world.sides[entity])
    if owner is None:
        return
    command = world.command_of(owner)
    wanted, rate = command.aim or command.move, missile.steer
    if flight.returning and missile.returns:
        wanted, rate = world.bodies[owner].at - body.at, missile.returns.homing
    if wanted:
        most = rate / TICK_RATE
        _point(body, body.facing * heading(max(-most, min(most, bearing(wanted / body.facing)))))


def _is_caught(world: World, entity: Entity, returns: Return) -> bool:
    body, owner = world.bodies[entity], world.owner_of(world.sides[entity])
    if owner is None or returns.caught_as is None or not has_room(world, owner):
        return False
    if all(
        other != owner for _, other, _ in world.land.space.touching(body.at, body.radius, FIGHTERS)
    ):
        return False
    world.fighters[owner].powerups.append(returns.caught_as)
    world.emit(Caught(world.subject(owner), world.things[entity]))
    return True


def _send_back(world: World, entity: Entity, parrier: Entity, missile: Missile) -> None:
    body, flight = world.bodies[entity], world.flights[entity]
    thrower = world.owner_of(world.sides[entity])
    _point(
        body, unit(world.bodies[thrower].at - body.at, -body.facing) if thrower else -body.facing
    )
    world.sides[entity] = world.sides[parrier]
    flight.range, flight.passed, flight.returning = missile.range, [parrier], False
