"""What looks different to each onlooker: doubles, disguises, ropes and things to throw."""

from brawler.protocol.perception import Perception
from brawler.sim.core.world import World


def with_private_sights(world: World, sees: Perception) -> Perception:
    return sees
