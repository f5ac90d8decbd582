"""A bot runs while the statue chants, and as it turns, shoves a neighbour or raises its guard."""

from brawler.bots.context import BotContext, press
from brawler.bots.decide import Brain
from brawler.bots.goals import choose_goal
from brawler.bots.movement import choose_step
from brawler.modes.versus.daruma.mode import Gaze, Watch
from brawler.protocol.command import IDLE, Action, Command
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import ticks, unit

_THROWING_RANGE = 9.0
_MISCHIEF = 0.5


class DarumaBrain(Brain):
    def decide(self, bot: BotContext) -> Command:
        if not isinstance(watch := bot.sees.briefing, Watch):
            return super().decide(bot)
        state, bot.goal = bot.state, choose_goal(bot)
        run = Command(choose_step(bot, None, self.errand))
        if watch.gaze is Gaze.AWAY:
            state.next_whim = ticks(bot.skill.reaction * state.rng.uniform(0.3, 1.3))
            state.pressing = True
            return run if watch.age >= ticks(bot.skill.reaction) else IDLE
        if watch.gaze is Gaze.TURNING and watch.age < state.next_whim:
            return run
        if watch.gaze is Gaze.TURNING and state.pressing:
            state.pressing = False
            return _mischief(bot)
        return _parry(bot)


def _mischief(bot: BotContext) -> Command:
    """At a neighbour, or at whoever is in front."""
    sees, at = bot.sees, bot.sees.me.at
    if not sees.enemies or not bot.goal or not bot.chance(bot.skill.judgement * _MISCHIEF):
        return IDLE
    statue, error = bot.goal.at, heading(bot.state.rng.bell(bot.skill.aim_error))
    nearest = min((it.at - at for it in sees.enemies), key=length)
    if length(nearest) < bot.reach_of(sees.me):
        return press(Action.MELEE, 0j, unit(nearest) * error)
    front = min((it.at for it in sees.enemies), key=lambda it: length(it - statue))
    if length(front - statue) < length(at - statue) and length(front - at) < _THROWING_RANGE:
        return press(Action.THROW, 0j, unit(front - at) * error)
    return IDLE


def _parry(bot: BotContext) -> Command:
    """Only a parry leaves it unmoved."""
    at = bot.sees.me.at
    for thing in bot.sees.things:
        is_due = length(thing.at - at) < length(thing.velocity) * bot.rules.combat.block.parry * 1.3
        is_seen = thing.hostile and thing.age >= ticks(bot.skill.reaction)
        if is_seen and is_due and bot.chance(bot.skill.defence):
            return press(Action.BLOCK, 0j, thing.at - at)
    return IDLE
