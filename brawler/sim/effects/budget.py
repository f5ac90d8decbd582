"""Rules can describe effects that set one another off without end, so a tick has a budget."""

from brawler.sim.core.world import World

EFFECTS_A_TICK = 600
"""Each step counts, as does each thing that is spawned and each victim of a blast."""
_WORK_AN_EFFECT = 300
"""So much work in a crowd counts as one more."""


def spend(world: World, cost: int = 1) -> bool:
    """False once the tick's budget is gone. What was asked for is then dropped."""
    world.effect_budget -= cost
    return world.effect_budget >= (world.arena.work.done - world.effects_began) // _WORK_AN_EFFECT


def settle(world: World) -> None:
    """Takes the work that was done since `world.effects_began` off the budget."""
    world.effect_budget -= (world.arena.work.done - world.effects_began) // _WORK_AN_EFFECT
