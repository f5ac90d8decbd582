"""The one way to be hurt. Blades, stars, traps and stings all come through `deliver`."""

from enum import Enum, auto
from typing import NamedTuple

from brawler.protocol.events import Blocked, Parried
from brawler.protocol.units import Entity, Vec, ticks
from brawler.rules.effects import Hit
from brawler.sim import stances, statuses
from brawler.sim.components import Side, Wound
from brawler.sim.world import World


class Blow(NamedTuple):
    """`push` is the way that it travels, and `bonus` is added to the hit's own damage."""

    hit: Hit
    side: Side
    cause: str
    push: Vec
    bonus: float = 0.0


class Outcome(Enum):
    MISSED = auto()
    PARRIED = auto()
    BLOCKED = auto()
    LANDED = auto()


def deliver(world: World, blow: Blow, target: Entity) -> Outcome:
    """Judges the blow now, but only queues the wound, so that a trade hurts both."""
    hit = blow.hit
    if target not in world.vitals or statuses.has(world, target, "shields"):
        return Outcome.MISSED
    damage = hit.damage + blow.bonus
    if target in world.fighters:
        if stances.is_dodging(world, target):
            return Outcome.MISSED
        if hit.blockable and stances.guards_against(world, target, blow.push):
            return _guard(world, blow, target)
        damage *= 1 - world.class_of(target).armor / 100
    world.wounds.append(
        Wound(
            target,
            blow.side,
            blow.cause,
            damage,
            blow.push,
            hit.knockback,
            ticks(hit.flinch),
            statuses.in_ticks(hit.statuses),
        )
    )
    return Outcome.LANDED


def can_harm(world: World, side: Side, target: Entity) -> bool:
    """Whether an aimed attack from this side should strike the target or pass it."""
    return target not in world.fighters or side.opposes(world.sides[target])


def _guard(world: World, blow: Blow, target: Entity) -> Outcome:
    if stances.is_parrying(world, target):
        world.emit(Parried(world.subject(target)))
        return Outcome.PARRIED
    knockback = blow.hit.knockback * world.rules.combat.block.knockback
    world.wounds.append(Wound(target, blow.side, blow.cause, push=blow.push, knockback=knockback))
    world.emit(Blocked(world.subject(target)))
    return Outcome.BLOCKED
