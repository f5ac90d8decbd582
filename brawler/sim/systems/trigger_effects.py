"""Timers fire, and the triggers that have fired run their effects."""

from operator import itemgetter

from brawler.protocol.units import cell_of, ticks
from brawler.sim.core.turns import in_turn
from brawler.sim.core.world import World
from brawler.sim.effects import run_effects
from brawler.sim.traits.triggers import fire_each


def fire_timers(world: World) -> None:
    """A fighter's beat by the fight's clock, so that a short life still has its turn."""
    if not world.triggers:
        return
    timed = [(it, each["timer"]) for it, each in world.triggers.items() if "timer" in each]
    if not timed:
        return
    timed.sort(key=itemgetter(0))  # The order of `world.triggers` is not state.
    for entity, timers in in_turn(world, "timers", timed):
        born = world.bodies[entity].born
        age = 1 + (world.fight_tick if entity in world.fighters else world.tick - born)
        if not born and entity in world.things:
            age -= ticks(world.arena.ground_map.delay(cell_of(world.bodies[entity].at)))
        world.arena.work.done += 4 * len(timers)
        for bound in timers:
            if bound.trigger.every and age > 0 and age % (ticks(bound.trigger.every) or 1) == 0:
                fire_each(world, entity, [bound])


def run_triggers(world: World) -> None:
    """Effects can fire more triggers, until the tick's budget is spent."""
    while world.firings:
        firings, world.firings = world.firings, []
        for key, name, context in firings:
            # A reload may have taken it away.
            if (traits := world.rules.traits.get(key)) and name in traits.triggers:
                run_effects(world, traits.triggers[name].effects, context)
