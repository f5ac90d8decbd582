"""Things run out, and wrecks are cleared away."""

from brawler.sim.endings import end_thing
from brawler.sim.world import World

_SWEEP_EVERY = 4


def expire(world: World) -> None:
    for entity in [entity for entity, last in world.expiries.items() if world.tick >= last]:
        end_thing(world, entity)
    if world.tick % _SWEEP_EVERY == 0:
        for entity in [
            entity for entity, wreck in world.wrecks.items() if world.tick > wreck.until
        ]:
            del world.wrecks[entity]
