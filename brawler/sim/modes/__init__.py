"""The ways to win. A new mode is a field of `Modes`, a module and a line here."""

from brawler.sim.core.world import World
from brawler.sim.modes.base import Mode
from brawler.sim.modes.deathmatch import Deathmatch
from brawler.sim.modes.first_to import FirstTo
from brawler.sim.modes.lantern import Lantern
from brawler.sim.modes.practice import PRACTICE, Practice
from brawler.sim.modes.showdown import Showdown
from brawler.sim.modes.shrine import Shrine
from brawler.sim.modes.survival import Survival
from brawler.sim.modes.village import VillageMode

MODES: dict[str, Mode] = {
    "survival": Survival(),
    "first_to": FirstTo(),
    "deathmatch": Deathmatch(),
    "shrine": Shrine(),
    "lantern": Lantern(),
    "village": VillageMode(),
    "showdown": Showdown(),
    PRACTICE: Practice(),
}


def mode_of(world: World) -> Mode:
    return MODES[world.mode]
