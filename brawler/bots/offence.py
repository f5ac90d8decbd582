"""A bot picks its attack."""

from brawler.bots.class_moves import fetch_load, use_double
from brawler.bots.context import BotContext, press
from brawler.bots.footing import HARMFUL
from brawler.bots.steering import steer
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import SeenFighter
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import Vec, dot, ticks, unit
from brawler.rules.composing.effects import BotHint


def attack(bot: BotContext, target: SeenFighter, move: Vec) -> Command | None:
    sees, state = bot.sees, bot.state
    wants_style = sees.style != state.style and sees.briefing is None and len(sees.abilities) < 2
    if wants_style and state.style in bot.rules.throw_styles(sees.me.class_id):
        return press(Action.STYLE, move)
    if own := use_double(bot, target) or fetch_load(bot, target, move):
        return own
    if sees.tick < state.next_attack and not bot.is_helpless(target):
        return None
    if state.patient and (target.guarding or bot.is_shielded(target)):
        return None
    creeping = not bot.rules.statuses_that["disguises"].isdisjoint(sees.me.statuses)
    if (creeping or state.lurking) and length(target.at - sees.me.at) > 2.5:
        return None
    if not bot.has_line_to(target.at):
        return None
    for choice in (_special, _powerup, _melee, _close_in, _throw):
        if command := choice(bot, target, move):
            if Action.DASH not in command.pressed:
                pause = bot.skill.hesitation * state.rng.uniform(0.3, 1.7)
                state.next_attack = sees.tick + ticks(pause)
            return _charged(bot, command)
    return None


def hold_charge(bot: BotContext, target: SeenFighter | None, move: Vec) -> Command | None:
    """Goes on with a move that is under way. A charge is let go early if the enemy is upon it."""
    state = bot.state
    if not state.charging:
        return steer(bot, target, move)
    aim = _aim(bot, target, 0.2) if target else 0j
    is_pressed = False
    if target and Action.THROW in state.charging:
        way = target.at - bot.sees.me.at
        is_pressed = length(way) < bot.reach_of(target)
        if not bot.goal and dot(move, way) > 0:  # It does not walk a drawn bow onto a blade.
            move -= unit(way) * dot(move, unit(way))
    if bot.sees.tick >= state.charge_until or is_pressed:
        state.charging = frozenset()
    return Command(move, aim, held=state.charging)


def cast(bot: BotContext, target: SeenFighter | None, move: Vec) -> Command | None:
    sees = bot.sees
    if not sees.abilities or target is None or sees.powerups:
        return None
    rules = bot.rules.abilities
    fit = [ready and suits(bot, rules[name].tactic, target) for name, ready in sees.abilities]
    if not any(fit) or not bot.chance(bot.skill.judgement):
        return None
    return press(Action.USE, move, target.at - sees.me.at) if fit[0] else press(Action.STYLE, move)


def _charged(bot: BotContext, command: Command) -> Command:
    """A move that its class can charge is held, most often to the full."""
    (action,) = command.pressed
    if (rule := bot.rules.classes[bot.sees.me.class_id].charging.get(action)) is None:
        return command
    bot.state.charging = command.pressed
    bot.state.charge_until = bot.sees.tick + ticks(rule.time * bot.state.rng.uniform(0.85, 1.4))
    return command._replace(held=command.pressed)


def suits(bot: BotContext, tactic: BotHint, target: SeenFighter) -> bool:
    me = bot.sees.me
    if tactic.against in me.statuses:
        return False
    if tactic.against and any(tactic.against in enemy.statuses for enemy in bot.sees.enemies):
        return True
    return (
        tactic.nearest <= length(target.at - me.at) <= tactic.farthest
        and me.health <= tactic.health
    )


def _aim(bot: BotContext, target: SeenFighter, seconds: float) -> Vec:
    """At where the target will be after so many seconds, as well as the bot's skill allows."""
    way = target.at + target.velocity * seconds * bot.skill.lead - bot.sees.me.at
    return unit(way, 1) * heading(bot.state.rng.bell(bot.skill.aim_error))


def _special(bot: BotContext, target: SeenFighter, move: Vec) -> Command | None:
    special = bot.rules.classes[bot.sees.me.class_id].special
    if not (special and Action.SPECIAL in bot.sees.ready and suits(bot, special.tactic, target)):
        return None
    aim, strike = _aim(bot, target, 0.3), special.use.first("strike")
    lands = bot.sees.me.at + aim * (bot.rules.strikes[strike].lunge if strike else 0)
    return press(Action.SPECIAL, move, aim) if bot.sees.survey.peril(lands) < HARMFUL else None


def _powerup(bot: BotContext, target: SeenFighter, move: Vec) -> Command | None:
    if (
        Action.USE in bot.sees.ready
        and not bot.sees.remote
        and suits(bot, bot.rules.powerups[bot.sees.powerups[0]].tactic, target)
    ):
        return press(Action.USE, move, _aim(bot, target, 0.2))
    return None


def _melee(bot: BotContext, target: SeenFighter, move: Vec) -> Command | None:
    me, windup = bot.sees.me, bot.blade_of(bot.sees.me).windup
    closing = target.velocity - me.velocity * bot.blade_of(me).footwork
    then = target.at + closing * windup * bot.skill.lead
    if Action.MELEE in bot.sees.ready and length(then - me.at) <= bot.reach_of(me):
        return press(Action.MELEE, unit(then - me.at), _aim(bot, target, windup))
    return None


def _close_in(bot: BotContext, target: SeenFighter, move: Vec) -> Command | None:
    me, dash = bot.sees.me, bot.rules.combat.dash
    stride = bot.rules.classes[me.class_id].move_speed * dash.speed * dash.duration
    gap = length(target.at - me.at) - stride
    eager = bot.state.pressing and Action.DASH in bot.sees.ready
    if eager and 0.8 < gap < bot.reach_of(me) and bot.chance(0.3):
        return press(Action.DASH, unit(target.at - me.at))
    return None


def _throw(bot: BotContext, target: SeenFighter, move: Vec) -> Command | None:
    sees = bot.sees
    style = bot.rules.throw_styles(sees.me.class_id)[sees.style]
    missile = bot.rules.things[style.missile].missile
    distance = length(target.at - sees.me.at)
    if missile is None or Action.THROW not in sees.ready:
        return None
    if bot.reach_of(sees.me) + 0.3 < distance < missile.range * 0.6:
        return press(Action.THROW, move, _aim(bot, target, distance / missile.speed))
    return None
