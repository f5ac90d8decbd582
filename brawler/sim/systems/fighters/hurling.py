"""Strikes that lift and throw, and those that scatter whatever is loose."""

from brawler.protocol.events.combat import Grabbed, Hurled, Scattered
from brawler.protocol.portable_math import bearing, heading, length
from brawler.protocol.units import Entity, Vec, ticks, unit
from brawler.sim.combat import statuses
from brawler.sim.combat.stances import is_carried, is_dodging, is_uninterruptible, take_stance
from brawler.sim.core.components import Body, Stance, Swing
from brawler.sim.core.world import World
from brawler.sim.entities.things import has_room_for, place_thing
from brawler.sim.physics.motion import move
from brawler.sim.physics.visibility import reveal
from brawler.sim.traits.context import attacker

_TURN = 18
"""Degrees a tick, with a load."""
_LET_GO_AT = 1.0
"""Tiles ahead."""
_TORN_AWAY = 3.0
"""Tiles. A load that is so far off has been moved by something else."""


def lift(world: World, entity: Entity, swing: Swing, target: Entity) -> bool:
    """False if it cannot be lifted, and takes the hit where it stands."""
    if world.bodies[entity].aloft:
        return False
    if target in world.fighters and _can_be_lifted(world, target):
        take_stance(world, target, Stance.FREE)
        reveal(world, target)
        world.fighters[target].stop = 2
        swing.load = target
    elif target in world.things and world.thing_of(target).thrown_as:
        swing.load = _set_flying(world, entity, swing, target, world.bodies[entity].facing)
    if swing.load:
        swing.spent = swing.landed = True
        world.emit(Grabbed(world.ref(swing.load)))
    return swing.load is not None


def carry(world: World, entity: Entity, swing: Swing, load: Entity) -> bool:
    """True as a fighter is let go, which is when the strike hits it."""
    body, held, command = world.bodies[entity], world.bodies.get(load), world.command_of(entity)
    if held is None or body.aloft or length(held.at - body.at) > _TORN_AWAY:
        swing.load = None
        return False
    if wanted := command.aim or command.move:
        turn = max(-_TURN, min(_TURN, bearing(wanted / body.facing)))
        body.facing = unit(body.facing * heading(turn))
    strike = world.rules.strikes[swing.strike]
    swing.lifted_for += 1
    world.fighters[entity].clock = ticks(strike.windup)
    is_over = swing.lifted_for >= ticks(strike.grab)
    held.at, held.facing = body.at, body.facing
    world.arena.space.move(load, held.at)
    if is_over:
        swing.load = None
        world.emit(Hurled(world.ref(entity)))
    if fighter := world.fighters.get(load):
        # Two, because the count goes down before it next acts. If the grip fails, it is free.
        fighter.stop, held.velocity, held.shove, held.facing = 2, 0j, 0j, -body.facing
        if is_over:
            move(world, load, body.facing * _LET_GO_AT)
            # A dash ends any knockback, and whoever is held is sure to be hammering the button.
            fighter.dash_wait = max(fighter.dash_wait, ticks(strike.hit.flinch))
        return is_over
    held.velocity = body.facing * length(held.velocity)
    return False


def scatter(world: World, entity: Entity, swing: Swing, thing: Entity) -> None:
    body, loose = world.bodies[entity], world.bodies[thing]
    away = unit(loose.at - body.at, body.facing)
    if flight := world.missiles.get(thing):
        loose.facing, loose.velocity = away, away * length(loose.velocity)
        world.owners[thing] = attacker(world, entity).by(swing.means)
        flight.range, flight.passed = _range_of(world, thing), []
        flight.returning, flight.returned = False, True
        world.emit(Scattered(world.ref(thing)))
    elif flying := _set_flying(world, entity, swing, thing, away):
        if missile := world.thing_of(flying).missile:  # Nobody holds it, so it does not wait.
            world.bodies[flying].born = max(1, world.tick - ticks(missile.warning))
        world.emit(Scattered(world.ref(flying)))


def loose_things(world: World, entity: Entity, reach: float) -> list[Entity]:
    """Those in reach that a strike could scatter. Its own side's missiles fly on."""
    at, owner, kinds = world.bodies[entity].at, world.owners[entity], world.rules.things
    world.arena.work.done += len(world.things)
    return [
        other
        for other, name in world.things.items()
        if (
            not missile.tramples and owner.opposes(world.owners[other])
            if (missile := kinds[name].missile)
            else kinds[name].thrown_as and not kinds[name].loyal
        )
        and length(world.bodies[other].at - at) <= reach + world.bodies[other].radius
    ]


def _can_be_lifted(world: World, target: Entity) -> bool:
    return not (
        world.stats[target].unflinching
        or world.bodies[target].aloft
        or is_dodging(world, target)
        or is_uninterruptible(world, target)
        or statuses.has(world, target, "shields")
        or is_carried(world, target)
    )


def _set_flying(
    world: World, entity: Entity, swing: Swing, prop: Entity, way: Vec
) -> Entity | None:
    name = world.thing_of(prop).thrown_as
    if (
        name is None
        or not (kind := world.rules.things[name]).missile
        or not has_room_for(world, kind)
    ):
        return None
    body = Body(world.bodies[prop].at, way, kind.radius, world.tick)
    world.destroy(prop)
    return place_thing(world, name, body, attacker(world, entity).by(swing.means))


def _range_of(world: World, entity: Entity) -> float:
    return missile.range if (missile := world.thing_of(entity).missile) else 0
