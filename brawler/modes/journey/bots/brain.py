"""A bot on a journey: it fights what is roused, and otherwise leads or follows."""

from heapq import nsmallest

from msgspec import structs

from brawler.bots.context import BotContext
from brawler.bots.decide import Brain
from brawler.modes.journey.bots import dealing, travel
from brawler.modes.journey.bots.briefing import SentryPost, TravellerInfo
from brawler.protocol.command import Command
from brawler.protocol.perception import Perception, SeenFighter
from brawler.protocol.portable_math import length
from brawler.protocol.units import TICK_RATE, Vec, unit

_WATCHED, _FIGHTS_WITHIN = 3, 11.0
_URGENT = 4.0
"""In tiles, how much nearer a monster seems that mends or breeds the others."""
_HEEL, _IN_THE_WAY, _LETS_BE = 2.4, 1.3, 1.8


class JourneyBrain(Brain):
    def decide(self, bot: BotContext) -> Command:
        match bot.sees.briefing:
            case SentryPost(at, is_roused=False):
                way = bot.sees.survey.next_step(bot.sees.me.at, at) - bot.sees.me.at
                return Command(unit(way) if length(at - bot.sees.me.at) > 0.6 else 0j)
            case TravellerInfo() as info:
                if info.speech or info.offers is not None:
                    dealing.deal(bot, info)
                    return Command()
                bot = structs.replace(bot, sees=_with_monsters(bot, info))
                if not bot.sees.enemies and info.chooses and (step := travel.act(bot, info)):
                    return step
        return super().decide(bot)

    def errand(self, bot: BotContext, target: SeenFighter | None) -> Vec | None:
        info, at = bot.sees.briefing, bot.sees.me.at
        if not isinstance(info, TravellerInfo):
            return None
        if (grave := _grave_to_tend(bot.sees, target)) is not None:
            return at if length(grave - at) < 0.7 else grave
        if target:
            return travel.way_to_fight(bot, info, target)
        if info.leader is not None:
            if length(way := info.leader - at) < _IN_THE_WAY:
                return at - unit(way, 1) * (1 + 0.5j * bot.state.orbit)
            return info.leader if length(way) > _HEEL else at
        return travel.waypoint(bot, info) if info.chooses else at


def _with_monsters(bot: BotContext, info: TravellerInfo) -> Perception:
    """Its enemies are the few that matter most, of those that are roused."""
    sees, me = bot.sees, bot.sees.me
    fighters = {enemy.entity: enemy for enemy in sees.enemies}
    near = [
        (length(at - me.at) - _URGENT * _helps_others(bot, kind), entity, kind, at, speed)
        for entity, kind, at, speed in info.monsters
        if length(at - me.at) < _FIGHTS_WITHIN and not travel.is_given_up(bot, entity)
        if entity in fighters or bot.rules.enemies[kind].thing
    ]
    enemies = [
        fighters.get(entity)
        or SeenFighter(entity, me.class_id, at, speed * TICK_RATE, 1, 1, (), False, None, 0)
        for _, entity, _, at, speed in nsmallest(_WATCHED, near, key=lambda each: each[:2])
    ]
    if enemies and _is_proof_against_blades(bot, min(near, key=lambda each: each[:2])[2]):
        bot.state.pressing = False
    return sees._replace(enemies=tuple(enemies), things=(*info.warnings, *sees.things), levers=())


def _helps_others(bot: BotContext, kind: str) -> bool:
    thing = bot.rules.things.get(bot.rules.enemies[kind].thing or "")
    if not (thing and thing.hunt):
        return False
    made = thing.hunt.effects.first("spawn")
    return bool(thing.hunt.effects.first("boon") or (made and bot.rules.things[made.thing].hunt))


def _is_proof_against_blades(bot: BotContext, kind: str) -> bool:
    thing = bot.rules.things.get(bot.rules.enemies[kind].thing or "")
    triggers = thing.triggers.values() if thing else ()
    return any(it.blow and not it.blow.power and it.condition.attack == "melee" for it in triggers)


def _grave_to_tend(sees: Perception, target: SeenFighter | None) -> Vec | None:
    """The nearest ally does it, while it is left alone."""
    if not sees.graves or (target and length(target.at - sees.me.at) < _LETS_BE):
        return None
    grave = min(sees.graves, key=lambda grave: length(grave - sees.me.at))
    distance = length(grave - sees.me.at)
    return grave if all(distance <= length(grave - ally.at) for ally in sees.allies) else None
