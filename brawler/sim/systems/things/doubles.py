"""A double lasts only while its owner lives, and is not exposed."""

from brawler.sim.combat import statuses
from brawler.sim.core.world import World
from brawler.sim.effects.thing_death import end_thing


def dispel_doubles(world: World) -> None:
    if not world.doubles:
        return
    for entity in list(world.doubles):
        if entity in world.doubles:
            original = world.fighter_of(world.owners[entity])
            if original is None or statuses.has(world, original, "exposes"):
                end_thing(world, entity)
