"""A bot steers what is under way: a load to throw, a ride, an aim, a breath of fire."""

from brawler.bots.context import BotContext
from brawler.bots.footing import HARMFUL
from brawler.protocol.command import Command
from brawler.protocol.perception import SeenFighter
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import Vec, dot, ticks, unit

_WAYS = [heading(30 * step) for step in range(12)]
_LANDINGS = (2.5, 3.5, 4.5)
"""Tiles from the thrower."""
_A_WALL, _A_BODY, _IN_LINE = 12.0, 10.0, 0.7
"""What each is worth to throw someone at, beside a peril."""
_OVERHEAD = 0.3
_SHOT_LEAD = 0.15
_STEADIER = 0.4
"""Of its usual error, since it sees where it points and has time to put that right."""


def steer(bot: BotContext, target: SeenFighter | None, move: Vec) -> Command | None:
    me = bot.sees.me
    if _is_lifting(bot):
        return Command(0j, _way_to_hurl(bot, target))
    if target is None or not me.statuses:
        return None
    for status in map(bot.rules.statuses.__getitem__, me.statuses):
        if status.drive or status.sway:
            speed = status.drive.speed if status.drive else 0
            seconds = length(target.at - me.at) / speed if speed else _SHOT_LEAD
            way = target.at + target.velocity * seconds * bot.skill.lead - me.at
            error = heading(bot.state.rng.bell(bot.skill.aim_error * _STEADIER))
            return Command(0j if status.drive else move, unit(way, 1) * error)
    return None


def is_committed(bot: BotContext) -> bool:
    """Whether its stick is all that it has, so that a dodge would only spoil its aim."""
    driven = bot.rules.statuses_that["drive"]
    return _is_lifting(bot) or not driven.isdisjoint(bot.sees.me.statuses)


def _is_lifting(bot: BotContext) -> bool:
    me = bot.sees.me
    strike = bot.rules.strikes[me.swing] if me.swing else None
    return strike is not None and strike.grab > 0 and me.swing_ticks == ticks(strike.windup)


def _way_to_hurl(bot: BotContext, target: SeenFighter | None) -> Vec:
    """A fighter goes where it will hurt most, and a prop at the target."""
    me = bot.sees.me
    others = [it.at - me.at for it in bot.sees.enemies if length(it.at - me.at) > _OVERHEAD]
    if len(others) == len(bot.sees.enemies):
        way = target.at + target.velocity * 0.3 * bot.skill.lead - me.at if target else me.facing
    elif bot.state.patient or bot.chance(bot.skill.judgement):
        way = max(_WAYS, key=lambda way: _harm(bot, way, others) + dot(way, me.facing))
    else:
        way = me.facing
    return unit(way, 1) * heading(bot.state.rng.bell(bot.skill.aim_error))


def _harm(bot: BotContext, way: Vec, others: list[Vec]) -> float:
    at, survey = bot.sees.me.at, bot.sees.survey
    for step, far in enumerate(_LANDINGS):
        if not survey.is_clear(at, at + way * far):
            return _A_WALL - 3 * step
        if any(length(other - way * far) < _IN_LINE for other in others):
            return _A_BODY - 3 * step
    peril = survey.peril(at + way * _LANDINGS[-1])
    return peril if peril >= HARMFUL else 0
