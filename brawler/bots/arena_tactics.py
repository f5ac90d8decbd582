"""A bot turns the arena on its rivals, and uses it to help itself."""

from brawler.bots.context import BotContext, press
from brawler.bots.footing import AROUND, HARMFUL
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import SeenFighter, SeenLever
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import Vec, ticks, unit

_SHOVE = 2.8
"""About how far a cut knocks someone."""
_ON_THE_SPOT, _IN_LINE = 1.1, 0.8
_THROW_RANGE = 11
_WATER_RINGS = (1, 2, 3.5, 5)
_PORTAL_SAVES = 3


def brink_behind(bot: BotContext, target: SeenFighter) -> Vec:
    """The way in which a blow would send it into harm, or 0."""
    survey = bot.sees.survey
    if not survey.has_perils:
        return 0j
    ways = [way for way in AROUND if survey.peril(target.at + way * _SHOVE) >= HARMFUL]
    firm = [way for way in ways if survey.peril(target.at - way) < HARMFUL]
    return min(firm, key=lambda way: length(target.at - way - bot.sees.me.at), default=0j)


def work_lever(bot: BotContext, move: Vec) -> Command | None:
    """Strikes a gong, a barrel, a log or a tree, if that would catch a rival and not itself."""
    sees = bot.sees
    if not sees.levers or sees.tick < bot.state.next_lever or not sees.enemies:
        return None
    lead = bot.skill.lead
    rivals = [enemy.at + enemy.velocity * lead * 0.3 for enemy in sees.enemies]
    for lever in sees.levers:
        way = lever.at - sees.me.at
        if length(way) > _THROW_RANGE or not _would_catch(lever, sees.me.at, rivals):
            continue
        if length(way) < bot.blade_of(sees.me).reach + 0.3:
            action = Action.MELEE
        elif sees.survey.is_clear(sees.me.at, lever.at - unit(way)):
            action = Action.THROW
        else:
            continue
        if action in sees.ready and bot.chance(bot.skill.judgement):
            bot.state.next_lever = sees.tick + ticks(bot.skill.hesitation + 0.3)
            return press(
                action, move, unit(way) * heading(bot.state.rng.bell(bot.skill.aim_error / 2))
            )
    return None


def _would_catch(lever: SeenLever, me: Vec, rivals: list[Vec]) -> bool:
    """`rivals` are where they will soon be."""
    catches = False
    for place in lever.places:
        if length(place - me) < _ON_THE_SPOT + 0.5:
            return False
        catches = catches or min(map(length, [place - at for at in rivals])) < _ON_THE_SPOT
    if lever.line and not catches:
        line = unit(lever.at - me, 1)
        for at in rivals:
            offset = (at - lever.at) / line
            catches = catches or (
                0 < offset.real < lever.line and -_IN_LINE < offset.imag < _IN_LINE
            )
    return catches


def relief(bot: BotContext) -> Vec | None:
    """Ground nearby that would end a status that hurts, as water ends burning."""
    sees = bot.sees
    if not (cures := [name for ill in sees.me.statuses for name in bot.rules.cures.get(ill, ())]):
        return None
    spots = (sees.me.at + way * ring for ring in _WATER_RINGS for way in AROUND)
    fit = (it for it in spots if sees.survey.ground_at(it)[0] in cures)
    return next((it for it in fit if sees.survey.peril(it) < HARMFUL), None)


def short_cut(bot: BotContext, goal: Vec) -> Vec:
    """A portal on the way, or else the goal."""
    at, best = bot.sees.me.at, goal
    shortest = length(goal - at) - _PORTAL_SAVES
    for mouth, way_out in bot.sees.portals:
        # One that it has just come out of must be left before it works again.
        is_open = length(mouth - at) > 1 or bot.state.goal == mouth
        if is_open and (way := length(mouth - at) + length(goal - way_out)) < shortest:
            best, shortest = mouth, way
    return best
