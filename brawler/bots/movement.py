"""Where a bot runs."""

from collections.abc import Callable

from brawler.bots.arena_tactics import brink_behind, relief, short_cut
from brawler.bots.context import BotContext
from brawler.bots.goals import goal_spot
from brawler.protocol.perception import Intent, SeenFighter, SeenThing
from brawler.protocol.portable_math import length
from brawler.protocol.units import Vec, dot, limit, ticks, unit

_STAR_RANGE = 4.5
_RING_MARGIN = 2.0
_BERTH = 1.1
"""The room that it gives to a trap or a creature."""


Errand = Callable[[BotContext, SeenFighter | None], Vec | None]


def choose_step(bot: BotContext, target: SeenFighter | None, errand: Errand) -> Vec:
    me = bot.sees.me
    if bot.sees.tick < bot.state.detour_until:
        return bot.state.detour
    goal = _safe_ground(bot) or relief(bot) or errand(bot, target)
    if goal is None:
        goal = _duel_spot(bot, target) if target else _search_spot(bot)
    bot.state.goal = goal = short_cut(bot, goal)
    if length(goal - me.at) < 0.15:
        return _round_hazards(bot, 0j)
    return _round_hazards(bot, unit(bot.sees.survey.next_step(me.at, goal) - me.at))


def _safe_ground(bot: BotContext) -> Vec | None:
    ring = bot.sees.safe_ring
    if ring and length(bot.sees.me.at - ring.centre) > max(1.5, ring.radius - _RING_MARGIN):
        return ring.centre
    return None


def usual_errand(bot: BotContext, target: SeenFighter | None) -> Vec | None:
    sees, at = bot.sees, bot.sees.me.at
    kind = bot.rules.classes[sees.me.class_id]
    left_alone = target is None or length(target.at - at) > 2.5
    if sees.graves and kind.revive and left_alone:
        return min(sees.graves, key=lambda grave: length(grave - at))
    if bot.goal:
        if spot := goal_spot(bot, bot.goal, target):
            return spot
        if bot.goal.intent is not Intent.HUNT:
            return None
    if bot.state.lurking and sees.shadows and left_alone:
        prey = target.at if target else at  # An ambush needs a shadow that someone will pass.
        shadow = min(sees.shadows, key=lambda it: length(it.at - at) + length(it.at - prey) / 2)
        return at if length(shadow.at - at) < shadow.radius * 0.5 else shadow.at
    if sees.pickups and len(sees.powerups) < kind.powerup_slots:
        nearest = min(sees.pickups, key=lambda pickup: length(pickup - at))
        if target is None or length(nearest - at) < max(3.5, length(target.at - at)):
            return nearest
    return None


def _duel_spot(bot: BotContext, target: SeenFighter) -> Vec:
    me, state = bot.sees.me, bot.state
    away = unit(me.at - target.at, 1)
    distance = length(me.at - target.at)
    if not bot.has_line_to(target.at):
        return target.at
    if not bot.sees.cuts or (state.patient and bot.is_shielded(target)):
        keep = _STAR_RANGE
    elif bot.is_helpless(target):
        keep = bot.reach_of(me) * 0.6
    elif not state.pressing and bot.sees.stars:
        keep = _STAR_RANGE
    elif bot.sees.tick < state.next_attack:
        keep = bot.reach_of(target) + 0.5
    else:
        keep = bot.reach_of(me) * 0.7
    if (
        state.patient
        and keep < _STAR_RANGE
        and distance < 4
        and (brink := brink_behind(bot, target))
    ):
        return target.at + unit(away - brink * 1.5, away) * keep
    if distance > keep + 1:
        return target.at
    spot = target.at + away * keep + away * 1j * state.orbit * min(1.2, keep / 4)
    # Giving ground toward the middle keeps a fight out of the corners.
    return spot + unit(bot.sees.survey.middle - spot) * keep / 4


def _search_spot(bot: BotContext) -> Vec:
    state = bot.state
    if state.search is None or length(state.search - bot.sees.me.at) < 1.5 or bot.chance(0.02):
        if bot.sees.shadows and bot.sees.briefing is None and bot.chance(bot.skill.judgement):
            state.search = state.rng.choice(bot.sees.shadows).at
            return state.search
        x, y = state.rng.uniform(0.15, 0.85), state.rng.uniform(0.15, 0.85)
        left, top, right, bottom = bot.sees.survey.screen_round(state.search or bot.sees.me.at)
        state.search = complex(left + (right - left) * x, top + (bottom - top) * y)
    return state.search


def _round_hazards(bot: BotContext, move: Vec) -> Vec:
    me = bot.sees.me
    for thing in bot.sees.things:
        distance = length(away := me.at - thing.at)
        if thing.danger and distance < thing.danger + 0.9 and _fears(bot, thing):
            # Along the rim, and not straight back, or it would dither there.
            outward, depth = unit(away, 1), thing.danger + 0.6 - distance
            aside = outward * 1j * (1 if dot(outward * 1j, move) >= 0 else -1)
            return unit(outward * max(0, depth * 2) + (aside if dot(move, away) < 0 else move))
        if thing.threat and _fears(bot, thing):
            offset = away / unit(thing.threat)
            if -0.5 < offset.real < length(thing.threat) + 1 and -1.4 < offset.imag < 1.4:
                return unit(thing.threat) * (1j if offset.imag >= 0 else -1j)
        room = distance - thing.radius
        if thing.hostile and room < _BERTH and length(thing.velocity) < 3 and dot(move, away) < 0:
            aside = unit(away) * 1j
            aside *= 1 if dot(aside, move) >= 0 else -1
            move = unit(aside + unit(away) * (_BERTH - room), move)
    return limit(move, 1)


def _fears(bot: BotContext, thing: SeenThing) -> bool:
    """Its own charge goes off only when it chooses."""
    return thing.hostile and thing != bot.sees.remote and thing.age >= ticks(bot.skill.reaction)
