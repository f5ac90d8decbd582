"""Who can be seen, and by whom."""

from collections.abc import Iterator

from brawler.protocol.units import Entity, Vec
from brawler.sim.collision import SIGHT
from brawler.sim.world import World

SEEN_ABOVE = 0.35


def is_veiled(world: World, at: Vec) -> bool:
    return any(abs(world.bodies[veil].at - at) < world.bodies[veil].radius for veil in world.veils)


def is_visible(world: World, fighter: Entity) -> bool:
    """From the sofa, where walls and trees hide nothing."""
    return world.fighters[fighter].visibility > SEEN_ABOVE


def enemies_in_sight(world: World, watcher: Entity, within: float) -> Iterator[Vec]:
    """The way to each enemy that can be seen from down in the arena, the nearest first."""
    eye, side = world.bodies[watcher].at, world.sides[watcher]
    ways = [
        world.bodies[other].at - eye
        for other in world.fighters
        if other != watcher and side.opposes(world.sides[other]) and is_visible(world, other)
    ]
    for way in sorted(ways, key=abs):
        if abs(way) <= within and not world.land.space.between(eye, eye + way, SIGHT):
            yield way
