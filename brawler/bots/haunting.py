"""A bot that is out steers its ghost."""

from brawler.bots.context import BotState, press
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import GhostPerception, SeenFighter
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import unit
from brawler.rules.bot_difficulty import BotDifficulty
from brawler.rules.root import Rules

_OUT_OF_REACH = 2.8


def haunt(sees: GhostPerception, state: BotState, skill: BotDifficulty, rules: Rules) -> Command:
    """It wants a kill, so it circles the weak, and stings when it can."""

    def bother(enemy: SeenFighter) -> float:
        return length(enemy.at - sees.at) + 8 * enemy.health - 3 * (enemy.entity in sees.leaders)

    prey, charge = min(sees.enemies, key=bother, default=None), rules.things[sees.thing].charge
    goal = sees.survey.middle
    if prey:
        way = prey.at - sees.at
        near = charge and length(way) < charge.range * 0.7
        if charge and near and sees.ready and sees.survey.is_clear(sees.at, prey.at):
            aim = unit(way + prey.velocity * charge.signal * skill.lead / 2, 1)
            return press(Action.MELEE, 0j, aim * heading(state.rng.bell(skill.aim_error)))
        goal = prey.at - unit(way, 1) * heading(25 * state.orbit) * _OUT_OF_REACH * bool(charge)
    return Command(unit(sees.survey.next_step(sees.at, goal) - sees.at))
