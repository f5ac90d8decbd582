"""A bot's rarer moves: remote powerups, shadow-steps, and cutting its way through."""

from brawler.bots.context import BotContext, press
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import SeenFighter
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import Vec, limit, ticks, unit

_DASH_HELD = frozenset({Action.DASH})
_PATIENCE = 8.0
"""The seconds for which it keeps a hand on a charge that nobody comes near."""
_STUCK_AFTER, _GIVE_UP_AFTER = 0.6, 1.2


def work_remote(bot: BotContext, target: SeenFighter | None, move: Vec) -> Command | None:
    sees = bot.sees
    if (remote := sees.remote) is None:
        return None
    clear = length(sees.me.at - remote.at) > remote.danger + 0.4
    rule = bot.rules.things[remote.thing].remote
    blast = rule and rule.effects and rule.effects.first("blast")
    clear = clear or not bot.rules.classes[sees.me.class_id].own_blasts
    clear = clear or bool(blast and blast.spares_maker)
    baited = any(length(enemy.at - remote.at) < remote.danger for enemy in sees.enemies)
    if clear and (baited or remote.age > ticks(_PATIENCE)):
        return press(Action.USE, move)
    if target and rule and rule.steer:
        return Command(move, limit(target.at + target.velocity / 2 - remote.at, 1))
    return None


def shadow_step(bot: BotContext, target: SeenFighter | None) -> Command | None:
    sees, state, step = bot.sees, bot.state, bot.rules.combat.hiding.step
    if sees.tick < state.stalk_until:
        return Command(state.steady.move, held=_DASH_HELD)
    if target is None or not sees.faded or Action.DASH not in sees.ready:
        return None
    at, distance = sees.me.at, length(target.at - sees.me.at)
    for shadow in sees.shadows:
        way = shadow.at - at
        if 2.5 < length(way) < step.range and length(shadow.at - target.at) < distance - 1:
            state.stalk_until = sees.tick + ticks(step.tap) + 2
            return Command(unit(way), 0j, _DASH_HELD, _DASH_HELD)
    return None


def watch_progress(bot: BotContext, move: Vec) -> None:
    """A bot that is getting nowhere tries any other way for a moment."""
    sees, state = bot.sees, bot.state
    if not move or length(sees.me.at - state.last_at) > 1:
        state.last_at, state.stuck_since = sees.me.at, sees.tick
    elif sees.tick - state.stuck_since > ticks(_GIVE_UP_AFTER) and sees.tick >= state.detour_until:
        ways = [move * heading(state.rng.uniform(70, 290)) for _ in range(4)]
        at = sees.me.at
        state.detour = next(
            (way for way in ways if sees.survey.is_clear(at, at + way * 2)), ways[0]
        )
        state.detour_until = sees.tick + ticks(0.35)


def clear_the_way(bot: BotContext, move: Vec) -> Command | None:
    """Swats a creature that comes too near, and hacks at whatever has stopped it."""
    sees, state = bot.sees, bot.state
    if Action.MELEE not in sees.ready:
        return None
    reach = bot.blade_of(sees.me).reach
    for thing in sees.things:
        way = thing.at - sees.me.at
        if length(way) < reach and bot.rules.things[thing.thing].wander:
            return press(Action.MELEE, move, way) if bot.chance(bot.skill.defence) else None
    if sees.tick - state.stuck_since > ticks(_STUCK_AFTER):
        return press(Action.MELEE, move, move)
    return None
