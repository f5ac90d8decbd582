"""Puts things into the arena, on the side of whoever caused it."""

from brawler.protocol.units import fan
from brawler.rules.effects import Spawn
from brawler.sim.effects.trigger import Trigger
from brawler.sim.things import add_thing
from brawler.sim.world import World


def run(world: World, spawn: Spawn, trigger: Trigger) -> None:
    for way in fan(trigger.facing, spawn.count, spawn.spread):
        add_thing(world, spawn.thing, trigger.at + way * spawn.ahead, way, trigger.side)
