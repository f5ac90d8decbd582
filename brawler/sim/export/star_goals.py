"""Stars on the ground, as goals for a bot that has room for them."""

from brawler.protocol.perception import Goal, Intent
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity
from brawler.sim.combat.pouch import room_for_stars
from brawler.sim.core.world import World
from brawler.sim.physics.motion import is_firm
from brawler.sim.physics.visibility import is_concealed

_WORTH_A_STAR = 2.5
"""Tiles of running, for each that the pouch lacks."""


def star_goals(world: World, entity: Entity) -> tuple[Goal, ...]:
    """The nearest, if it is worth the run."""
    if not world.loose_stars:
        return ()
    here, worth = world.bodies[entity].at, _WORTH_A_STAR * room_for_stars(world, entity)
    world.arena.work.done += 2 * len(world.loose_stars)
    near = [at for it in world.loose_stars if length((at := world.bodies[it].at) - here) < worth]
    for at in sorted(near, key=lambda at: length(at - here)):
        if is_firm(world, at) and world.arena.is_clear(here, at) and not is_concealed(world, at):
            return (Goal(Intent.GO, at, worth),)
    return ()
