"""What only some classes can do: leave a double and swap with it, or throw a prop."""

from brawler.bots.context import BotContext, press
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import SeenFighter
from brawler.protocol.portable_math import length
from brawler.protocol.units import Vec, unit

_FEINT_FROM, _FEINT_TO = 2.0, 6.0
_HURL_FROM, _HURL_TO = 3.2, 8.0
_FEINTING = 0.3


def use_double(bot: BotContext, target: SeenFighter) -> Command | None:
    """It sends its double ahead, and takes its place once that is at the enemy."""
    sees = bot.sees
    if Action.DASH not in sees.ready or sees.unseen:
        return None
    way = target.at - sees.me.at
    if sees.double is not None:
        reach = bot.reach_of(sees.me)
        is_there = length(target.at - sees.double) < reach < length(way)
        wants = is_there and sees.tick >= bot.state.next_attack and not target.swing
        return press(Action.DASH, 0j) if wants and bot.chance(bot.skill.judgement) else None
    if _FEINT_FROM < length(way) < _FEINT_TO and _leaves_a_double(bot) and bot.chance(_FEINTING):
        return press(Action.DASH, unit(way) * (0.4 + 1j * bot.state.orbit))
    return None


def fetch_load(bot: BotContext, target: SeenFighter, move: Vec) -> Command | None:
    """With its enemy out of reach, it takes up a crate or a barrel that is at hand."""
    me, blade = bot.sees.me, bot.blade_of(bot.sees.me)
    if not blade.grab or not _HURL_FROM < length(target.at - me.at) < _HURL_TO:
        return None
    things = bot.rules.things
    ways = [
        it.at - me.at for it in bot.sees.things if things[it.thing].thrown_as and not it.hostile
    ]
    if not ways or bot.goal or Action.MELEE not in bot.sees.ready:
        return None
    way = min(ways, key=length)
    if length(way) < blade.reach + blade.lunge:
        return press(Action.MELEE, move, way)
    return Command(unit(way)) if bot.state.patient else None


def _leaves_a_double(bot: BotContext) -> bool:
    return any(
        trigger.event == "dash"
        and (spawn := trigger.effects.first("spawn"))
        and bot.rules.things[spawn.thing].double
        for trigger in bot.rules.classes[bot.sees.me.class_id].triggers.values()
    )
