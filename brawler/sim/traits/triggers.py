"""When a trigger fires. Its effects wait in `world.firings`, so that no system is interrupted."""

from collections.abc import Iterable

from brawler.protocol.events.base import EntityRef
from brawler.protocol.events.match import Reprieved
from brawler.protocol.events.powers import Triggered
from brawler.protocol.means import Means
from brawler.protocol.units import Entity, ticks
from brawler.rules.composing.traits import Condition, TriggerEvent
from brawler.sim.core.queued import Actor, Firing
from brawler.sim.core.world import BoundTrigger, World
from brawler.sim.traits.context import context_of

_SET_OFF = ("hurt", "signal")
"""What the arena's own things do on these counts for whoever set them off."""
MOST_FIRINGS = 256
"""That can wait at once. Any more are dropped."""


def fire(world: World, entity: Entity, event: TriggerEvent, other: Entity = 0) -> None:
    if entity in world.triggers:
        fire_each(world, entity, world.triggers[entity].get(event, ()), other)


def fire_from(world: World, entity: Entity, event: TriggerEvent, thing: Entity) -> None:
    """Its effects happen where a thing is, and not where the bearer is."""
    for bound in world.triggers.get(entity, {}).get(event, ()):
        if comes_up(world, entity, bound, 0):
            queue(world, entity, bound, 0, world.ref(thing))


def is_reprieved(world: World, entity: Entity, event: TriggerEvent, other: Entity = 0) -> bool:
    """Whether a trigger averts a death. Only the first that comes up is spent."""
    for bound in world.triggers.get(entity, {}).get(event, ()):
        if comes_up(world, entity, bound, other):
            queue(world, entity, bound, other)
            world.emit(Reprieved(world.ref(entity), bound.traits.partition(".")[2]))
            return True
    return False


def fire_each(
    world: World, entity: Entity, triggers: Iterable[BoundTrigger], other: Entity = 0
) -> None:
    for bound in triggers:
        if comes_up(world, entity, bound, other):
            queue(world, entity, bound, other)


def comes_up(world: World, entity: Entity, bound: BoundTrigger, other: Entity) -> bool:
    """If it does, its cooldown starts. What its condition asks of a blow is for the caller."""
    trigger = bound.trigger
    if not trigger.cooldown:
        return _holds(world, entity, trigger.condition, other)
    key, ready_at = f"{bound.traits}.{bound.name}", world.trigger_cooldowns.get(entity, {})
    if world.tick < ready_at.get(key, 0) or not _holds(world, entity, trigger.condition, other):
        return False
    world.trigger_cooldowns.setdefault(entity, {})[key] = world.tick + ticks(bound.cooldown)
    return True


def queue(
    world: World, entity: Entity, bound: BoundTrigger, other: Entity, place: EntityRef | None = None
) -> None:
    """The kinder effects go to the fighter behind it, and where there is none, to the other."""
    if len(world.firings) >= MOST_FIRINGS:
        return
    cause = bound.traits.partition(".")[2]
    if bound.trigger.shown:
        world.emit(Triggered(place or world.ref(entity), cause))
    if not bound.trigger.effects.steps:
        return
    other = other if other in world.bodies else 0
    means = Means.ITEM if bound.traits in world.rules.item_traits else None
    context = context_of(world, entity, cause, other, means)
    if place:
        context = context._replace(at=place.at, facing=place.facing)
    if context.owner.team is None and bound.trigger.event in _SET_OFF and other in world.fighters:
        context = context._replace(owner=world.owners[other].by(Means.ARENA))
    if fighter := context.owner.fighter:
        context = context._replace(helped=Actor(fighter, context.owner.seat))
    chained = bound.trigger.event in ("hit", "hurt", "block", "parry", "absorb")
    world.firings.append(Firing(bound.traits, bound.name, context._replace(chained=chained)))


def _holds(world: World, entity: Entity, condition: Condition, other: Entity) -> bool:
    vitals, others = world.vitals.get(entity), world.vitals.get(other)
    if vitals and vitals.health > vitals.full * condition.health_at_most:
        return False
    fighter = world.fighters.get(entity)
    if condition.in_sight and fighter and fighter.stealth.fade:
        return False
    if condition.still_for and not (fighter and fighter.still >= ticks(condition.still_for)):
        return False
    for status, bearer in (condition.has, vitals), (condition.other_has, others):
        if status and not (bearer and status in bearer.statuses):
            return False
    return condition.chance == 1 or world.rng.random() < condition.chance
