"""A bot dances as the crowd does, and cuts whoever has given it cause to suspect them.

It goes only by what they do. `state.notes` holds how much it suspects each.
"""

from typing import cast

from brawler.bots.context import BotContext, press
from brawler.bots.decide import Brain
from brawler.bots.goals import choose_goal
from brawler.modes.versus.festival.crowd import leg_ticks, next_leg
from brawler.modes.versus.festival.events import Beat
from brawler.modes.versus.festival.rules import FestivalRules
from brawler.protocol.command import IDLE, Action, Command
from brawler.protocol.perception import SeenFighter
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import ticks, unit

_SURE, _FORGETS = 1.0, 0.994
_WATCHES, _STALKS = 9.0, 8.0
"""Tiles."""
_A_SWING, _A_LATE_STEP, _A_RING = 1.0, 0.3, 2.2
_GRACE, _ELBOW_ROOM = 24, 0.3


class FestivalBrain(Brain):
    def decide(self, bot: BotContext) -> Command:
        sees, state, rules = bot.sees, bot.state, cast(FestivalRules, bot.mode)
        beat = cast(Beat, sees.briefing)
        posed_for = sees.tick - beat.struck_at
        _watch(bot, rules, beat)
        prey = _prey(bot)
        if prey and (cut := _cut(bot, prey)):
            return cut
        if posed_for >= ticks(rules.stillness):
            state.patient = bot.chance(0.6 + bot.skill.judgement * 0.4)
        elif state.patient or posed_for > 2 * _GRACE:
            return IDLE
        if prey:
            return Command(unit(sees.survey.next_step(sees.me.at, prey.at) - sees.me.at))
        if state.search is None or all(
            length(state.search - it) > rules.radius for it in beat.rings
        ):
            ring = min(beat.rings, key=lambda it: length(it - sees.me.at))
            state.search = ring + heading(state.rng.uniform(0, 360)) * rules.radius / 3
        if sees.tick >= state.next_whim:
            state.detour = next_leg(state.rng, state.search - sees.me.at)
            state.next_whim = sees.tick + leg_ticks(state.rng)
        return Command(state.detour)


def _watch(bot: BotContext, rules: FestivalRules, beat: Beat) -> None:
    sees, state = bot.sees, bot.state
    posed_for, speed = sees.tick - beat.struck_at, bot.rules.classes[sees.me.class_id].move_speed
    state.notes = {it.entity: state.notes.get(it.entity, 0) * _FORGETS for it in sees.enemies}
    for other in sees.enemies:
        pace = length(other.velocity) / speed
        is_late = _GRACE < posed_for < ticks(rules.stillness) and pace > 0.5
        tell = _A_SWING if other.swing or other.guarding or pace > 1.3 else _A_LATE_STEP * is_late
        if tell and length(other.at - sees.me.at) < _WATCHES and bot.chance(bot.skill.judgement):
            state.notes[other.entity] += tell
    if beat.struck_at not in state.noticed:
        state.noticed = [beat.struck_at]
        for ring in beat.scored:
            inside = [it.entity for it in sees.enemies if length(it.at - ring) <= rules.radius]
            for entity in inside:
                state.notes[entity] += _A_RING * state.rng.uniform(0.5, 1.5) / len(inside)


def _prey(bot: BotContext) -> SeenFighter | None:
    at, notes, goal = bot.sees.me.at, bot.state.notes, choose_goal(bot)
    suspects = [
        other
        for other in bot.sees.enemies
        if (goal and goal.entity == other.entity)
        or (notes[other.entity] >= _SURE and length(other.at - at) < _STALKS)
    ]
    return min(suspects, key=lambda it: length(it.at - at), default=None)


def _cut(bot: BotContext, prey: SeenFighter) -> Command | None:
    """Not while someone else stands as near."""
    at = bot.sees.me.at
    way, reach = prey.at - at, bot.reach_of(bot.sees.me) - _ELBOW_ROOM
    if length(way) > reach or Action.MELEE not in bot.sees.ready:
        return None
    beside = [it for it in bot.sees.enemies if it is not prey and length(it.at - prey.at) < 1.1]
    if any(length(it.at - at) < reach for it in beside) and bot.chance(bot.skill.judgement):
        return None
    return press(Action.MELEE, 0j, way) if bot.chance(1 - bot.skill.hesitation) else None
