"""A bot waits for the bell, and now and then jumps at something else."""

from brawler.bots.context import BotContext, press
from brawler.bots.decide import Brain
from brawler.modes.versus.iai.mode import BELL, Signal
from brawler.protocol.command import IDLE, Action, Command
from brawler.protocol.units import ticks

_NERVES = 0.25
"""The chance that a bot with no judgement draws at a false signal."""
_QUICKEST = 0.13
"""Seconds. No hand is faster, so a hard bot can be beaten."""


class IaiBrain(Brain):
    def think(self, bot: BotContext) -> Command:
        sees, state = bot.sees, bot.state
        if not isinstance(signal := sees.briefing, Signal):
            return super().think(bot)
        state.steady, state.next_glance = IDLE, sees.tick + ticks(bot.skill.glance)
        if signal.look and signal.since not in state.noticed:
            state.noticed = [signal.since]
            if signal.look == BELL or bot.chance(_NERVES * (1 - bot.skill.judgement)):
                delay = _QUICKEST + bot.skill.reaction * state.rng.uniform(0.45, 1.15)
                state.next_attack = signal.since + ticks(delay)
        if not state.next_attack:
            return IDLE
        if sees.tick < state.next_attack:
            state.next_glance = state.next_attack
            return IDLE
        state.next_attack = 0
        leaders = [it.at - sees.me.at for it in sees.enemies if it.entity in sees.leaders]
        return press(Action.MELEE, 0j, leaders[0] if leaders else 0j)
