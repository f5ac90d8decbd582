"""A fighter begins a strike."""

from brawler.sim.combat.stances import begin_strike
from brawler.sim.core.queued import EffectContext
from brawler.sim.core.world import World


def run(world: World, strike: str, context: EffectContext) -> None:
    if context.helped.entity in world.fighters:
        begin_strike(world, context.helped.entity, strike, context.owner.deals)
