"""Things pulse and run out, and wrecks are cleared away."""

from brawler.protocol.units import ticks
from brawler.sim.core.turns import in_turn
from brawler.sim.core.world import World
from brawler.sim.effects import run_effects
from brawler.sim.effects.thing_death import end_thing
from brawler.sim.traits.context import context_of

_SWEEP_EVERY = 4


def pulse(world: World) -> None:
    for entity in list(world.pulses):
        if world.effect_budget <= 0:
            return
        beat = world.thing_of(entity).pulse
        if beat and (world.tick - world.bodies[entity].born + 1) % ticks(beat.every) == 0:
            run_effects(world, beat.effects, context_of(world, entity, world.things[entity]))


def expire(world: World) -> None:
    if world.expiries and min(world.expiries.values()) <= world.tick:
        due = [(entity, last) for entity, last in world.expiries.items() if world.tick >= last]
        for entity, _ in in_turn(world, "expiries", due):
            end_thing(world, entity)
    if world.wrecks and world.tick % _SWEEP_EVERY == 0:
        for entity in [
            entity for entity, wreck in world.wrecks.items() if world.tick > wreck.until
        ]:
            del world.wrecks[entity]
