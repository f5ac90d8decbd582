"""Fighters jostle when they touch, and ease apart when they are close, so that each can be seen."""

from itertools import combinations

from brawler.protocol.portable_math import length
from brawler.protocol.units import TICK_RATE, Entity, Vec, limit, unit
from brawler.rules.composing.stats import MOST_BULK
from brawler.sim.combat import statuses
from brawler.sim.combat.stances import is_uninterruptible
from brawler.sim.core.components import Stance
from brawler.sim.core.world import World
from brawler.sim.physics.motion import move
from brawler.sim.physics.visibility import is_visible

_JOSTLE = 0.3
"""The part of an overlap that each gives way by, in a tick."""
_AT_EASE = 0.02
"""Nobody creeps for the last hair's breadth of room."""


def keep_apart(world: World) -> None:
    """Gathered first, so that no seat pushes harder than another. A dash passes through."""
    spacing = world.rules.combat.spacing
    pushes: dict[Entity, Vec] = {}
    for one, other in _close_pairs(world, spacing.room):
        if _passes_through(world, one) or _passes_through(world, other):
            continue
        here, there = world.bodies[one], world.bodies[other]
        distance, away = length(here.at - there.at), unit(here.at - there.at, -1)
        girths = here.radius * world.stats[one].bulk, there.radius * world.stats[other].bulk
        lack = girths[0] + girths[1] + spacing.room - distance
        easing = lack * spacing.firmness if lack > _AT_EASE and _mind(world, one, other) else 0.0
        for entity, way, overlap in (
            (one, away, here.radius + girths[1] - distance),
            (other, -away, there.radius + girths[0] - distance),
        ):
            if (amount := max(easing, overlap * _JOSTLE)) > 0:
                pushes[entity] = pushes.get(entity, 0j) + way * amount
    for entity, push in pushes.items():
        if not (world.fighters[entity].stop or statuses.has(world, entity, "holds")):
            move(world, entity, limit(push, spacing.speed / TICK_RATE))


def _close_pairs(world: World, room: float) -> list[tuple[Entity, Entity]]:
    """And a few more. Among so few, trying every pair is quicker than asking the index."""
    radius, pairs = world.rules.combat.fighter_radius, []
    spots = [(entity, world.bodies[entity].at) for entity in world.fighters]
    farthest = radius * (1 + 2 * MOST_BULK) + room
    for (one, here), (other, there) in combinations(spots, 2):
        if -farthest < (way := here - there).real < farthest and -farthest < way.imag < farthest:
            reach = radius * (1 + world.stats[one].bulk + world.stats[other].bulk) + room
            if -reach < way.real < reach and -reach < way.imag < reach:
                pairs.append((one, other))
    return pairs


def _mind(world: World, one: Entity, other: Entity) -> bool:
    """Making room for someone who is hidden would show where they are."""
    return is_visible(world, one) and is_visible(world, other)


def _passes_through(world: World, entity: Entity) -> bool:
    fighter = world.fighters[entity]
    if fighter.swing:
        return fighter.swing.load is not None or is_uninterruptible(world, entity)
    return fighter.stance is Stance.DASH
