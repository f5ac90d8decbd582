"""The one way to be affected."""

from collections.abc import Mapping
from typing import Literal

from brawler.protocol.events import Afflicted, Quenched
from brawler.protocol.units import Entity, ticks
from brawler.sim.core.world import World

_FASTEST = 10

Trait = Literal[
    "holds",
    "disarms",
    "shields",
    "absorbs",
    "free_stars",
    "disguises",
    "exposes",
    "flies",
    "harmful",
    "ends_on_attack",
    "ends_on_hurt",
]


def in_ticks(statuses: Mapping[str, float]) -> tuple[tuple[str, int], ...]:
    return tuple((status, ticks(seconds)) for status, seconds in statuses.items())


def has(world: World, entity: Entity, trait: Trait) -> bool:
    statuses = world.vitals[entity].statuses
    return not world.rules.statuses_that[trait].isdisjoint(statuses) if statuses else False


def afflict(world: World, entity: Entity, status: str, duration: int) -> None:
    """A hold neither extends nor closely follows another, so nobody is ever stun-locked."""
    vitals, rules = world.vitals[entity], world.rules
    if duration <= 0 or any(status in rules.statuses[name].quenches for name in vitals.statuses):
        return
    if entity in world.things and status not in world.thing_of(entity).catches:
        return
    if rules.statuses[status].holds:
        if world.tick < vitals.unholdable_until:
            return
        vitals.unholdable_until = world.tick + duration + ticks(rules.combat.hold_immunity)
    if status not in vitals.statuses:
        world.emit(Afflicted(world.ref(entity), status))
        for name in rules.statuses[status].quenches:
            if vitals.statuses.pop(name, None):
                world.emit(Quenched(world.ref(entity), name))
    vitals.statuses[status] = max(duration, vitals.statuses.get(status, 0))


def give(world: World, entity: Entity, statuses: Mapping[str, float]) -> None:
    for status, seconds in statuses.items():
        afflict(world, entity, status, ticks(seconds))


def end_those_that(world: World, entity: Entity, trait: Trait) -> None:
    statuses = world.vitals[entity].statuses
    for name in [name for name in statuses if getattr(world.rules.statuses[name], trait)]:
        del statuses[name]


def pace(world: World, entity: Entity) -> float:
    """What its statuses make of a runner's speed."""
    factor = 1.0
    for name in world.vitals[entity].statuses:
        status = world.rules.statuses[name]
        factor *= 0 if status.holds else status.move
    return factor if factor < _FASTEST else _FASTEST


def attack_rate(world: World, entity: Entity) -> float:
    factor = edge.rate if (edge := world.owners[entity].edge) else 1.0
    for name in world.vitals[entity].statuses:
        factor *= world.rules.statuses[name].attack_rate
    return factor
