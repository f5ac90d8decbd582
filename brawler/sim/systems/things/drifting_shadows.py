"""The shadow or the light of a thing that moves goes with it."""

from brawler.sim.core.world import World


def move_shadows(world: World) -> None:
    for entity in world.drifting_shadows:
        thing = world.thing_of(entity)
        world.arena.shadow_map.add(entity, world.bodies[entity].at, thing.shadow, thing.light)
