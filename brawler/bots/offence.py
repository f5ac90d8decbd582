"""A bot picks its attack."""

from brawler.bots.context import Mind, press
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import SeenFighter
from brawler.protocol.units import Vec, heading, ticks, unit
from brawler.rules.effects import Tactic


def attack(mind: Mind, target: SeenFighter, move: Vec) -> Command | None:
    sees, memory = mind.sees, mind.memory
    # In the village, that button chooses skills.
    wants_style = sees.style != memory.style and sees.briefing is None
    if wants_style and memory.style in mind.rules.combat.throw.styles:
        return press(Action.STYLE, move)
    if sees.tick < memory.next_attack and not mind.is_helpless(target):
        return None
    if memory.patient and (target.guarding or mind.is_shielded(target)):
        return None
    creeping = not mind.rules.statuses_that["disguises"].isdisjoint(sees.me.statuses)
    if (creeping or memory.lurking) and abs(target.at - sees.me.at) > 2.5:
        return None
    if not sees.survey.is_clear(sees.me.at, target.at):
        return None
    for choice in (_special, _powerup, _melee, _close_in, _throw):
        if command := choice(mind, target, move):
            if Action.DASH not in command.pressed:
                pause = mind.skill.hesitation * memory.dice.uniform(0.3, 1.7)
                memory.next_attack = sees.tick + ticks(pause)
            return command
    return None


def suits(mind: Mind, tactic: Tactic, target: SeenFighter) -> bool:
    me = mind.sees.me
    return (
        tactic.nearest <= abs(target.at - me.at) <= tactic.farthest and me.health <= tactic.health
    )


def _aim(mind: Mind, target: SeenFighter, seconds: float) -> Vec:
    """At where the target will be after so many seconds, as well as the bot's skill allows."""
    way = target.at + target.velocity * seconds * mind.skill.lead - mind.sees.me.at
    return unit(way, 1) * heading(mind.memory.dice.gauss(0, mind.skill.aim_error))


def _special(mind: Mind, target: SeenFighter, move: Vec) -> Command | None:
    special = mind.rules.classes[mind.sees.me.class_id].special
    if special and Action.SPECIAL in mind.sees.ready and suits(mind, special.tactic, target):
        return press(Action.SPECIAL, move, _aim(mind, target, 0.3))
    return None


def _powerup(mind: Mind, target: SeenFighter, move: Vec) -> Command | None:
    if (
        Action.USE in mind.sees.ready
        and not mind.sees.remote
        and suits(mind, mind.rules.powerups[mind.sees.powerups[0]].tactic, target)
    ):
        return press(Action.USE, move, _aim(mind, target, 0.2))
    return None


def _melee(mind: Mind, target: SeenFighter, move: Vec) -> Command | None:
    me, windup = mind.sees.me, mind.blade_of(mind.sees.me).windup
    then = target.at + target.velocity * windup * mind.skill.lead
    if Action.MELEE in mind.sees.ready and abs(then - me.at) <= mind.reach_of(me):
        return press(Action.MELEE, unit(then - me.at), _aim(mind, target, windup))
    return None


def _close_in(mind: Mind, target: SeenFighter, move: Vec) -> Command | None:
    me, dash = mind.sees.me, mind.rules.combat.dash
    length = mind.rules.classes[me.class_id].move_speed * dash.speed * dash.duration
    gap = abs(target.at - me.at) - length
    eager = mind.memory.pressing and Action.DASH in mind.sees.ready
    if eager and 0.8 < gap < mind.reach_of(me) and mind.chance(0.3):
        return press(Action.DASH, unit(target.at - me.at))
    return None


def _throw(mind: Mind, target: SeenFighter, move: Vec) -> Command | None:
    sees = mind.sees
    missile = mind.rules.things[mind.rules.combat.throw.styles[sees.style].missile].missile
    distance = abs(target.at - sees.me.at)
    if missile is None or Action.THROW not in sees.ready:
        return None
    if mind.reach_of(sees.me) + 0.3 < distance < missile.range * 0.6:
        return press(Action.THROW, move, _aim(mind, target, distance / missile.speed))
    return None
