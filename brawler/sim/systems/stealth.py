"""Fighters fade from sight in smoke."""

from brawler.sim.sight import is_veiled
from brawler.sim.world import World

_FADE = 1 / 8


def fade_fighters(world: World) -> None:
    for entity, fighter in world.fighters.items():
        if world.veils and is_veiled(world, world.bodies[entity].at):
            fighter.visibility = max(0.0, fighter.visibility - _FADE)
        elif fighter.visibility < 1:
            fighter.visibility = min(1.0, fighter.visibility + _FADE)
