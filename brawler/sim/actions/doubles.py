"""A fighter changes places with its double. Nothing tells of it, so nobody can see it happen."""

from brawler.protocol.units import Entity, ticks
from brawler.sim.combat.stances import take_stance
from brawler.sim.core.components import Stance
from brawler.sim.core.world import World
from brawler.sim.physics.motion import nearest_free_spot


def swap_with_double(world: World, entity: Entity, double: Entity) -> None:
    fighter, one, other = world.fighters[entity], world.bodies[entity], world.bodies[double]
    take_stance(world, entity, Stance.FREE)
    fighter.double, fighter.dash_wait = None, ticks(world.stats[entity].dash_cooldown)
    here = nearest_free_spot(world, one.at, other.radius)
    there = nearest_free_spot(world, other.at, one.radius)
    if here is None or there is None:
        return
    one.at, one.shove = there, 0j
    world.arena.space.move(entity, there)
    if world.thing_of(double).moves:
        other.at, other.velocity = here, 0j
        one.facing, other.facing = other.facing, one.facing
        world.arena.space.move(double, here)
