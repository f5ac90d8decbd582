"""Whom a fighter passes for."""

from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity
from brawler.sim.core.components import Guise
from brawler.sim.core.world import World
from brawler.sim.physics.visibility import is_visible


def guise_for(world: World, entity: Entity) -> Guise:
    """That of the nearest rival in sight. With none, it keeps its own looks."""
    at, owner = world.bodies[entity].at, world.owners[entity]
    rivals = [
        (length(world.bodies[other].at - at), other)
        for other in world.fighters
        if other != entity and owner.opposes(world.owners[other]) and is_visible(world, other)
    ]
    _, model = min(rivals, default=(0, entity))
    return Guise(world.fighters[model].class_id, world.owners[model], world.tints.get(model))
