"""Whoever set off the trigger begins a strike."""

from brawler.sim.combat.stances import begin_strike
from brawler.sim.core.world import World
from brawler.sim.effects.trigger import Trigger


def run(world: World, strike: str, trigger: Trigger) -> None:
    if trigger.target in world.fighters:
        begin_strike(world, trigger.target, strike)
