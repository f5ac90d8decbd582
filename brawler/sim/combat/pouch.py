"""A fighter's pouch of stars."""

from brawler.protocol.units import Entity
from brawler.sim.core.world import World


def room_for_stars(world: World, entity: Entity) -> int:
    pouch = world.rules.combat.throw.pouch * world.stats[entity].throws
    return max(0, pouch - world.fighters[entity].stars)
