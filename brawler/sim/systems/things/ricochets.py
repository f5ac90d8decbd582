"""A star whose thrower has `bounces` comes off what would have stopped it."""

from brawler.protocol.events.arena import Ricocheted
from brawler.protocol.means import Means
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec, dot, unit
from brawler.rules.things import Missile
from brawler.sim.core.world import World
from brawler.sim.spatial.collision import BREAKABLES, MISSILES

_SKIN, _FEELER = 0.05, 0.3


def bounces_off(world: World, entity: Entity, missile: Missile) -> bool:
    """For one that has been stopped short. False if it ends there."""
    body, flight, owner = world.bodies[entity], world.missiles[entity], world.owners[entity]
    thrower = world.fighter_of(owner)
    if thrower is None or owner.means is not Means.MISSILE or flight.range <= 0:
        return False
    if flight.bounces >= world.stats[thrower].bounces or not (away := _way_off(world, entity)):
        return False
    body.facing = unit(body.facing - 2 * dot(body.facing, away) * away)
    body.velocity = body.facing * length(body.velocity)
    body.at = world.arena.short_of_void(body.at, world.arena.inside(body.at + away * _SKIN, 0.01))
    world.arena.space.move(entity, body.at)
    flight.range, flight.passed, flight.bounces = missile.range, [], flight.bounces + 1
    world.emit(Ricocheted(world.ref(entity)))
    return True


def _way_off(world: World, entity: Entity) -> Vec:
    """Straight out from what it has met. 0 at the edge of a drop, where there is no wall."""
    body, arena = world.bodies[entity], world.arena
    met = arena.space.touching(body.at, body.radius + _SKIN, MISSILES | BREAKABLES, entity)
    if ahead := [away for _, _, away in met if dot(away, body.facing) < 0]:
        return ahead[0]
    if world.ground_at(body.at).drop:
        return 0j
    away = 0j
    for way in unit(body.facing.real), unit(body.facing.imag) * 1j:
        beyond = body.at + way * _FEELER
        if arena.inside(beyond, 0) != beyond or arena.is_void(beyond):
            away -= way
    return unit(away)
