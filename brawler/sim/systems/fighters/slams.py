"""Whoever is knocked hard into a wall, a prop or another fighter is hurt by it."""

from brawler.protocol.events.combat import Pinned, Slammed
from brawler.protocol.means import Means
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec, dot, unit
from brawler.rules.composing.effects import Hit
from brawler.sim.combat import statuses
from brawler.sim.combat.attack import Attack, AttackKind
from brawler.sim.combat.damage import HitOutcome, can_harm, deliver
from brawler.sim.core.components import NATURE, Owner
from brawler.sim.core.world import World
from brawler.sim.spatial.collision import FEET, FIGHTERS
from brawler.sim.systems.fighters.movement import SHOVE_KEPT
from brawler.sim.traits.triggers import fire

_HEAD_ON = 0.6
"""The cosine of the most glancing angle that still counts."""
_SKIN, _BOUNCE = 0.03, -0.2
_STRUCK_WITHIN = 45
"""Ticks. Any longer ago, and it was the arena that did the knocking."""


def slam_fighters(world: World) -> None:
    rule = world.rules.combat.slam
    for entity, fighter in world.fighters.items():
        body = world.bodies[entity]
        if not body.shove or fighter.stop or body.aloft or not world.stats[entity].slam_damage:
            continue
        if (left := length(body.shove) / (1 - SHOVE_KEPT)) < rule.least:
            continue
        way, space = unit(body.shove), world.arena.space
        elbows = body.radius + world.rules.combat.spacing.room
        met = space.touching(body.at, body.radius + _SKIN, FEET)
        for _, other, away in met + space.touching(body.at, elbows, FIGHTERS, entity):
            beyond = body.at - away * (body.radius + 2 * _SKIN)
            is_real = not world.arena.is_void(beyond)
            if is_real and dot(away, way) < -_HEAD_ON and _slam(world, entity, other, way, left):
                break


def _slam(world: World, entity: Entity, other: Entity, way: Vec, left: float) -> bool:
    """False if it flies on."""
    body, vitals, rule = world.bodies[entity], world.vitals[entity], world.rules.combat.slam
    by = vitals.last_attacker if world.tick - vitals.last_attacked < _STRUCK_WITHIN else NATURE
    damage, passed_on, means = rule.damage + rule.per_tile * left, 0.0, Means.ARENA
    if other in world.fighters:
        damage, passed_on, means = damage * rule.bodies, left * rule.bodies, by.deals
    owner = Owner(by.team, by.seat, by.fighter, means=means)
    if other in world.vitals and can_harm(world, owner, other, AttackKind.TOUCH):
        if _hurt(world, other, owner, damage, way, passed_on) is HitOutcome.MISSED:
            return False
    elif other in world.fighters:
        return False
    if other in world.things and world.thing_of(other).thin:
        return False
    body.shove *= _BOUNCE
    _hurt(world, entity, owner, damage * world.stats[entity].slam_damage, -way, 0)
    world.emit(Slammed(world.ref(entity)._replace(at=body.at + way * body.radius, facing=way)))
    fire(world, entity, "slam", by.fighter or 0)
    if other not in world.fighters:
        _pin(world, entity)
    return True


def _pin(world: World, entity: Entity) -> None:
    for name in list(world.vitals[entity].statuses):
        if pins := world.rules.statuses[name].pins:
            world.bodies[entity].shove = 0j
            statuses.end(world, entity, [name])
            statuses.give(world, entity, pins)
            world.emit(Pinned(world.ref(entity)))


def _hurt(
    world: World, target: Entity, owner: Owner, damage: float, push: Vec, knockback: float
) -> HitOutcome:
    flinch, at = world.rules.combat.slam.flinch, world.bodies[target].at
    hit = Hit.model_construct(damage=damage, knockback=knockback, flinch=flinch, blockable=False)
    attack = Attack(hit, AttackKind.TOUCH, owner, "slam", push, at, 0, chained=True)
    return deliver(world, attack, target).outcome
