"""The ways to win. A new mode is a field of `Modes`, a module and a line here."""

from brawler.sim.modes.mode import Mode
from brawler.sim.modes.survival import Survival
from brawler.sim.world import World

MODES: dict[str, Mode] = {
    "survival": Survival(),
}


def mode_of(world: World) -> Mode:
    return MODES[world.mode]
