"""Missiles are swept along their whole path, so that none is fast enough to skip a wall."""

from enum import Enum, auto

from brawler.protocol.events.arena import Caught
from brawler.protocol.means import Means
from brawler.protocol.portable_math import bearing, heading, length
from brawler.protocol.units import TICK_RATE, Entity, Vec, ticks, unit
from brawler.rules.things import Missile, Return
from brawler.sim.combat.attack import Attack, AttackKind
from brawler.sim.combat.damage import HitOutcome, can_harm, deliver
from brawler.sim.combat.inventory import has_room, hold
from brawler.sim.core.components import Body, MissileState, Stance
from brawler.sim.core.turns import in_turn
from brawler.sim.core.world import World
from brawler.sim.effects.thing_death import end_thing
from brawler.sim.physics.visibility import enemies_in_sight
from brawler.sim.physics.wind import wind_bend
from brawler.sim.spatial.collision import BREAKABLES, FIGHTERS, MISSILES
from brawler.sim.systems.things.ricochets import bounces_off
from brawler.sim.traits.context import attacker
from brawler.sim.traits.triggers import fire_from

_HOMING_CONE = 60
"""Degrees to either side, so that a missile that has been dodged flies on."""
_FASTEST_RALLY = 30 / TICK_RATE


class _Fate(Enum):
    FLIES_ON = auto()
    SPENT = auto()
    """It is out of range, or has met an obstacle."""
    STOPPED = auto()


def fly_missiles(world: World) -> None:
    if not world.missiles:
        return
    wind = wind_bend(world)
    for entity, flight in in_turn(world, "missiles", world.missiles.items()):
        body, missile = world.bodies[entity], world.thing_of(entity).missile
        if missile is None or (missile.warning and world.tick - body.born < ticks(missile.warning)):
            continue
        if missile.steer or flight.returning:
            _bend(world, entity, flight, missile)
        elif (thrower := world.fighter_of(world.owners[entity])) and world.stats[thrower].homing:
            _home(world, entity, flight, world.stats[thrower].homing)
        if wind and not missile.warning:
            _point(body, unit(body.velocity + wind, body.facing))
        fate = _fly(world, entity, flight, missile)
        if flight.returning and missile.returns and _is_caught(world, entity, missile.returns):
            world.destroy(entity)
        elif fate is _Fate.SPENT and missile.returns and not flight.returning:
            _point(body, -body.facing)
            flight.range, flight.passed, flight.returning = missile.returns.range, [], True
        elif fate is _Fate.STOPPED or (
            fate is _Fate.SPENT and not bounces_off(world, entity, missile)
        ):
            _end(world, entity)


def _end(world: World, entity: Entity) -> None:
    owner = world.owners[entity]
    if owner.means is Means.MISSILE and (thrower := world.fighter_of(owner)):
        fire_from(world, thrower, "star_spent", entity)
    end_thing(world, entity)


def _fly(world: World, entity: Entity, flight: MissileState, missile: Missile) -> _Fate:
    body, owner = world.bodies[entity], world.owners[entity]
    start, stride = body.at, body.velocity
    end = start + stride
    if world.arena.has_void and (brink := world.arena.short_of_void(start, end)) != end:
        stride = brink - start
    is_stray = flight.bounces and not world.mode_rules.cooperative
    layers = MISSILES | (FIGHTERS | BREAKABLES if missile.hit else 0)
    for along, other in world.arena.space.sweep(start, start + stride, body.radius, layers):
        if (
            other == entity
            or other in flight.passed
            or (missile.lofted and _is_cleared(world, other))
            or not (
                (is_stray and other in world.fighters)
                or can_harm(world, owner, other, AttackKind.MISSILE)
            )
        ):
            continue
        flight.passed.append(other)
        if fate := _meet(world, entity, flight, missile, other):
            body.at = world.arena.inside(start + stride * along, 0.01)
            break
    else:
        body.at = world.arena.inside(start + stride, 0.01)
        flight.range -= length(stride)
        fate = _Fate.FLIES_ON if flight.range > 0 and body.at == end else _Fate.SPENT
    if world.arena.has_void and world.arena.is_void(body.at):  # It has clipped a corner.
        body.at = start
    world.arena.space.move(entity, body.at)
    return fate


