"""A fighter is aloft while a status says so, and comes down where there is room."""

from brawler.sim.combat import statuses
from brawler.sim.core.world import World
from brawler.sim.physics.motion import nearest_free_spot
from brawler.sim.traits.triggers import fire


def rise_and_land(world: World) -> None:
    for entity in world.fighters:
        body = world.bodies[entity]
        if world.vitals[entity].statuses and statuses.has(world, entity, "flies"):
            body.aloft = True
        elif body.aloft and (spot := nearest_free_spot(world, body.at, body.radius)):
            body.at, body.aloft = spot, False
            world.arena.space.move(entity, spot)
            fire(world, entity, "landing")
