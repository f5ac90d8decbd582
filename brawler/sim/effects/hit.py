"""Hurts whoever set off the trigger."""

from brawler.protocol.units import unit
from brawler.rules.effects import Hit
from brawler.sim.combat.attack import Attack, AttackKind
from brawler.sim.combat.damage import deliver
from brawler.sim.core.world import World
from brawler.sim.effects.trigger import Trigger


def run(world: World, hit: Hit, trigger: Trigger) -> None:
    if body := world.bodies.get(trigger.target):
        push = unit(body.at - trigger.at, trigger.facing)
        deliver(
            world, Attack(hit, AttackKind.TOUCH, trigger.owner, trigger.cause, push), trigger.target
        )
