"""The ways to win. Each is a module or package here, a line below and an entry in modes.yaml."""

from brawler.modes.practice import Practice
from brawler.modes.registry import register
from brawler.modes.showdown import Showdown
from brawler.modes.versus.deathmatch import Deathmatch
from brawler.modes.versus.first_to import FirstTo
from brawler.modes.versus.lantern import Lantern
from brawler.modes.versus.shrine import Shrine
from brawler.modes.versus.survival import Survival
from brawler.modes.village.bots.brain import VillageBrain
from brawler.modes.village.mode import Village
from brawler.rules.modes import PRACTICE

register("survival", Survival())
register("first_to", FirstTo())
register("deathmatch", Deathmatch())
register("shrine", Shrine())
register("lantern", Lantern())
register("village", Village(), VillageBrain())
register("showdown", Showdown())
register(PRACTICE, Practice())
