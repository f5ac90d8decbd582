"""Whoever set off the trigger begins a strike."""

from brawler.sim.effects.trigger import Trigger
from brawler.sim.stances import begin_strike
from brawler.sim.world import World


def run(world: World, strike: str, trigger: Trigger) -> None:
    if trigger.target in world.fighters:
        begin_strike(world, trigger.target, strike)
