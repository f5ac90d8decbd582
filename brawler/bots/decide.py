"""One glance: pick a target, choose where to go, then defend or attack on the way."""

from brawler.bots.context import Memory, Mind
from brawler.bots.defence import defend
from brawler.bots.movement import choose_step
from brawler.bots.offence import attack
from brawler.bots.special_moves import clear_the_way, shadow_step, watch_progress, work_remote
from brawler.bots.village.day import keep_house
from brawler.bots.village.night import cast, march, with_quarry
from brawler.protocol.command import Command
from brawler.protocol.perception import Perception, SeenFighter
from brawler.protocol.units import ticks
from brawler.protocol.village import March
from brawler.rules.bot_difficulty import Skill
from brawler.rules.root import Rules

_LURKING = 0.08
_LOYALTY = 2.0
"""In tiles, how much nearer another enemy must be to draw the bot off its target."""


def think(sees: Perception, memory: Memory, skill: Skill, rules: Rules) -> Command:
    """Until `memory.next_glance`, the bot goes on with `memory.steady`."""
    mind, briefing = Mind(sees, memory, skill, rules), sees.briefing
    memory.next_glance = sees.tick + ticks(skill.glance)
    if isinstance(briefing, March):
        command = march(mind, briefing) or _fight(mind)
    elif briefing and briefing.by_day:
        command = keep_house(mind, briefing)
    else:
        command = _fight(mind._replace(sees=with_quarry(sees, briefing)) if briefing else mind)
    memory.steady = Command(command.move, command.aim, held=command.held)
    return command


def _fight(mind: Mind) -> Command:
    sees, memory = mind.sees, mind.memory
    if sees.tick >= memory.next_whim:
        _change_plan(mind)
    target = min(sees.enemies, key=lambda enemy: _bother(mind, enemy), default=None)
    if target:
        memory.target, memory.search = target.entity, target.at
    move = choose_step(mind, target)
    watch_progress(mind, move)
    return (
        defend(mind, move)
        or cast(mind, target, move)
        or work_remote(mind, target, move)
        or shadow_step(mind, target)
        or (target and attack(mind, target, move))
        or clear_the_way(mind, move)
        or Command(move)
    )


def _change_plan(mind: Mind) -> None:
    memory, dice = mind.memory, mind.memory.dice
    kind = mind.rules.classes[mind.sees.me.class_id]
    star = max(style.damage for style in mind.rules.combat.throw.styles.values())
    blade_share = kind.melee_damage / max(1e-9, kind.melee_damage + kind.throw_speed * star)
    sly = mind.chance(_LURKING * kind.stealth * mind.skill.judgement)
    memory.lurking = sly and mind.sees.briefing is None
    memory.next_whim = mind.sees.tick + ticks(dice.uniform(0.6, 1.6) + 1.5 * memory.lurking)
    memory.pressing = mind.sees.stars < 2 or mind.chance(blade_share)
    memory.patient = mind.chance(mind.skill.judgement)
    memory.orbit = dice.choice((-1, 1))
    if not memory.style or mind.chance(0.1):
        memory.style = dice.choice(list(mind.rules.combat.throw.styles))


def _bother(mind: Mind, enemy: SeenFighter) -> float:
    """How much trouble an enemy is to attack, in tiles."""
    objective = mind.sees.objective
    scoring = objective is not None and abs(enemy.at - objective.at) <= objective.radius + 0.3
    return (
        -8 * scoring
        + abs(enemy.at - mind.sees.me.at)
        + 2 * enemy.health
        + 6 * mind.is_shielded(enemy)
        - _LOYALTY * (enemy.entity == mind.memory.target)
    )
