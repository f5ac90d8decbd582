"""The one way to be affected."""

from collections.abc import Iterable, Mapping
from typing import Literal

from brawler.protocol.events.combat import Afflicted, Quenched
from brawler.protocol.units import Entity, ticks
from brawler.sim.combat.guises import guise_for
from brawler.sim.core.world import World
from brawler.sim.traits.stack import restack

MOST_STATUSES = 16
"""On one bearer at once."""

Flag = Literal[
    "holds",
    "disarms",
    "shields",
    "absorbs",
    "free_stars",
    "disguises",
    "impersonates",
    "exposes",
    "drive",
    "baits",
    "roped",
    "flies",
    "harmful",
    "ends_on_attack",
    "ends_on_hurt",
]


def in_ticks(statuses: Mapping[str, float]) -> tuple[tuple[str, int], ...]:
    return tuple((status, ticks(seconds)) for status, seconds in statuses.items())


def has(world: World, entity: Entity, flag: Flag) -> bool:
    statuses = world.vitals[entity].statuses
    return not world.rules.statuses_that[flag].isdisjoint(statuses) if statuses else False


def afflict(world: World, entity: Entity, status: str, duration: int) -> None:
    """A hold neither extends nor closely follows another, so nobody is ever stun-locked."""
    vitals, rules = world.vitals[entity], world.rules
    world.arena.work.done += 4 + 2 * len(vitals.statuses)
    if duration <= 0 or any(status in rules.statuses[name].quenches for name in vitals.statuses):
        return
    if entity in world.things and status not in world.thing_of(entity).catches:
        return
    if len(vitals.statuses) >= MOST_STATUSES and status not in vitals.statuses:
        return
    if rules.statuses[status].holds:
        if world.tick < vitals.unholdable_until:
            return
        vitals.unholdable_until = world.tick + duration + ticks(rules.combat.hold_immunity)
    left = vitals.statuses.get(status)
    vitals.statuses[status] = max(duration, left or 0)
    if left is None:
        _begin(world, entity, status, duration)


def _begin(world: World, entity: Entity, status: str, duration: int) -> None:
    vitals, rules = world.vitals[entity], world.rules
    world.afflicted[entity] = None
    world.arena.view_cache.stir(entity)
    world.emit(Afflicted(world.ref(entity), status))
    if fighter := world.fighters.get(entity):
        if rules.statuses[status].impersonates:
            fighter.guise = guise_for(world, entity)
        if rules.statuses[status].pose:
            fighter.posed_for = duration
    for name in rules.statuses[status].quenches:
        if name in vitals.statuses and name != status:
            end(world, entity, [name])
            world.emit(Quenched(world.ref(entity), name))
    if rules.statuses[status].has_traits:
        restack(world, entity)


def give(world: World, entity: Entity, statuses: Mapping[str, float]) -> None:
    for status, seconds in statuses.items():
        afflict(world, entity, status, ticks(seconds))


def end(world: World, entity: Entity, names: Iterable[str]) -> None:
    statuses = world.vitals[entity].statuses
    ended = [name for name in names if statuses.pop(name, None) is not None]
    if (fighter := world.fighters.get(entity)) and not has(world, entity, "impersonates"):
        fighter.guise = None
    if any(world.rules.statuses[name].has_traits for name in ended):
        restack(world, entity)


def end_those_that(world: World, entity: Entity, flag: Flag) -> None:
    if has(world, entity, flag):
        flagged = world.rules.statuses_that[flag]
        end(world, entity, [name for name in world.vitals[entity].statuses if name in flagged])
