"""A bot sees a danger coming, and blocks, dashes or steps aside."""

import math

from brawler.bots.context import BotContext, press
from brawler.bots.steering import is_committed
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import SeenFighter, SeenThing
from brawler.protocol.portable_math import length
from brawler.protocol.units import Vec, degrees_between, dot, ticks, unit

_DANGERS_REMEMBERED = 12
_WIDE_BERTH = 1.2
_GUARD_HELD = frozenset({Action.BLOCK})


def defend(bot: BotContext, move: Vec) -> Command | None:
    sees, state = bot.sees, bot.state
    if bot.is_shielded(sees.me) or is_committed(bot):
        return None
    if sees.me.guarding and sees.tick < state.guard_until:
        return Command(move, state.guard_way, held=_GUARD_HELD)
    for thing in sees.things:
        if thing.hostile and thing.velocity and (answer := _answer_missile(bot, thing, move)):
            return answer
    for enemy in sees.enemies:
        if answer := _answer_blade(bot, enemy, move) or _answer_line(bot, enemy):
            return answer
    return None


def _answer_line(bot: BotContext, enemy: SeenFighter) -> Command | None:
    """It gets out of the line of someone who is taking aim, or riding at it."""
    for name in enemy.statuses:
        if drive := bot.rules.statuses[name].drive:
            offset = (bot.sees.me.at - enemy.at) / enemy.facing
            reach = drive.warning + drive.speed / 2
            if 0 < offset.real < reach and math.fabs(offset.imag) < _WIDE_BERTH:
                aside = enemy.facing * (1j if offset.imag >= 0 else -1j)
                if Action.DASH in bot.sees.ready and bot.chance(
                    bot.skill.defence * bot.skill.glance * 3
                ):
                    return press(Action.DASH, aside)
                return Command(aside) if bot.chance(bot.skill.defence) else None
    return None


def _answer_missile(bot: BotContext, thing: SeenThing, move: Vec) -> Command | None:
    speed = length(thing.velocity)
    if speed < 3 or thing.age < ticks(bot.skill.reaction) or thing.entity in bot.state.noticed:
        return None
    course = thing.velocity / speed
    offset = (bot.sees.me.at - thing.at) / course
    margin = thing.radius + bot.rules.combat.fighter_radius
    seconds = (offset.real - margin) / speed
    if offset.real < 0 or math.fabs(offset.imag) > margin + 0.3 or seconds > 0.5:
        return None
    aside = course * (1j if offset.imag >= 0 else -1j)
    if seconds > max(bot.rules.combat.block.parry, bot.skill.glance):
        return Command(aside) if bot.chance(bot.skill.defence * 0.5) else None
    bot.state.noticed = [*bot.state.noticed[-_DANGERS_REMEMBERED:], thing.entity]
    return _guard_or_dash(bot, -course, aside, move) if bot.chance(bot.skill.defence) else None


def _answer_blade(bot: BotContext, enemy: SeenFighter, move: Vec) -> Command | None:
    way = enemy.at - bot.sees.me.at
    if enemy.swing:
        strike = bot.rules.strikes[enemy.swing]
        if (
            length(way) < strike.reach + strike.lunge + 0.8
            and ticks(bot.skill.reaction) <= enemy.swing_ticks <= ticks(strike.windup)
            and degrees_between(enemy.facing, -way) < strike.arc / 2 + 20
        ):
            likelihood = bot.skill.defence
        else:
            return None
    elif length(way) < bot.reach_of(enemy) + 0.4 and dot(enemy.velocity, way) < 0:
        # An ordinary swing is too quick to react to, so like a person, the bot guesses.
        likelihood = bot.skill.defence * bot.skill.glance * 3
    elif _lies_in_wait(bot, enemy, way):
        likelihood = bot.skill.defence
    else:
        return None
    if not bot.chance(likelihood):
        return None
    escape = unit(-way * (1 + 1j * bot.state.orbit), 1)
    if not (bot.rules.strikes[enemy.swing] if enemy.swing else bot.blade_of(enemy)).hit.blockable:
        return press(Action.DASH, escape) if Action.DASH in bot.sees.ready else None
    return _guard_or_dash(bot, unit(way, 1), escape, move)


def _lies_in_wait(bot: BotContext, enemy: SeenFighter, way: Vec) -> bool:
    """Whoever stands still and lets the bot come will swing as it steps into reach."""
    if length(enemy.velocity) >= 0.5 or enemy.guarding or bot.is_helpless(enemy):
        return False
    coming = dot(bot.sees.me.velocity, way) > 0 and not bot.sees.unseen
    ahead = length(bot.sees.me.velocity) * bot.blade_of(enemy).windup
    return coming and length(way) < bot.reach_of(enemy) + ahead


def _guard_or_dash(bot: BotContext, toward: Vec, escape: Vec, move: Vec) -> Command | None:
    ready = bot.sees.ready
    if Action.BLOCK in ready and (Action.DASH not in ready or bot.chance(0.7)):
        bot.state.guard_until = bot.sees.tick + ticks(bot.rules.combat.block.duration / 2)
        bot.state.guard_way = toward
        return Command(move, toward, _GUARD_HELD, _GUARD_HELD)
    return press(Action.DASH, escape) if Action.DASH in ready else None
