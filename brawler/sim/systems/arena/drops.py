"""Over a drop a fighter teeters, and then falls. Things just fall."""

from brawler.protocol.events.arena import Fell, Recovered, Teetered
from brawler.protocol.portable_math import heading
from brawler.protocol.units import Entity, Vec, cell_of, ticks
from brawler.sim.combat.stances import blade_age, is_uninterruptible, take_stance
from brawler.sim.core.components import Fighter, Stance
from brawler.sim.core.queued import PendingDamage
from brawler.sim.core.world import World
from brawler.sim.entities.things import FALL_TICKS, wreck
from brawler.sim.systems.fighters.ground import blame_the_ground
from brawler.sim.traits.triggers import is_reprieved

_AROUND = [heading(45 * step) for step in range(8)]
_THINGS_EVERY = 5


def lose_footing(world: World) -> None:
    ground_map, rule = world.arena.ground_map, world.rules.combat.teeter
    for entity, fighter in world.fighters.items():
        if not (ground_map.drops or fighter.teeter):
            continue
        body = world.bodies[entity]
        is_safe = body.aloft or world.ended_at is not None or not ground_map.is_drop(body.at)
        if is_safe or _has_footing_at(world, body.at, rule.overhang):
            if fighter.teeter:
                fighter.teeter = 0
                world.emit(Recovered(world.ref(entity)))
        elif not (fighter.stop or _is_leaping(world, entity, fighter)):
            _teeter(world, entity, fighter)


def drop_things(world: World) -> None:
    ground_map = world.arena.ground_map
    if world.tick % _THINGS_EVERY or not ground_map.drops:
        return
    world.arena.work.done += len(world.things)
    for entity in (*world.things, *world.pickups):
        if _is_unsupported(world, entity):
            if entity in world.pickups:
                world.destroy(entity)
            elif world.thing_of(entity).falls:
                _tell(world, entity)
                wreck(world, entity, 1)
    for entity, remains in list(world.wrecks.items()):
        lies = remains.at + remains.flight
        if not remains.pit and world.tick > remains.since + FALL_TICKS and ground_map.is_drop(lies):
            del world.wrecks[entity]


def _is_unsupported(world: World, entity: Entity) -> bool:
    """A deck needs only one of its ends on the ground. A hole that will close takes no thing."""
    arena = world.arena
    if (deck := arena.ground_map.decks.get(entity)) is None:
        at = world.bodies[entity].at
        return arena.ground_map.is_drop(at) and not world.ground_at(at).covers
    ends = (deck.rule.ahead + deck.rule.length * side for side in (-0.5, 0.5))
    spots = (arena.inside(deck.at + deck.facing * end, 0.01) for end in ends)
    return all(cell_of(spot) in arena.ground_map.drops for spot in spots)


def _teeter(world: World, entity: Entity, fighter: Fighter) -> None:
    body, rule = world.bodies[entity], world.rules.combat.teeter
    if not fighter.teeter:
        take_stance(world, entity, Stance.FREE)
        body.velocity = 0j
        world.emit(Teetered(world.ref(entity), world.arena.ground_at(body.at)[0]))
        if world.tick >= fighter.saving_dash_at:
            fighter.dash_wait, fighter.saving_dash_at = 0, world.tick + ticks(rule.saving_dash)
    fighter.teeter += 1
    is_near = any(_has_footing_at(world, body.at, rule.reach * share) for share in (0.5, 1))
    if is_near and fighter.teeter <= ticks(rule.time):
        return
    if is_reprieved(world, entity, "fall"):
        fighter.teeter = 0
    else:
        cause, damage = _tell(world, entity), world.vitals[entity].full * 2
        owner = blame_the_ground(world, entity)
        world.pending_damage.append(PendingDamage(entity, owner, cause, damage, quiet=True))


def _tell(world: World, entity: Entity) -> str:
    name, _ = world.arena.ground_at(world.bodies[entity].at)
    world.emit(Fell(world.ref(entity), name))
    return name


def _is_leaping(world: World, entity: Entity, fighter: Fighter) -> bool:
    """In a dash, or in the lunge of a special."""
    age = blade_age(world, entity) if is_uninterruptible(world, entity) else None
    return fighter.stance is Stance.DASH or (age is not None and age >= 0)


def _has_footing_at(world: World, at: Vec, distance: float) -> bool:
    arena = world.arena
    spots = (arena.inside(at + way * distance, 0.01) for way in _AROUND)
    return any(
        cell_of(spot) in arena.pathfinder.ground and not arena.ground_map.is_drop(spot)
        for spot in spots
    )
