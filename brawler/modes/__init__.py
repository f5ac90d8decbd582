"""The ways to win. Each is a module or package here, a line below and an entry in modes.yaml."""

from brawler.modes.journey.bots.brain import JourneyBrain
from brawler.modes.journey.mode import Journey
from brawler.modes.practice import Practice
from brawler.modes.registry import register
from brawler.modes.showdown import Showdown
from brawler.modes.versus.courier import Courier
from brawler.modes.versus.daruma.brain import DarumaBrain
from brawler.modes.versus.daruma.mode import Daruma
from brawler.modes.versus.deathmatch import Deathmatch
from brawler.modes.versus.festival.brain import FestivalBrain
from brawler.modes.versus.festival.mode import Festival
from brawler.modes.versus.first_to import FirstTo
from brawler.modes.versus.hot_keg.mode import HotKeg
from brawler.modes.versus.iai.brain import IaiBrain
from brawler.modes.versus.iai.mode import Iai
from brawler.modes.versus.ink_war import InkWar
from brawler.modes.versus.kemari.mode import Kemari
from brawler.modes.versus.lantern import Lantern
from brawler.modes.versus.oni import Oni
from brawler.modes.versus.scroll_heist.mode import ScrollHeist
from brawler.modes.versus.shrine import Shrine
from brawler.modes.versus.sumo import Sumo
from brawler.modes.versus.survival import Survival
from brawler.modes.versus.tax_day import TaxDay
from brawler.modes.versus.vendetta import Vendetta
from brawler.modes.village.bots.brain import VillageBrain
from brawler.modes.village.mode import Village
from brawler.rules.modes import PRACTICE

register("survival", Survival())
register("first_to", FirstTo())
register("deathmatch", Deathmatch())
register("shrine", Shrine())
register("lantern", Lantern())
register("sumo", Sumo())
register("kemari", Kemari())
register("hot_keg", HotKeg())
register("festival", Festival(), FestivalBrain())
register("vendetta", Vendetta())
register("iai", Iai(), IaiBrain())
register("oni", Oni())
register("scroll_heist", ScrollHeist())
register("tax_day", TaxDay())
register("ink_war", InkWar())
register("daruma", Daruma(), DarumaBrain())
register("courier", Courier())
register("village", Village(), VillageBrain())
register("journey", Journey(), JourneyBrain())
register("showdown", Showdown())
register(PRACTICE, Practice())
