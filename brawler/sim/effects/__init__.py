"""What a trigger can do. A new effect is a field of `Effects`, a module and a line here."""

from collections.abc import Callable
from typing import Any

from brawler.rules.effects import Effects
from brawler.sim.core.world import World
from brawler.sim.effects import blast, boon, hit, spawn, strike
from brawler.sim.effects.trigger import Trigger

EFFECTS: dict[str, Callable[[World, Any, Trigger], None]] = {
    "hit": hit.run,
    "blast": blast.run,
    "boon": boon.run,
    "strike": strike.run,
    "spawn": spawn.run,
}


def run_effects(world: World, effects: Effects, trigger: Trigger) -> None:
    for name, run in EFFECTS.items():
        if effect := getattr(effects, name):
            run(world, effect, trigger)
