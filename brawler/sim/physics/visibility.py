"""Who can be seen, and by whom."""

from collections.abc import Iterator

from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec, degrees_between, ticks
from brawler.sim.core.world import World
from brawler.sim.spatial.collision import SIGHT

HIDDEN_FROM = 0.65


def is_concealed(world: World, at: Vec) -> bool:
    concealers = map(world.bodies.__getitem__, world.concealers)
    return any(length(body.at - at) < body.radius for body in concealers)


def is_visible(world: World, fighter: Entity) -> bool:
    """From the sofa, where walls and trees hide nothing."""
    return world.fighters[fighter].stealth.fade < HIDDEN_FROM


def can_ambush(world: World, fighter: Entity) -> bool:
    state = world.fighters[fighter]
    return world.tick < state.stealth.ambush_until or state.guise is not None


def reveal(world: World, fighter: Entity) -> None:
    """Smoke hides even an attacker."""
    stealth = world.fighters[fighter].stealth
    stealth.revealed_until = world.tick + ticks(world.rules.combat.hiding.revealed)
    stealth.ambush_from = world.tick + ticks(world.rules.combat.hiding.ambush.lull)
    stealth.ambush_until = 0
    if not is_concealed(world, world.bodies[fighter].at):
        stealth.fade = 0


def enemies_in_sight(
    world: World, watcher: Entity, within: float, cone: tuple[Vec, float] | None = None
) -> Iterator[Vec]:
    """The way to each enemy that can be seen from down in the arena, the nearest first.

    A `cone` keeps to so many degrees on either side of a direction.
    """
    eye, owner = world.bodies[watcher].at, world.owners[watcher]
    seen = [other for other in world.fighters if other != watcher and is_visible(world, other)]
    ways = [
        way
        for other in (*seen, *world.hunters)
        if length(way := world.bodies[other].at - eye) <= within
        and owner.opposes(world.owners[other])
    ]
    world.arena.work.done += 2 * len(world.hunters)
    for way in world.arena.work.affordable(sorted(ways, key=length)):
        aside = cone and degrees_between(cone[0], way) > cone[1]
        if not aside and not world.arena.space.between(eye, eye + way, SIGHT):
            yield way
