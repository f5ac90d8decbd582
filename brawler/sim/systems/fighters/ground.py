"""The ground gives its statuses and its traits to whoever stands on it."""

from brawler.sim.combat import statuses
from brawler.sim.core.world import World
from brawler.sim.traits.stack import restack


def feel_ground(world: World) -> None:
    felt = world.arena.felt_grounds
    for entity, fighter in world.fighters.items():
        body = world.bodies[entity]
        name = felt.get((int(body.at.real), int(body.at.imag)))
        if name or fighter.ground:
            ground = world.ground_at(body.at)
            statuses.give(world, entity, ground.statuses)
            if (name := name if ground.has_traits and not body.aloft else None) != fighter.ground:
                fighter.ground = name
                restack(world, entity)