def _meet(
    world: World, entity: Entity, flight: MissileState, missile: Missile, other: Entity
) -> _Fate | None:
    """None if it goes straight on."""
    outcome = HitOutcome.MISSED
    if missile.hit:
        owner, body = attacker(world, entity), world.bodies[entity]
        thrower, cause = world.fighter_of(owner), world.things[entity]
        origin = world.bodies[thrower].at if thrower else body.at - body.facing * missile.range
        attack = Attack(
            missile.hit,
            AttackKind.MISSILE,
            owner,
            cause,
            body.facing,
            origin,
            entity,
            flight.damage,
        )
        outcome = deliver(world, attack, other).outcome
    if other not in world.fighters and not (other in world.hunters and other in world.enemies):
        through = (
            missile.tramples or flight.returning or (other in world.creatures and missile.pierces)
        )
        through = through or (other in world.things and world.thing_of(other).thin)
        return None if through else _Fate.SPENT
    if outcome is HitOutcome.PARRIED or (outcome is HitOutcome.BLOCKED and _mirrors(world, other)):
        _send_back(world, entity, other, missile)
        return _Fate.FLIES_ON
    if outcome is HitOutcome.MISSED or (outcome is HitOutcome.LANDED and missile.pierces):
        return None
    return _Fate.STOPPED


def _mirrors(world: World, entity: Entity) -> bool:
    fighter = world.fighters.get(entity)
    return bool(fighter and fighter.stance is Stance.GUARD and world.stats[entity].mirror)


def _point(body: Body, way: Vec) -> None:
    body.facing, body.velocity = way, way * length(body.velocity)


def _bend(world: World, entity: Entity, flight: MissileState, missile: Missile) -> None:
    body, thrower = world.bodies[entity], world.fighter_of(world.owners[entity])
    if thrower is None:
        return
    command = world.command_of(thrower)
    wanted, rate = command.aim or command.move, missile.steer
    if flight.returning and missile.returns:
        wanted, rate = world.bodies[thrower].at - body.at, missile.returns.homing
    _turn(body, wanted, rate)


def _home(world: World, entity: Entity, flight: MissileState, rate: float) -> None:
    body = world.bodies[entity]
    ways = enemies_in_sight(world, entity, flight.range, (body.facing, _HOMING_CONE))
    _turn(body, next(ways, 0j), rate)


def _turn(body: Body, wanted: Vec, rate: float) -> None:
    if wanted:
        most = rate / TICK_RATE
        _point(body, body.facing * heading(max(-most, min(most, bearing(wanted / body.facing)))))


def _is_caught(world: World, entity: Entity, returns: Return) -> bool:
    body, thrower = world.bodies[entity], world.fighter_of(world.owners[entity])
    if thrower is None or returns.caught_as is None or not has_room(world, thrower):
        return False
    if all(
        other != thrower
        for _, other, _ in world.arena.space.touching(body.at, body.radius, FIGHTERS)
    ):
        return False
    hold(world, thrower, [*world.fighters[thrower].powerups, returns.caught_as])
    world.emit(Caught(world.ref(thrower), world.things[entity]))
    return True


def _send_back(world: World, entity: Entity, parrier: Entity, missile: Missile) -> None:
    body, flight = world.bodies[entity], world.missiles[entity]
    thrower = world.fighter_of(world.owners[entity])
    _point(
        body, unit(world.bodies[thrower].at - body.at, -body.facing) if thrower else -body.facing
    )
    if (haste := world.stats[parrier].mirror) and length(body.velocity) < _FASTEST_RALLY:
        body.velocity *= haste
    flight.returned = True
    world.owners[entity] = attacker(world, parrier).by(world.owners[entity].deals)
    flight.range, flight.passed, flight.returning = missile.range, [parrier], False


def _is_cleared(world: World, other: Entity) -> bool:
    """By a missile that is lofted."""
    is_tall = other in world.things and world.thing_of(other).tall
    return not (is_tall or other in world.fighters or other in world.hunters)
