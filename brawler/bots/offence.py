"""A bot picks its attack."""

from brawler.bots.context import BotContext, press
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import SeenFighter
from brawler.protocol.units import Vec, heading, length, ticks, unit
from brawler.rules.effects import BotHint


def attack(bot: BotContext, target: SeenFighter, move: Vec) -> Command | None:
    sees, state = bot.sees, bot.state
    wants_style = sees.style != state.style and sees.briefing is None
    if wants_style and state.style in bot.rules.combat.throw.styles:
        return press(Action.STYLE, move)
    if sees.tick < state.next_attack and not bot.is_helpless(target):
        return None
    if state.patient and (target.guarding or bot.is_shielded(target)):
        return None
    creeping = not bot.rules.statuses_that["disguises"].isdisjoint(sees.me.statuses)
    if (creeping or state.lurking) and length(target.at - sees.me.at) > 2.5:
        return None
    if not sees.survey.is_clear(sees.me.at, target.at):
        return None
    for choice in (_special, _powerup, _melee, _close_in, _throw):
        if command := choice(bot, target, move):
            if Action.DASH not in command.pressed:
                pause = bot.skill.hesitation * state.rng.uniform(0.3, 1.7)
                state.next_attack = sees.tick + ticks(pause)
            return command
    return None


def suits(bot: BotContext, tactic: BotHint, target: SeenFighter) -> bool:
    me = bot.sees.me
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
    if special and Action.SPECIAL in bot.sees.ready and suits(bot, special.tactic, target):
        return press(Action.SPECIAL, move, _aim(bot, target, 0.3))
    return None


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
    then = target.at + target.velocity * windup * bot.skill.lead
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
    missile = bot.rules.things[bot.rules.combat.throw.styles[sees.style].missile].missile
    distance = length(target.at - sees.me.at)
    if missile is None or Action.THROW not in sees.ready:
        return None
    if bot.reach_of(sees.me) + 0.3 < distance < missile.range * 0.6:
        return press(Action.THROW, move, _aim(bot, target, distance / missile.speed))
    return None
