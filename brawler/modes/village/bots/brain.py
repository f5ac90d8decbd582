"""A bot in the village: a hero by day, a hero by night, or a raider."""

from msgspec import structs

from brawler.bots.context import BotContext
from brawler.bots.decide import Brain
from brawler.modes.village.bots.day import keep_house
from brawler.modes.village.bots.night import march, night_errand, with_quarry
from brawler.protocol.command import Command
from brawler.protocol.perception import SeenFighter
from brawler.protocol.units import Vec
from brawler.protocol.village import RaiderPath, VillageInfo


class VillageBrain(Brain):
    def decide(self, bot: BotContext) -> Command:
        match bot.sees.briefing:
            case RaiderPath() as way:
                return march(bot, way) or super().decide(bot)
            case VillageInfo(by_day=True) as village:
                return keep_house(bot, village)
            case VillageInfo() as village:
                bot = structs.replace(bot, sees=with_quarry(bot.sees, village))
        return super().decide(bot)

    def errand(self, bot: BotContext, target: SeenFighter | None) -> Vec | None:
        if isinstance(bot.sees.briefing, VillageInfo):
            return night_errand(bot, bot.sees.briefing, target)
        return super().errand(bot, target)
