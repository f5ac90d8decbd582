"""Rules can describe effects that set one another off without end, so a tick has a budget."""

from brawler.sim.core.world import World

EFFECTS_A_TICK = 600
"""Each step counts, as does each thing that is spawned and each victim of a blast."""


def spend(world: World, cost: int = 1) -> bool:
    """False once the tick's budget is gone. What was asked for is then dropped."""
    world.effect_budget -= cost
    return world.effect_budget >= 0
