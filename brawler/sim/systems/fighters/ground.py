"""The ground gives its statuses and its traits to whoever stands on it."""

from brawler.sim.combat import statuses
from brawler.sim.core.world import World
from brawler.sim.traits.stack import restack


def feel_ground(world: World) -> None:
    for entity, fighter in world.fighters.items():
        body = world.bodies[entity]
        ground = world.ground_at(body.at)
        if ground.statuses:
            statuses.give(world, entity, ground.statuses)
        if fighter.ground or ground.modifiers or ground.triggers:
            name = world.arena.layout.grounds[int(body.at.imag)][int(body.at.real)]
            felt = name if ground.has_traits and not body.aloft else None
            if felt != fighter.ground:
                fighter.ground = felt
                restack(world, entity)
