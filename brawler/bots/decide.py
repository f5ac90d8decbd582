"""One glance: pick a target, choose where to go, then defend or attack on the way."""

from functools import partial

from brawler.bots.arena_tactics import work_lever
from brawler.bots.context import BotContext, press
from brawler.bots.defence import defend
from brawler.bots.footing import mind_the_ground
from brawler.bots.goals import act_on, choose_goal, worth_fighting, worth_of
from brawler.bots.movement import choose_step, usual_errand
from brawler.bots.offence import attack, cast, hold_charge
from brawler.bots.special_moves import clear_the_way, shadow_step, watch_progress, work_remote
from brawler.bots.stalking import flush, note_vanishing, pounce
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import SeenFighter
from brawler.protocol.portable_math import length
from brawler.protocol.units import Vec, ticks, unit

_LURKING = 0.22
_BLUNDER = 0.7
"""Seconds."""
_HUNTED = 14.0
"""In tiles, how far out of its way it goes for the leader, and for whoever shirks."""
_BESIDE_A_GOAL = 0.15
"""The part of that which is left, when the mode gives it something else to do."""
_LOYALTY = 2.0
"""In tiles, how much nearer another enemy must be to draw the bot off its target."""


class Brain:
    """How bots play. A mode that asks more of them than its goals say has a subclass."""

    def think(self, bot: BotContext) -> Command:
        """Until `state.next_glance`, the bot goes on with `state.steady`."""
        bot.state.next_glance = bot.sees.tick + ticks(bot.skill.glance)
        command = self.decide(bot)
        if bot.sees.me.teeter or not bot.is_blundering:
            command = mind_the_ground(bot, command)
        bot.state.steady = Command(command.move, command.aim, held=command.held)
        return command

    def decide(self, bot: BotContext) -> Command:
        sees, state = bot.sees, bot.state
        if sees.tick >= state.next_whim:
            _change_plan(bot)
        note_vanishing(bot)
        bot.goal = choose_goal(bot)
        rivals = worth_fighting(bot) if sees.goals else sees.enemies
        target = min(rivals, key=partial(_bother, bot), default=None)
        if target:
            state.target, state.search = target.entity, target.at
        if bot.is_blundering:
            return _blunder(bot, target)
        move = choose_step(bot, target, self.errand)
        watch_progress(bot, move)
        return (
            (bot.goal and act_on(bot, bot.goal, move))
            or defend(bot, move)
            or hold_charge(bot, target, move)
            or pounce(bot, target)
            or cast(bot, target, move)
            or work_remote(bot, target, move)
            or work_lever(bot, move)
            or shadow_step(bot, target)
            or flush(bot, target, move)
            or (target and attack(bot, target, move))
            or clear_the_way(bot, move)
            or Command(move)
        )

    def errand(self, bot: BotContext, target: SeenFighter | None) -> Vec | None:
        """Where to go, if something matters more than the duel."""
        return usual_errand(bot, target)


def _blunder(bot: BotContext, target: SeenFighter | None) -> Command:
    """With eyes only for its enemy, it runs straight on and swings too soon."""
    way = target.at - bot.sees.me.at if target else bot.sees.me.facing
    early = target is not None and length(way) < bot.reach_of(bot.sees.me) + 1.5
    return press(Action.MELEE, unit(way)) if early else Command(unit(way))


def _change_plan(bot: BotContext) -> None:
    state, rng = bot.state, bot.state.rng
    kind = bot.rules.classes[bot.sees.me.class_id]
    styles = bot.rules.throw_styles(bot.sees.me.class_id)
    star = max(style.damage for style in styles.values()) / 2  # Many miss.
    blade_share = kind.melee_damage / max(1e-9, kind.melee_damage + kind.throw_speed * star)
    near = any(length(enemy.at - bot.sees.me.at) < 6 for enemy in bot.sees.enemies)
    sly = bot.chance(_LURKING * kind.stealth * bot.skill.judgement * (1 if near else 2))
    sly = sly or (bot.sees.unseen and near and bot.chance(bot.skill.judgement))
    state.lurking = sly and bool(bot.sees.enemies) and bot.sees.briefing is None
    state.lurking = state.lurking and not bot.sees.goals
    state.next_whim = bot.sees.tick + ticks(rng.uniform(0.6, 1.6) + 1.5 * state.lurking)
    state.pressing = bot.sees.stars < 2 or bot.chance(blade_share)
    state.patient = bot.chance(bot.skill.judgement)
    if bot.skill.blunders and bot.chance(bot.skill.blunders):
        state.blunder_until = bot.sees.tick + ticks(_BLUNDER)
    state.orbit = rng.choice((-1, 1))
    if not state.style or bot.chance(0.1):
        state.style = rng.choice(list(styles))


def _bother(bot: BotContext, enemy: SeenFighter) -> float:
    """How much trouble an enemy is to attack, in tiles."""
    sees = bot.sees
    hunted = _HUNTED * ((enemy.entity in sees.leaders) + (enemy.entity in sees.shirkers))
    return (
        length(enemy.at - sees.me.at)
        + 2 * enemy.health
        - (worth_of(bot, enemy) + hunted * _BESIDE_A_GOAL if sees.goals else hunted)
        + 6 * bot.is_shielded(enemy)
        - _LOYALTY * (enemy.entity == bot.state.target)
    )
