"""A bot minds the ground: it keeps off what would hurt, crosses gaps, and catches itself."""

from brawler.bots.context import BotContext, press
from brawler.protocol.command import Action, Command
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import Vec, dot, ticks, unit

HARMFUL = 2.0
"""A peril under this is only a nuisance."""
AROUND = [heading(45 * step) for step in range(8)]
_SWERVES = [heading(angle) for angle in (30, 60, 90, 130)]
_MARGIN = 0.3
"""Tiles that it keeps between its next stop and the edge."""
_TOES = (1, 0j), (0.66, 0.15j), (0.66, -0.15j), (0.33, 0j)
"""Where it tries the ground: a part of the way, and a step aside."""
_DITHERING = 0.9
"""Seconds of getting nowhere at a brink, after which it stands and waits."""
_ROPE_NEAR = 1.2
_RINGS = (0.5, 1.0, 1.6, 2.3, 3.2, 4.5)


def mind_the_ground(bot: BotContext, command: Command) -> Command:
    """The last word on whatever else it has decided."""
    sees = bot.sees
    if sees.lines:
        command = _mind_the_ropes(bot, command)
    if not sees.survey.has_perils:
        return command
    if sees.me.teeter:
        return _catch_itself(bot)
    if (here := sees.survey.peril(sees.me.at)) >= HARMFUL:
        has_noticed = sees.tick - bot.state.on_firm_ground_at >= ticks(bot.skill.reaction)
        return _get_off(bot, command, here) if has_noticed else Command(0j, command.aim)
    bot.state.on_firm_ground_at = sees.tick
    if Action.DASH in command.pressed and Action.DASH not in command.held:
        landing = sees.me.at + unit(command.move, sees.me.facing) * dash_length(bot)
        if _is_safe(bot, sees.double or landing):
            return command
        command = Command(command.move)
    if Action.MELEE in command.pressed:
        lunge = unit(command.aim or command.move, sees.me.facing) * bot.blade_of(sees.me).lunge
        command = command if _is_safe(bot, sees.me.at + lunge) else Command(command.move)
    return _keep_to_firm_ground(bot, command)


def dash_length(bot: BotContext) -> float:
    dash = bot.rules.combat.dash
    return bot.rules.classes[bot.sees.me.class_id].move_speed * dash.speed * dash.duration


def way_to_safety(bot: BotContext, worst: float = HARMFUL) -> Vec:
    """To the nearest better ground, toward the middle if it can. 0 if none is near."""
    at, survey = bot.sees.me.at, bot.sees.survey
    inward = unit(survey.middle - at)
    for ring in _RINGS:
        ways = [way for way in AROUND if survey.peril(at + way * ring) < worst]
        if ways := [way for way in ways if survey.is_clear(at, at + way * ring)]:
            broad = [way for way in ways if survey.peril(at + way * (ring + 0.7)) < worst]
            return max(broad or ways, key=lambda way: dot(way, inward)) * ring
    return 0j


def _mind_the_ropes(bot: BotContext, command: Command) -> Command:
    """One that it is about to cross, it leaps or runs along, if it notices in time."""
    at = bot.sees.me.at
    for start, end in bot.sees.lines:
        along = unit(end - start, 1)
        offset, going = (at - start) / along, command.move / along
        is_beside = -_MARGIN < offset.real < length(end - start) + _MARGIN
        is_crossing = -_ROPE_NEAR < offset.imag < _ROPE_NEAR and offset.imag * going.imag < 0
        if is_beside and is_crossing and not command.pressed and bot.chance(bot.skill.defence):
            if Action.DASH in bot.sees.ready:
                return press(Action.DASH, command.move)
            return command._replace(move=along * (1 if going.real >= 0 else -1))
    return command


def _catch_itself(bot: BotContext) -> Command:
    sees = bot.sees
    if sees.me.teeter < ticks(bot.skill.reaction):
        return Command()
    stride = dash_length(bot)
    landings = [way for way in AROUND if _is_safe(bot, sees.me.at + way * stride)]
    back = unit(way_to_safety(bot) or sees.survey.middle - sees.me.at)
    if landings and Action.DASH in sees.ready and bot.chance(bot.skill.defence):
        return press(Action.DASH, max(landings, key=lambda way: dot(way, back)))
    return Command(back)


def _get_off(bot: BotContext, command: Command, peril: float) -> Command:
    way = way_to_safety(bot) or way_to_safety(bot, peril) or bot.sees.survey.middle - bot.sees.me.at
    is_far = length(way) > 1 and _is_safe(bot, bot.sees.me.at + unit(way) * dash_length(bot))
    if is_far and Action.DASH in bot.sees.ready and bot.chance(bot.skill.defence):
        return press(Action.DASH, unit(way))
    return Command(unit(way), command.aim)


def _keep_to_firm_ground(bot: BotContext, command: Command) -> Command:
    """At the brink it leaps a gap, or goes along the edge, or waits for a raft or the ebb."""
    sees, move = bot.sees, command.move
    name, current = sees.survey.ground_at(sees.me.at)
    ground = bot.rules.terrain.grounds.get(name)
    grip = min(1, (ground.grip if ground else 1) * sees.grip)
    glance, braking = bot.skill.glance, bot.rules.combat.acceleration / grip / 2
    drift = (current + sees.wind) * (glance + 0.3) + sees.me.velocity * braking
    stride = bot.rules.classes[sees.me.class_id].move_speed * glance * grip + _MARGIN

    def is_firm(way: Vec) -> bool:
        whole = drift + way * stride
        return all(_is_safe(bot, sees.me.at + whole * part + way * aside) for part, aside in _TOES)

    if is_firm(unit(move)):
        return command
    if move and not command.pressed and _would_leap(bot, unit(move)):
        return press(Action.DASH, unit(move))
    is_marooned = sees.tick - bot.state.stuck_since > ticks(_DITHERING)
    if current and is_marooned and Action.DASH in sees.ready and (banks := _banks(bot)):
        return press(Action.DASH, max(banks, key=lambda way: dot(way, move)))
    for swerve in _SWERVES if move and not is_marooned else ():
        for way in (move * swerve, move / swerve)[:: bot.state.orbit]:
            if is_firm(unit(way)):
                return command._replace(move=way)
    return command._replace(move=unit(-drift) if length(drift) > _MARGIN else 0j)


def _banks(bot: BotContext) -> list[Vec]:
    """The ways in which a dash would end on still, safe ground. Wading could take for ever."""
    at, survey = bot.sees.me.at, bot.sees.survey
    landings = {way: at + way * dash_length(bot) for way in AROUND}
    return [
        way
        for way, landing in landings.items()
        if _is_safe(bot, landing)
        and not survey.ground_at(landing)[1]
        and survey.is_clear(at, landing)
    ]


def _would_leap(bot: BotContext, way: Vec) -> bool:
    sees, goal, stride = bot.sees, bot.state.goal, dash_length(bot)
    is_beyond = goal is not None and dot(goal - sees.me.at, way) > stride * 0.8
    lands = all(_is_safe(bot, sees.me.at + way * (stride + spare)) for spare in (0, 0.4))
    return is_beyond and lands and Action.DASH in sees.ready


def _is_safe(bot: BotContext, at: Vec) -> bool:
    return bot.sees.survey.peril(at) < HARMFUL
