"""A bot weighs the goals that the mode sets, and pursues the best."""

from brawler.bots.context import BotContext, press
from brawler.bots.footing import AROUND, HARMFUL, dash_length
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import Goal, Intent, SeenFighter
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import Vec, dot, ticks, unit

_TRESPASS = 8.0
"""In tiles, how much more an enemy matters for standing on what the bot guards."""
_STRIDE, _FAR_ENOUGH, _TOO_NEAR = 3.0, 9.0, 2.4
_EDGE_SHYNESS = 0.2
_LONGEST_LEAD, _RUN_UP = 1.0, 0.8


def choose_goal(bot: BotContext) -> Goal | None:
    """The one whose weight most exceeds the way there, if any does."""
    at, best, most = bot.sees.me.at, None, 0.0
    for goal in bot.sees.goals:
        if (worth := goal.weight - length(goal.at - at)) > most:
            best, most = goal, worth
    return best


def worth_of(bot: BotContext, enemy: SeenFighter) -> float:
    """In tiles, how far out of its way the goals send the bot for this one."""
    worth = 0.0
    for goal in bot.sees.goals:
        if goal.intent is Intent.HUNT and goal.entity == enemy.entity:
            worth += goal.weight
        elif goal.intent is Intent.GUARD and length(enemy.at - goal.at) <= goal.radius + 0.3:
            worth += _TRESPASS
    return worth


def worth_fighting(bot: BotContext) -> list[SeenFighter]:
    return [enemy for enemy in bot.sees.enemies if worth_of(bot, enemy) >= 0]


def goal_spot(bot: BotContext, goal: Goal, target: SeenFighter | None) -> Vec | None:
    """Where to run. None when the way to serve it is to fight."""
    at = bot.sees.me.at
    match goal.intent:
        case Intent.HUNT:
            return None if target else goal.at
        case Intent.FLEE:
            return _refuge(bot, _pursuers(bot, goal))
        case Intent.BAT:
            ahead = _ahead(bot, goal)
            return ahead - unit(goal.aim - ahead) * _RUN_UP
        case Intent.GUARD:
            contested = target is not None and length(target.at - goal.at) < goal.radius
            if contested and length(at - goal.at) < goal.radius + 1.5:
                return None
    return at if length(at - goal.at) < goal.radius * 0.5 else _ahead(bot, goal)


def act_on(bot: BotContext, goal: Goal, move: Vec) -> Command | None:
    """A press that serves the goal better than any attack would."""
    sees, at = bot.sees, bot.sees.me.at
    if goal.intent is Intent.PASS:
        return press(Action.THROW, 0j, _aim(bot, goal.aim - at))
    if goal.intent is Intent.BAT and (swing := _bat(bot, goal)):
        return swing
    if Action.DASH not in sees.ready or not move:
        return None
    if goal.intent is Intent.FLEE:
        hurries = any(length(it - at) < _TOO_NEAR for it in _pursuers(bot, goal))
    else:
        is_far = length(goal.at - at) > dash_length(bot) * 0.8
        hurries = is_far and goal.intent in (Intent.FETCH, Intent.BAT)
    if hurries and sees.survey.is_clear(at, at + move * 2) and bot.chance(bot.skill.judgement):
        return press(Action.DASH, move)
    return None


def _ahead(bot: BotContext, goal: Goal) -> Vec:
    """Where it will be by the time that the bot is there."""
    speed = bot.rules.classes[bot.sees.me.class_id].move_speed + length(goal.velocity)
    seconds = min(_LONGEST_LEAD, length(goal.at - bot.sees.me.at) / speed)
    return goal.at + goal.velocity * seconds * (0.5 + bot.skill.lead / 2)


def _bat(bot: BotContext, goal: Goal) -> Command | None:
    sees, state, blade = bot.sees, bot.state, bot.blade_of(bot.sees.me)
    then = goal.at + goal.velocity * blade.windup
    if sees.me.swing:  # It goes where the stick points as the blade lands.
        return Command(state.steady.move, state.steady.aim or _aim(bot, goal.aim - goal.at))
    if Action.MELEE not in sees.ready or sees.tick < state.next_lever:
        return None
    if length(then - sees.me.at) > blade.reach + goal.radius:
        return None
    state.next_lever = sees.tick + ticks(bot.skill.hesitation)
    return press(Action.MELEE, unit(then - sees.me.at), _aim(bot, goal.aim - then))


def _aim(bot: BotContext, way: Vec) -> Vec:
    return unit(way, 1) * heading(bot.state.rng.bell(bot.skill.aim_error))


def _pursuers(bot: BotContext, goal: Goal) -> list[Vec]:
    if goal.entity is None:
        return [enemy.at for enemy in bot.sees.enemies]
    return [it.at for it in bot.sees.goals if it.intent is Intent.FLEE]


def _refuge(bot: BotContext, pursuers: list[Vec]) -> Vec:
    """The open ground a few strides off that is farthest from them, and from the corners."""
    at, survey, size = bot.sees.me.at, bot.sees.survey, bot.sees.size
    going = unit(bot.sees.me.velocity)

    def worth(way: Vec) -> float:
        spot = at + way * _STRIDE
        gaps = [min(length(it - spot), length(it - at - way) + _STRIDE) for it in pursuers]
        room = min([_FAR_ENOUGH, *gaps])
        return room - length(spot - survey.middle) * _EDGE_SHYNESS + dot(way, going) / 2

    for way in sorted(AROUND, key=worth, reverse=True):
        spot = at + way * _STRIDE
        is_inside = 0.5 < spot.real < size.real - 0.5 and 0.5 < spot.imag < size.imag - 0.5
        is_firm = all(survey.peril(at + way * step) < HARMFUL for step in (1, 2, _STRIDE))
        if is_inside and is_firm and survey.is_clear(at, spot):
            return spot
    return survey.middle
