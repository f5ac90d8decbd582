"""Effects that move a fighter at once, through anything."""

from brawler.protocol.events.powers import Teleported
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec, unit
from brawler.rules.composing.effects import Swap, Teleport
from brawler.sim.core.queued import EffectContext
from brawler.sim.core.world import World
from brawler.sim.effects.budget import spend
from brawler.sim.physics.motion import nearest_free_spot
from brawler.sim.physics.visibility import is_visible

_SEARCH_COST = 4
_A_STUMBLE = 1.0
"""Tiles. A shorter move is not told of."""
_AT_THE_BACK = 0.8
"""Tiles from the other's body."""


def teleport(world: World, rule: Teleport, context: EffectContext) -> None:
    if (entity := context.helped.entity) not in world.fighters:
        return
    if rule.place != "behind":
        at = world.rng.choice(world.arena.layout.spawns) if rule.place == "spawn" else context.at
        _send(world, entity, at + context.facing * rule.ahead)
    elif context.other.entity != entity and (other := world.bodies.get(context.other.entity)):
        _send(world, entity, other.at - other.facing * (other.radius + _AT_THE_BACK - rule.ahead))
        body = world.bodies[entity]
        body.facing = unit(other.at - body.at, body.facing)


def swap(world: World, rule: Swap, context: EffectContext) -> None:
    one, other = context.helped.entity, context.other.entity
    if one not in world.fighters:
        return
    if other in (one, context.source.entity):
        other = _nearest_enemy(world, one, rule.range)
    if other in world.fighters or (other in world.things and _walks(world, other)):
        here, there = world.bodies[one].at, world.bodies[other].at
        _send(world, one, there)
        _send(world, other, here)


def _walks(world: World, entity: Entity) -> bool:
    return bool(world.thing_of(entity).stats.move_speed)


def _nearest_enemy(world: World, entity: Entity, within: float) -> Entity:
    at, owner = world.bodies[entity].at, world.owners[entity]
    world.arena.work.done += 4 * len(world.enemies)
    near = [
        (distance, other)
        for other in (*world.fighters, *world.enemies)
        if owner.opposes(world.owners[other])
        and (distance := length(world.bodies[other].at - at)) <= within
        and (other not in world.fighters or is_visible(world, other))
    ]
    return min(near, default=(0, 0))[1]


def _send(world: World, entity: Entity, near: Vec) -> None:
    body = world.bodies[entity]
    if not spend(world, _SEARCH_COST):
        return
    if spot := nearest_free_spot(world, world.arena.inside(near, body.radius), body.radius):
        if length(spot - body.at) >= _A_STUMBLE:
            world.emit(Teleported(world.ref(entity), spot))
        body.at, body.shove = spot, 0j
        world.arena.space.move(entity, spot)
