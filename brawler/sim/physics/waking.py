"""In a large arena, the wildlife and traps that are far from every fighter doze."""

from collections.abc import Collection
from typing import TypeVar

from brawler.protocol.units import Entity
from brawler.sim.core.world import World
from brawler.sim.spatial.vicinity import Box, screens_round

Part = TypeVar("Part")


def waking_ground(world: World) -> Box | None:
    """None if it is the whole arena."""
    if not (world.arena.is_large and world.fighters):
        return None
    return screens_round([world.bodies[entity].at for entity in world.fighters])


def awake(world: World, store: dict[Entity, Part]) -> Collection[tuple[Entity, Part]]:
    """What belongs to a seat never dozes."""
    if not world.arena.is_large or (box := waking_ground(world)) is None:
        return store.items()
    (left, top, right, bottom), bodies, owners = box, world.bodies, world.owners
    return [
        (entity, part)
        for entity, part in store.items()
        if (left < (at := bodies[entity].at).real < right and top < at.imag < bottom)
        or owners[entity].seat is not None
    ]
