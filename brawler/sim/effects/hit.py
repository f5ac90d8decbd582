"""Hurts whoever set off the trigger."""

from brawler.protocol.units import unit
from brawler.rules.effects import Hit
from brawler.sim.blow import Blow, Manner
from brawler.sim.effects.trigger import Trigger
from brawler.sim.harm import deliver
from brawler.sim.world import World


def run(world: World, hit: Hit, trigger: Trigger) -> None:
    if body := world.bodies.get(trigger.target):
        push = unit(body.at - trigger.at, trigger.facing)
        deliver(world, Blow(hit, Manner.TOUCH, trigger.side, trigger.cause, push), trigger.target)
