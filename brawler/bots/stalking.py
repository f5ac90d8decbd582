"""A bot ambushes from the shadows, and flushes others out of them."""

from brawler.bots.context import BotContext, press
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import SeenFighter
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import Vec, ticks, unit

_SUSPICION = 2.0
"""The seconds for which it trusts that an enemy is still where it faded."""
_BUSY, _THROWING_RANGE = 3.0, 8.0


def pounce(bot: BotContext, target: SeenFighter | None) -> Command | None:
    """Unseen, it spends no star that would give it away, and runs in for the cut."""
    sees, me = bot.sees, bot.sees.me
    if target is None or not sees.unseen or bot.is_shielded(target):
        return None
    way = target.at + target.velocity * bot.blade_of(me).windup * bot.skill.lead - me.at
    run = bot.rules.classes[me.class_id].move_speed * bot.rules.combat.hiding.ambush.grace
    if length(way) > bot.reach_of(me) + run * 0.7 or not bot.has_line_to(target.at):
        return None
    move = unit(sees.survey.next_step(me.at, target.at) - me.at)
    if length(way) > bot.reach_of(me) or Action.MELEE not in sees.ready:
        return Command(move)
    return press(Action.MELEE, move, way * heading(bot.state.rng.bell(bot.skill.aim_error)))


def note_vanishing(bot: BotContext) -> None:
    """Before a new target is picked."""
    sees, state = bot.sees, bot.state
    if state.target is None or state.target in [enemy.entity for enemy in sees.enemies]:
        return
    state.target, last = None, state.search
    covers = [*sees.clouds, *((shadow.at, shadow.radius) for shadow in sees.shadows)]
    if last is not None and any(length(at - last) < radius + 0.5 for at, radius in covers):
        state.suspect, state.suspect_until = last, sees.tick + ticks(_SUSPICION)


def flush(bot: BotContext, target: SeenFighter | None, move: Vec) -> Command | None:
    """It attacks the spot where an enemy faded, or with nobody in sight, the shadow it searches."""
    sees, state, at = bot.sees, bot.state, bot.sees.me.at
    lying_low = state.lurking and not sees.clouds
    if sees.tick < state.next_attack or lying_low or sees.briefing is not None:
        return None
    if sees.tick < state.suspect_until and not (target and length(target.at - at) < _BUSY):
        spot = state.suspect
    elif target is None and state.search in [shadow.at for shadow in sees.shadows]:
        spot = state.search or at
    else:
        return None
    distance = length(spot - at)
    action = Action.MELEE if distance < bot.reach_of(sees.me) + 0.5 else Action.THROW
    if sees.unseen and action is Action.THROW:
        return Command(unit(sees.survey.next_step(at, spot) - at))
    if (
        distance > _THROWING_RANGE
        or action not in sees.ready
        or not bot.chance(bot.skill.judgement)
    ):
        return None
    state.next_attack = sees.tick + ticks(bot.skill.hesitation + 0.3)
    return press(action, move, unit(spot - at, 1) * heading(state.rng.bell(bot.skill.aim_error)))
